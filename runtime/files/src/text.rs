//! Bytes as text, and how text is told from machine code.

use encoding_rs::{UTF_8, WINDOWS_1252};

/// So many characters at the start of a file show whether it is a program's entry point.
const OPENING: usize = 8;

/// The text of a file in UTF-8, UTF-16 with a byte order mark, or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let unmarked = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    unmarked.decode(bytes).0.into_owned()
}

/// What paper tape, serial lines, printers and the joining of files leave between lines.
pub fn is_padding(character: char) -> bool {
    const FLOW_CONTROL: std::ops::RangeInclusive<char> = '\x11'..='\x14';
    FLOW_CONTROL.contains(&character) || "\0\x02\x03\x04\x0C\x1A\x7F\u{FEFF}".contains(character)
}

fn is_control(character: char) -> bool {
    character.is_ascii_control() && !"\t\n\x0C\r\x1B".contains(character)
}

/// Whether it is rare in text and common in machine code. The brace is the 1802's `seq`.
pub fn is_odd(character: char) -> bool {
    /// The bytes 80 to 9F in Windows-1252, apart from a word processor's punctuation.
    const SIGNS: &str = "€‚ƒ„†‡ˆ‰Š‹ŒŽ˜™š›œžŸ";
    is_control(character)
        || matches!(character, '\u{80}'..='\u{FF}' | '{')
        || SIGNS.contains(character)
}

/// Whether a file is text. Apart from padding, it either has words on lines and no control code,
/// or has less than one odd character in four and does not open as machine code does.
pub fn is_text(bytes: &[u8]) -> bool {
    let text = decode(bytes);
    if text.contains(' ') && text.contains('\n') && !text.contains(is_control) {
        return true;
    }
    // Blank EPROM is FF.
    let lines = text.split_inclusive(['\n', '\r']);
    let lines = lines.map(|line| line.trim_matches(|c| is_padding(c) || c == 'ÿ'));
    let body = String::from_iter(lines);
    // Text in wider units has up to three zeros to a character. More are a gap in memory.
    let has_gap = body.contains("\0\0\0\0");
    let characters = || body.chars().filter(|&c| c != '\0' || has_gap);
    let (all, odd) = (characters().count(), characters().filter(|&c| is_odd(c)));
    // In a program of a few bytes, what looks like padding is the last operand.
    let is_tiny_code = all < OPENING && text.contains(is_control) && !text.contains('\n');
    4 * odd.count() < all && !is_tiny_code && !opens_with_code(&body)
}

/// An image starts with code, however much text follows: a control code and another odd character.
fn opens_with_code(text: &str) -> bool {
    let odd = || text.chars().take(OPENING).filter(|&c| is_odd(c));
    odd().any(is_control) && odd().min() != odd().max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_is_read_without_its_mark() {
        for bytes in [
            "£–".as_bytes(),
            "\u{FEFF}£–".as_bytes(),
            b"\xFF\xFE\xA3\x00\x13\x20",
            b"\xFE\xFF\x00\xA3\x20\x13",
        ] {
            assert_eq!(decode(bytes), "£–");
        }
    }

    #[test]
    fn anything_else_is_windows_1252() {
        assert_eq!(decode(b"\"\x97\x97\x97\x97\""), "\"————\"");
        assert_eq!(decode(b"\"\x85\x85\""), "\"……\"");
        assert_eq!(decode(b"title=\"\xA31\x96\xA32\""), "title=\"£1–£2\"");
    }
}
