//! With its ZxToken option, EightyOne writes graphics and inverse signs as single bytes above ASCII.

use super::entries::Text;
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::code::QUOTE_IMAGE;

/// EightyOne writes no byte above this one.
const HIGHEST: u8 = 0xC0;

/// The code for which ZxToken writes `byte`.
fn code(byte: u8) -> Option<u8> {
    Some(match byte {
        0x86..=0xA0 => byte + 5,
        0xAA => 0x82,
        0xAB | 0xAC | 0xAE..=0xB5 => byte - 0x2B,
        0xB6..=0xBF => byte - 0xB5,
        HIGHEST => QUOTE_IMAGE,
        _ => return None,
    })
}

/// ZxToken's `@HH`, and its single bytes above ASCII.
pub fn escape(first: char, rest: &str) -> Option<(u8, &str)> {
    match u8::try_from(first).ok()? {
        b'@' => Some((u8::from_str_radix(rest.get(..2)?, 16).ok()?, &rest[2..])),
        byte => Some((code(byte)?, rest)),
    }
}

/// The listing with its bytes above ASCII spelt as `@HH`, if they are all ZxToken's.
pub fn spell(file: &[u8]) -> Option<String> {
    let spell = |&byte: &u8| match code(byte) {
        Some(code) => Some(format!("@{code:02X}")),
        None => (byte < HIGHEST).then(|| char::from(byte).into()),
    };
    (!file.is_ascii()).then(|| file.iter().map(spell).collect())?
}

/// A warning at the first sign that `lines`, which are those of `file`, are ZxToken's. An editor
/// shows its graphics as `¶`, `«`, `°` and so on, most of which may stand alone in any text.
pub fn zxtoken_mark(file: &[u8], lines: &[Text]) -> Option<Diagnostic> {
    // Windows-1252 has no characters for four of the bytes.
    let is_no_text = file
        .iter()
        .any(|byte| [0x8D, 0x8F, 0x90, 0x9D].contains(byte))
        && file.iter().all(|&byte| byte <= HIGHEST);
    let is_graphic = |c| matches!(c, '\u{AA}'..='\u{C0}');
    let is_mark = |rest: &str| {
        rest.starts_with(['¶', '¸', '¯'])
            || (rest.strip_prefix(is_graphic)).is_some_and(|rest| rest.starts_with(is_graphic))
            || (is_no_text && rest.starts_with(|c: char| !c.is_ascii()))
    };
    lines.iter().find_map(|line| {
        let (at, first) = (line.text.char_indices()).find(|&(at, _)| is_mark(&line.text[at..]))?;
        let cause = "this is read as ZxToken's notation, in which lower case is inverse";
        let warning = line.fault(cause, at..at + first.len_utf8());
        Some(warning.help("if it is so, say `--dialect zxtoken`"))
    })
}
