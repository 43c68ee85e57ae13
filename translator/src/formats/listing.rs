//! Programs as text: numbered lines, `#` comments, and `#!` directives for the rest of a tape.

mod annotate;
mod apostrophe;
mod continuation;
mod dialect;
mod directives;
mod eighty_one;
mod entries;
mod glued;
mod markup;
mod parts;
mod prepare;
mod read;
mod slips;
mod statement;
mod title;
mod typed;
mod write;

pub use dialect::Dialect;
pub use read::{Listing, read};
pub use write::write;

use recomp81_basic::code::{self, NEWLINE};
use std::ops::RangeInclusive;

/// The numbers that the ZX81's editor takes.
pub const LINE_NUMBERS: RangeInclusive<u16> = 1..=9999;
/// Starts a line of hex digits, which go into the program as they are.
const BYTES_DIRECTIVE: &str = "#!bytes";

/// The keywords that start a statement.
const STATEMENTS: RangeInclusive<u8> = code::LPRINT..=code::COPY;

/// Line `number` as the machine stores it, unless it is longer than all of memory.
fn stored(number: u16, text: &[u8]) -> Option<Vec<u8>> {
    let length = u16::try_from(text.len() + 1).ok()?.to_le_bytes();
    Some([&number.to_be_bytes(), &length, text, &[NEWLINE]].concat())
}
