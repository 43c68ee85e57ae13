//! Text as editors and old computers leave it.

use crate::formats::diagnostic::Error;
use recomp81_files::text::{decode, is_padding};
use std::path::Path;

/// Ctrl-Z, which ends a text under CP/M and DOS.
const END_OF_TEXT: char = '\x1A';
/// A CP/M file is a whole number of records, and the rest of the last may hold anything.
const RECORD: usize = 128;

/// The text of a file, with plain line ends and no padding.
pub fn plain(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let text = decoded(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split('\n').map(|line| line.trim_matches(is_padding));
    let text = Vec::from_iter(lines).join("\n");
    if 3 * text.matches('\0').count() > text.len() {
        let cause = "it is full of NULs, as is UTF-32, or UTF-16 with no byte order mark";
        return Err(Error::new(path, cause).help("save it as UTF-8"));
    }
    if text.trim().is_empty() {
        return Err(Error::new(path, "the file is empty"));
    }
    Ok(text)
}

/// [`plain`] text in which a word processor's punctuation is as it was typed.
pub fn program(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let mut text = String::new();
    for character in plain(path, bytes)?.chars() {
        match as_typed(character) {
            Some(typed) => text += typed,
            None => text.push(character),
        }
    }
    Ok(text)
}

/// The plain sign for which a word processor puts `character`.
pub fn as_typed(character: char) -> Option<&'static str> {
    Some(match character {
        '“' | '”' | '„' | '‟' | '″' => "\"",
        '‘' | '’' | '‛' | '′' => "'",
        '\u{2010}'..='\u{2015}' | '−' => "-",
        '…' => "...",
        '×' | '∗' => "*",
        '÷' | '⁄' | '∕' => "/",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "<>",
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => " ",
        '\u{2028}' | '\u{2029}' => "\n",
        // These have no width.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => "",
        _ => return None,
    })
}

/// The text up to the end that its writer meant.
fn decoded(bytes: &[u8]) -> String {
    let mut text = decode(bytes);
    if let Some(end) = text.find(END_OF_TEXT)
        && bytes.len().is_multiple_of(RECORD)
        && text[end..].chars().count() <= RECORD
    {
        text.truncate(end);
    }
    // Blank EPROM is FF, and a byte of padding after UTF-16 is half a character.
    let end = text.trim_end_matches(|c| is_padding(c) || matches!(c, 'ÿ' | '\u{FFFD}'));
    end.into()
}
