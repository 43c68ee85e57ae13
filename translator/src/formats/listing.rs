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
mod numbering;
mod prepare;
mod read;
mod sections;
mod slips;
mod statement;
mod title;
mod typed;
mod write;
mod zmakebas;

pub use dialect::Dialect;
pub use read::{Listing, read};
pub use write::write;

use recomp81_basic::code;
use std::ops::RangeInclusive;

/// The numbers that the ZX81's editor takes.
pub const LINE_NUMBERS: RangeInclusive<u16> = 1..=9999;
/// Starts a line of hex digits, which go into the program as they are.
const BYTES_DIRECTIVE: &str = "#!bytes";

/// The keywords that start a statement.
const STATEMENTS: RangeInclusive<u8> = code::LPRINT..=code::COPY;
