//! Standard output and standard error, which may be a terminal, closed or full.

use std::fmt::Display;
use std::io::{self, Read, Write};

/// Writes a message and a line end to standard error.
pub fn tell(message: impl Display) {
    let message = escape_lines(&message.to_string()) + "\n";
    // There is nowhere to report a failure, and it must not stop the work.
    let _ = io::stderr().write_all(message.as_bytes());
}

/// Writes to standard output. A reader that stops early, as `head` does, is no failure.
pub fn print(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    send(io::stdout().lock(), bytes.as_ref())
}

pub(crate) fn send(mut stream: impl Write, mut bytes: impl Read) -> io::Result<()> {
    match io::copy(&mut bytes, &mut stream).and_then(|_| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        sent => sent,
    }
}

/// One line in which whatever could command a terminal is spelt out, as in `\u{1b}`.
pub fn escape(text: impl Display) -> String {
    escape_except(&[], &text.to_string())
}

/// The same for text whose line ends and tabs are its layout.
pub fn escape_lines(text: &str) -> String {
    escape_except(&['\n', '\t'], text)
}

fn escape_except(layout: &[char], text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        // Unicode's overrides and isolates reorder the rest of the line.
        let is_bidi = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if (character.is_control() || is_bidi) && !layout.contains(&character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_commands_a_terminal_is_escaped() {
        let text = "£\\█\x1b[2J\r\u{9b}\u{202e}\n";
        assert_eq!(escape(text), r"£\█\u{1b}[2J\r\u{9b}\u{202e}\n");
        assert_eq!(escape_lines("a\x07\n\tb"), "a\\u{7}\n\tb");
    }
}
