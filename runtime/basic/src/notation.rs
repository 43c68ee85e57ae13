//! Character codes as text: `%A` is inverse A, `\"` the quote image, `\::` and its kin are block
//! graphics, and `\F5` is any byte.

use crate::code::{self, INVERSE, QUOTE_IMAGE};
use std::fmt::Write;
use std::ops::Range;

/// The escapes of codes 0 to 10, and of their inverses.
const GRAPHICS: [[&str; 11]; 2] = [
    [
        "  ", "' ", " '", "''", ". ", ": ", ".'", ":'", "##", ",,", "~~",
    ],
    [
        "::", ".:", ":.", "..", "':", " :", "'.", " .", "@@", ";;", "!!",
    ],
];

/// Text that stands for no ZX81 character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a ZX81 character")]
pub struct UnknownCharacter {
    pub text: String,
    /// Its bytes in the text that was read.
    pub span: Range<usize>,
}

/// Text for `codes`, such that [`characters`] gives them back. Keywords appear in hex.
pub fn show(codes: &[u8]) -> String {
    let mut text = String::new();
    for &code in codes {
        let (inverse, normal) = (code >= INVERSE, code & !INVERSE);
        let graphic = GRAPHICS[usize::from(inverse)].get(usize::from(normal));
        // Writing to a String cannot fail.
        let _ = match (code::to_char(normal), graphic) {
            (Some(plain), _) if !inverse => write!(text, "{plain}"),
            (_, Some(graphic)) => write!(text, "\\{graphic}"),
            (Some(plain), _) => write!(text, "%{plain}"),
            _ if code == QUOTE_IMAGE => write!(text, "\\\""),
            _ => write!(text, "\\{code:02X}"),
        };
    }
    text
}

/// The code written at the start of `text`, and the text after it.
#[inline]
pub fn split_character(text: &str) -> Option<(u8, &str)> {
    let mut rest = text.chars();
    let code = match rest.next()? {
        '\\' => return split_escape(rest.as_str()),
        '%' => code::from_char(rest.next()?)? | INVERSE,
        plain => code::from_char(plain)?,
    };
    Some((code, rest.as_str()))
}

fn split_escape(text: &str) -> Option<(u8, &str)> {
    let mut rest = text.chars();
    let first = rest.next()?;
    if first == '"' {
        return Some((QUOTE_IMAGE, rest.as_str()));
    }
    // Editors trim the space that ends some graphics at the end of a line.
    let second = rest.next().unwrap_or(' ');
    let graphic = |row: &[&str; 11]| row.iter().position(|g| g.chars().eq([first, second]));
    let code = match (graphic(&GRAPHICS[0]), graphic(&GRAPHICS[1])) {
        (Some(normal), _) => normal as u8,
        (_, Some(inverse)) => inverse as u8 | INVERSE,
        _ => (first.to_digit(16)? * 16 + second.to_digit(16)?) as u8,
    };
    Some((code, rest.as_str()))
}

/// The codes of literal text, in which no keyword is recognised.
pub fn characters(text: &str) -> Result<Vec<u8>, UnknownCharacter> {
    let (mut codes, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let (code, after) = split_character(rest)
            .ok_or_else(|| UnknownCharacter::at(text, text.len() - rest.len()))?;
        codes.push(code);
        rest = after;
    }
    Ok(codes)
}

impl UnknownCharacter {
    /// The character or escape that starts at byte `start` of `text`.
    pub fn at(text: &str, start: usize) -> Self {
        let rest = &text[start..];
        let length = match rest.chars().next() {
            Some('\\') => 3,
            Some('%') => 2,
            _ => 1,
        };
        let text: String = rest.chars().take(length).collect();
        let span = start..start + text.len();
        Self { text, span }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_read_back() {
        let codes: Vec<u8> = (0..=255).collect();
        assert_eq!(characters(&show(&codes)), Ok(codes));
    }

    #[test]
    fn escapes_have_their_codes() {
        assert_eq!(
            characters(r#"A%A\"\::\F5£\."#),
            Ok(vec![38, 166, 192, 128, 245, 12, 4])
        );
    }

    #[test]
    fn an_unknown_escape_is_located() {
        assert_eq!(characters(r"£\ZZ").unwrap_err().span, 2..5);
    }
}
