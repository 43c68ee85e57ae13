//! The syntax of a line. One parser serves the translator, the interpreter, VAL and the editor.
//!
//! The machine runs a damaged line up to its fault. So a parse always gives a tree, with a
//! `Nonsense` node where report C is due, and gives the error beside it.

mod cursor;
mod expression;
mod place;
mod reading_time;
mod statement;
mod tree;
mod walk;

pub use cursor::{Cause, Literals, Parsed, SyntaxError};
pub use tree::*;

use cursor::Parser;

/// Parses the line whose text starts `codes`. It ends at a NEWLINE, whatever its length says.
pub fn line(codes: &[u8], literals: Literals) -> Parsed<Line> {
    Parser::new(codes, literals).parse(Parser::line)
}

/// Parses a numeric expression as VAL and INPUT get it.
pub fn typed_number(codes: &[u8]) -> Parsed<Numeric> {
    Parser::new(codes, Literals::Typed).parse(|parser| parser.ended(Parser::numeric))
}

/// Parses a string expression as INPUT gets it.
pub fn typed_text(codes: &[u8]) -> Parsed<Textual> {
    Parser::new(codes, Literals::Typed).parse(|parser| parser.ended(Parser::textual))
}
