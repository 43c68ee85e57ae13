//! The escapes that only zmakebas has.

use recomp81_basic::code::{self, INVERSE, NEWLINE, QUOTE_IMAGE};

/// The code of the escape that starts with `first`, and the text after it.
pub fn escape(first: char, rest: &str) -> Option<(u8, &str)> {
    let pound = code::from_char('£')?;
    let grey = |shape| Some(8 + ":.'".find(shape)? as u8);
    let mut after = rest.chars();
    let code = match first {
        '`' => QUOTE_IMAGE,
        '\\' => match after.next()? {
            '\\' => pound,
            '@' => pound | INVERSE,
            '!' => grey(after.next()?)?,
            '|' => grey(after.next()?)? | INVERSE,
            '{' => {
                let (number, after) = after.as_str().split_once('}')?;
                return Some((c_number(number)?, after));
            }
            ' ' | '\'' => return None,
            ':' | '.' if after.as_str().starts_with(['\'', '.', ':', ' ']) => return None,
            other => code::from_char(other.to_ascii_uppercase())? | INVERSE,
        },
        _ => return None,
    };
    Some((code, after.as_str()))
}

fn c_number(text: &str) -> Option<u8> {
    match text.to_ascii_uppercase().as_str() {
        "NEWLINE" => Some(NEWLINE),
        hex if hex.starts_with("0X") => u8::from_str_radix(&hex[2..], 16).ok(),
        octal if octal.starts_with('0') => u8::from_str_radix(octal, 8).ok(),
        decimal => decimal.parse().ok(),
    }
}
