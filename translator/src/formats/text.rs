//! Reading files, and text as editors and old computers leave it.

use crate::formats::container::foreign;
use crate::formats::diagnostic::Error;
use recomp81_files::text::decode;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Several times the listing of any program that fits in memory.
const LARGEST_FILE: u64 = 1 << 20;
/// Ctrl-Z, which ends a text under CP/M and DOS.
const END_OF_TEXT: char = '\x1A';
/// A CP/M file is a whole number of records, and the rest of the last may hold anything.
const RECORD: usize = 128;

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(path, format!("cannot read it: {cause}")))?;
    if bytes.len() as u64 > LARGEST_FILE {
        let too_big = || format!("too big for a program: it has over {LARGEST_FILE} bytes");
        let cause = foreign::by_content(&bytes).unwrap_or_else(too_big);
        return Err(Error::new(path, cause));
    }
    Ok(bytes)
}

/// The text of a file, with plain line ends and no padding.
pub fn plain(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let text = decoded(bytes).replace("\r\n", "\n").replace('\r', "\n");
    if is_wide(&text) {
        let cause = "this seems to be UTF-32, or UTF-16 with no byte order mark";
        return Err(Error::new(path, cause).help("save it as UTF-8"));
    }
    let lines = text.split('\n').map(|line| line.trim_matches(is_padding));
    let text = Vec::from_iter(lines).join("\n");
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

/// What paper tape, serial lines, printers and the joining of files leave between lines.
fn is_padding(character: char) -> bool {
    const FLOW_CONTROL: std::ops::RangeInclusive<char> = '\x11'..='\x14';
    FLOW_CONTROL.contains(&character) || "\0\x02\x03\x04\x0C\x1A\x7F\u{FEFF}".contains(character)
}

/// Whether ASCII has been written with two or four bytes to a character.
fn is_wide(text: &str) -> bool {
    const SAMPLE: usize = 8;
    let start = text.trim_start_matches(|c: char| c == '\0' || !c.is_ascii());
    let pairs = start.as_bytes().as_chunks().0;
    let is_wide = |&[low, high]: &[u8; 2]| high == 0 && (low == 0 || !is_odd(low.into()));
    pairs.len() >= SAMPLE
        && pairs[..SAMPLE].iter().all(is_wide)
        && pairs[..SAMPLE].iter().filter(|pair| pair[0] != 0).count() >= SAMPLE / 2
}

fn is_control(character: char) -> bool {
    character.is_ascii_control() && !"\t\n\x0C\r\x1B".contains(character)
}

/// Whether it is rare in text and common in machine code.
pub fn is_odd(character: char) -> bool {
    is_control(character) || !character.is_ascii()
}

/// Whether a file is mostly text, and has no stretch that looks like machine code.
pub fn is_text(bytes: &[u8]) -> bool {
    /// Text has about one odd character in so many, at most.
    const STRETCH: usize = 8;
    /// Machine code that is shorter may well have no control code.
    const LONG: usize = 32;
    let text = decoded(bytes);
    if is_wide(&text) {
        return true;
    }
    let lines = text.trim_matches(|c: char| is_padding(c) || c.is_ascii_whitespace());
    let characters = Vec::from_iter(lines.chars());
    let is_common = |test: fn(char) -> bool, one_in: usize| {
        characters.iter().filter(|&&c| test(c)).count() * one_in > characters.len()
    };
    let is_gap = |c: char| c.is_ascii_whitespace() || c == ',';
    let is_long_prose = characters.len() >= LONG && is_common(is_gap, 2 * STRETCH);
    if !lines.contains(is_control) {
        let has_words = text.contains(is_gap) || text.starts_with([':', '@']);
        return is_long_prose || (has_words && !is_common(is_odd, STRETCH));
    }
    let is_code = |stretch: &[char]| {
        stretch.iter().any(|&c| is_control(c))
            && BTreeSet::from_iter(stretch.iter().filter(|&&c| is_odd(c))).len() >= 3
    };
    // An image starts with code, however much text it holds.
    is_long_prose
        && !is_common(is_control, STRETCH)
        && !characters[..STRETCH].iter().any(|&c| is_control(c))
        && !characters.windows(STRETCH).any(is_code)
}
