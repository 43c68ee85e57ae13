//! EightyOne's T81: a signature, and then blocks that each have a title and a length in ASCII.

use super::{SavedProgram, foreign, named_programs};
use recomp81_basic::tape::Tape;
use recomp81_files::format::Format;
use recomp81_files::text::decode;

const SIGNATURE: usize = 4;
const TITLE: usize = 32;
const HEADER: usize = TITLE + 16;
/// This block's length is a time, and it has no body. Others in angle brackets are private data.
const SILENCE: &str = "<Silence>";

pub fn programs(file: &[u8]) -> Result<Vec<SavedProgram>, String> {
    let (mut found, mut at) = (Vec::new(), SIGNATURE);
    while let Some((title, length)) = header(&file[at..]) {
        let rest = &file[at + HEADER..];
        let length = if title == SILENCE { 0 } else { length };
        let body = &rest[..length.min(rest.len())];
        if !(title.starts_with('<') && title.ends_with('>')) {
            found.extend(in_block(title, body));
        }
        at += HEADER + body.len();
    }
    if file[at..].iter().any(|byte| !b"\0\x1A".contains(byte)) {
        let cause = format!("the T81 file is damaged: no block starts at byte {at}");
        found.push(SavedProgram::new(None, Err(cause)));
    }
    if found.is_empty() {
        return Err("the T81 file holds no ZX81 program".into());
    }
    Ok(found)
}

fn header(bytes: &[u8]) -> Option<(String, usize)> {
    let text = |field: &[u8]| decode(field.split(|&byte| byte == 0).next().unwrap_or_default());
    let (title, length) = bytes.get(..HEADER)?.split_at(TITLE);
    Some((text(title), text(length).trim().parse().ok()?))
}

/// A block may leave out the program's name, for which its title then stands.
fn in_block(title: String, body: &[u8]) -> Vec<SavedProgram> {
    let title = Some(title).filter(|title| !title.is_empty());
    if foreign::is_zx80(body) {
        return vec![SavedProgram::new(
            title,
            Err(foreign::refusal(Format::Zx80)),
        )];
    }
    let named = named_programs(body);
    // EightyOne takes these values of VERSN to mean that there is no name.
    let seems_bare = matches!(body, [0 | 1 | u8::MAX, ..]);
    match Tape::from_bytes(body) {
        Ok(tape) if seems_bare || named.is_empty() => vec![SavedProgram::new(title, Ok(tape))],
        Err(flaw) if named.is_empty() => vec![SavedProgram::new(title, Err(flaw.to_string()))],
        _ => named,
    }
}
