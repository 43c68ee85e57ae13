//! Finds the lines of a listing in its file, and their dialect.

use super::entries::{Text, entries, split_label};
use super::{Dialect, directives, eighty_one, title};
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::text;
use std::path::Path;

/// More lines than memory could hold. The limit keeps a huge file from taking long to refuse.
const MOST_LINES: usize = 1 << 14;

pub struct Prepared {
    /// What the entries point into.
    pub text: String,
    pub entries: Vec<Text>,
    /// The dialect, if it is asked for, declared or evident.
    pub known: Option<Dialect>,
    /// A warning about that dialect.
    pub doubt: Option<String>,
    /// Warnings about lines that were passed over as a title.
    pub title_doubts: Vec<Diagnostic>,
}

pub fn prepare(path: &Path, file: &[u8], asked: Option<Dialect>) -> Result<Prepared, Error> {
    let text = text::program(path, file)?;
    let source = Source { path, text: &text };
    let mut entries = entries(&text);
    if entries.len() > MOST_LINES {
        return Err(Error::new(path, "too many lines for a ZX81 program"));
    }
    let mut known = choose(&entries, asked).map_err(|fault| source.error(&[fault]))?;
    let title_doubts = match known {
        Some(Dialect::Typed) => Vec::new(),
        _ => title::remove(&mut entries),
    };
    let mut doubt = None;
    if let (None, Some(mark)) = (known, eighty_one::zxtoken_mark(file, &entries)) {
        (known, doubt) = (Some(Dialect::Zxtoken), source.warnings(&[mark]));
    }
    if known == Some(Dialect::Zxtoken)
        && let Some(spelt) = eighty_one::spell(file)
    {
        let prepared = prepare(path, spelt.as_bytes(), known)?;
        return Ok(Prepared { doubt, ..prepared });
    }
    let known = known.or_else(|| Dialect::detect(&entries));
    Ok(Prepared {
        text,
        entries,
        known,
        doubt,
        title_doubts,
    })
}

/// The dialect that is asked for or declared, unless this is no listing that we can read.
fn choose(entries: &[Text], asked: Option<Dialect>) -> Result<Option<Dialect>, Diagnostic> {
    let directive = |name| {
        entries
            .iter()
            .find(|entry| directives::split(entry).0 == name)
    };
    if let Some(entry) = directive("#ASM") {
        let fault = entry
            .whole_fault("zx81-decompile's assembly between #ASM and #ENDASM is not supported");
        return Err(fault.help("use the tape, or move the assembly to a file that game.toml names"));
    }
    let declared = directive("#!dialect").map(|entry| {
        let dialect = Dialect::named(directives::split(entry).1.trim());
        dialect.ok_or_else(|| {
            entry.whole_fault("expected zxtext2p, zmakebas, zxtoken, p2txt or typed")
        })
    });
    let given = asked.or(declared.transpose()?);
    let is_program_text = |entry: &Text| {
        entry.text.starts_with(|first: char| first.is_ascii_digit())
            || (entry.is_directive() && !entry.text.starts_with("#!/"))
            || split_label(&entry.text).is_some()
    };
    match entries.first() {
        Some(first) if given != Some(Dialect::Typed) && !entries.iter().any(is_program_text) => {
            Err(first.whole_fault(
                "neither a ZX81 tape nor a listing: no line starts with a line number",
            ))
        }
        _ => Ok(given),
    }
}
