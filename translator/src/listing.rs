//! Programs as text: numbered lines, `#` comments, and `#!bytes` for what no one could type.

mod labels;
mod read;
mod write;

pub use read::read;
pub use write::write;

use recomp81_basic::code::NEWLINE;
use recomp81_basic::{editor, text};
use std::ops::RangeInclusive;

use crate::diagnostic::Diagnostic;

/// The numbers that the ZX81's editor takes.
pub const LINE_NUMBERS: RangeInclusive<u16> = 1..=9999;
/// Starts a line of hex digits, which go into the program as they are.
const BYTES_DIRECTIVE: &str = "#!bytes";

/// What the editor would store for `statement` as line `number`. An error points into `statement`.
fn enter(number: u16, statement: &str) -> Result<Vec<u8>, Diagnostic> {
    let tokens = text::located_tokens(statement)
        .map_err(|unknown| Diagnostic::new(&unknown, unknown.span.clone()))?;
    let codes: Vec<u8> = tokens.iter().map(|token| token.code).collect();
    let mut text = editor::accept(&codes).map_err(|error| {
        let end = statement.trim_end().len();
        let token = tokens.get(error.offset);
        Diagnostic::new(error, token.map_or(end..end, |token| token.span.clone()))
    })?;
    text.push(NEWLINE);
    let length = u16::try_from(text.len())
        .map_err(|_| Diagnostic::new("the line is longer than all of memory", 0..0))?;
    Ok([&number.to_be_bytes(), &length.to_le_bytes(), &text[..]].concat())
}
