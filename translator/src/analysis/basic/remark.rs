//! What a REM holds: words for a reader, or bytes for the program.

use recomp81_basic::code::{self, INVERSE, NEWLINE, QUOTE, QUOTE_IMAGE, REM, SPACE};
use recomp81_basic::notation;

/// A REM no longer than a row is shown whole, whatever its characters.
const LONGEST_ORNAMENT: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum Remark {
    /// With its keywords spelt out, and inverse letters as plain ones.
    Text(String),
    /// This many bytes.
    Data(usize),
}

impl Remark {
    /// `line` is the text of a line that starts with REM, or is empty.
    pub fn of(line: &[u8]) -> Self {
        let line = line.strip_suffix(&[NEWLINE]).unwrap_or(line);
        let start = line.iter().position(|&code| code == REM);
        let codes = start.map_or(&[][..], |start| &line[start + 1..]);
        let is_plain = |code: u8| matches!(code & !INVERSE, SPACE | QUOTE..=code::Z);
        let can_be_typed = |&code: &u8| {
            code::is_displayable(code) || code == QUOTE_IMAGE || code::keyword(code).is_some()
        };
        let plain = codes.iter().filter(|&&code| is_plain(code)).count();
        let is_prose = codes.len() <= LONGEST_ORNAMENT || 4 * plain >= 3 * codes.len();
        if !is_prose || !codes.iter().all(can_be_typed) {
            return Self::Data(codes.len());
        }
        let mut text = String::new();
        for &code in codes {
            match code::keyword(code) {
                Some(keyword) => {
                    let (before, after) = code::keyword_spacing(code);
                    text.extend((before && !text.ends_with(' ')).then_some(' '));
                    text += keyword;
                    text.extend(after.then_some(' '));
                }
                None if code == QUOTE_IMAGE => text.push('"'),
                None if is_plain(code) => text += &notation::show(&[code & !INVERSE]),
                None => text += &notation::show(&[code]),
            }
        }
        Self::Text(text.trim().into())
    }

    /// Its text, unless that is only a rule of stars, hex, or room such as `XXXX` or `12345` to POKE into.
    pub fn words(&self) -> Option<&str> {
        const LONGEST_WORD: usize = 20;
        const SHORTEST_HEX: usize = 8;
        let Self::Text(text) = self else {
            return None;
        };
        let is_word = |word: &str| {
            let are_two_letters =
                |two: &[u8]| two[0] != two[1] && two.iter().all(u8::is_ascii_alphabetic);
            let is_hex = word.len() >= SHORTEST_HEX && word.bytes().all(|c| c.is_ascii_hexdigit());
            word.len() <= LONGEST_WORD && !is_hex && word.as_bytes().windows(2).any(are_two_letters)
        };
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());
        words.any(is_word).then_some(text)
    }
}
