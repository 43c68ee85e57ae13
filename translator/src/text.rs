//! Reading files, and text as any editor saves it.

use crate::container::foreign;
use crate::diagnostic::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Several times the listing of any program that fits in memory.
const LARGEST_FILE: u64 = 1 << 20;
/// CP/M and DOS fill out the end of a text file with these.
const PADDING: [char; 2] = ['\x1A', '\0'];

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

/// Whether this is text and not machine code, which has control codes or many bytes above ASCII.
pub fn is_text(bytes: &[u8]) -> bool {
    let (text, is_unicode) = match (utf16_units(bytes), String::from_utf8_lossy(bytes)) {
        (Some(units), _) => (String::from_utf16_lossy(&units), false),
        (None, text) => (text.into(), str::from_utf8(bytes).is_ok()),
    };
    let text = text.trim_end_matches(PADDING);
    let others = text.chars().filter(|c| !c.is_ascii()).count();
    let has_words = text.contains([' ', '\t', '\n', '\r', ',']) || text.starts_with([':', '@']);
    let has_controls = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    has_words && !has_controls && (is_unicode || others * 8 <= text.chars().count())
}

pub fn utf16_units(bytes: &[u8]) -> Option<Vec<u16>> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return None,
    };
    Some(bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect())
}

/// The text of a file as any editor saves it, with no byte order mark or padding, and plain line ends.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let text = match (utf16_units(bytes), str::from_utf8(bytes)) {
        (Some(units), _) => String::from_utf16_lossy(&units),
        (_, Ok(text)) => text.into(),
        // Latin-1, for the pound sign.
        _ => bytes.iter().map(|&byte| char::from(byte)).collect(),
    };
    let text = text.trim_start_matches('\u{FEFF}');
    let text = text.trim_end_matches(PADDING);
    if text.trim().is_empty() {
        return Err(Error::new(path, "the file is empty"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
