//! The lines of a file of hex, and their words.

use crate::formats::diagnostic::Diagnostic;

/// The most bytes that a monitor shows on a line.
const LONGEST_ROW: usize = 64;

/// Some of a file's text, and where it starts.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Piece<'a> {
    pub fn span(self) -> std::ops::Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn fault(self, cause: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::new(cause, self.span())
    }

    /// The parts between separators that are not empty.
    pub fn split(self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Piece<'a>> {
        let mut next = self.start;
        let parts = self.text.split_inclusive(is_separator).map(move |part| {
            let start = next;
            next += part.len();
            let text = part.trim_end_matches(is_separator);
            Piece { text, start }
        });
        parts.filter(|part| !part.text.is_empty())
    }
}

/// The lines that have more than a comment, without it or their margins.
pub fn lines(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let lines = Piece { text, start: 0 }.split(|c| c == '\n');
    lines.filter_map(|line| {
        let rest = line.text.trim_start();
        let start = line.span().end - rest.len();
        let rest = without_characters(rest.trim_end());
        let text = rest[..comment_start(rest)].trim_end();
        (!text.is_empty()).then_some(Piece { text, start })
    })
}

/// The marks that close a dump start comments too. One inside a word is left, to be an error.
fn comment_start(line: &str) -> usize {
    // A star is also the monitor UT4's prompt, and alone it is hexdump's mark for repeated rows.
    if (line.strip_prefix('*'))
        .is_some_and(|rest| !rest.is_empty() && !rest.starts_with(['!', '?', '$']))
    {
        return 0;
    }
    let is_edge = |side: Option<char>| side.is_none_or(|c| !c.is_ascii_alphanumeric());
    let mut marks = line.match_indices([';', '#', '.', '/']).map(|(at, _)| at);
    let is_in_no_word = |&at: &usize| {
        is_edge(line[..at].chars().next_back()) || is_edge(line[at + 1..].chars().next())
    };
    marks.find(is_in_no_word).unwrap_or(line.len())
}

/// A row without the column in which a monitor shows its bytes as characters.
fn without_characters(row: &str) -> &str {
    let words = Piece {
        text: row,
        start: 0,
    }
    .split(char::is_whitespace);
    let mut shown = String::new();
    for word in words.skip(1).take(LONGEST_ROW) {
        let Ok(bytes) = hex::decode(word.text) else {
            break;
        };
        let show = |byte: &u8| match byte {
            b' '..=b'~' => char::from(*byte),
            _ => '.',
        };
        shown.extend(bytes.iter().map(show));
        let (hex, rest) = row.split_at(word.span().end);
        let column = rest.trim_start();
        let frames = [("|", "|"), ("*", "*"), (">", "<")];
        let is_framed = |&(left, right): &(&str, &str)| {
            column
                .strip_prefix(left)
                .and_then(|c| c.strip_suffix(right))
                == Some(&shown)
        };
        if frames.iter().any(is_framed) || (rest.starts_with("  ") && column == shown.trim()) {
            return hex;
        }
    }
    row
}
