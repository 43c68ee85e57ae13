//! The syntax of a line. One parser serves the translator, the interpreter, VAL and the editor.
//!
//! The machine runs a damaged line up to its fault. So a parse always gives a tree, with a
//! `Nonsense` node where report C is due, and gives the error beside it.

mod call_site;
mod cursor;
mod expression;
mod place;
mod reading_time;
pub mod room;
mod statement;
mod tree;
mod walk;

pub use call_site::{CallSite, Detour, Role, Unfinished};
pub use cursor::{Cause, Literals, Parsed, SyntaxError};
pub use expression::Value;
pub use place::Place;
pub use room::{PeekSite, Room};
pub use tree::*;

use cursor::Parser;

/// Parses the line whose text starts `codes`. It ends at a NEWLINE, whatever its length says.
pub fn line(codes: &[u8], literals: Literals) -> Parsed<Line> {
    Parser::new(codes, literals).parse(Parser::line)
}

/// Parses the stored line at `start` in all of `memory`, as its machine code has had it read.
pub fn line_with_detours(memory: &[u8], start: usize, detours: &[Detour]) -> Parsed<Line> {
    let mut parser = Parser::new(memory, Literals::Stored);
    (parser.at, parser.detours) = (start, detours);
    parser.parse(Parser::line)
}

/// Parses what follows a statement's `keyword`.
pub fn operands(keyword: u8, codes: &[u8], literals: Literals) -> Parsed<Line> {
    Parser::new(codes, literals).parse(|parser| Line {
        conditions: Vec::new(),
        statement: parser
            .ended(|parser| parser.operands(keyword))
            .unwrap_or(Statement::Nonsense),
    })
}

/// Parses the expression that starts `codes`, whatever follows it.
pub fn value(codes: &[u8], literals: Literals) -> Parsed<Value> {
    Parser::new(codes, literals).parse(Parser::value)
}

/// Parses the name that starts `codes`, but not its subscripts.
pub fn name(codes: &[u8]) -> Parsed<Option<Place>> {
    Parser::new(codes, Literals::Stored).parse(Parser::bare_variable)
}

/// Parses any subscripts and slices that follow the name of `place`.
pub fn subscripted(place: Place, codes: &[u8], literals: Literals) -> Parsed<Place> {
    Parser::new(codes, literals).parse(|parser| parser.subscripted(place))
}

/// Parses a numeric expression as VAL and INPUT get it.
pub fn typed_number(codes: &[u8]) -> Parsed<Numeric> {
    Parser::new(codes, Literals::Typed).parse(|parser| parser.ended(Parser::numeric))
}

/// Parses a string expression as INPUT gets it.
pub fn typed_text(codes: &[u8]) -> Parsed<Textual> {
    Parser::new(codes, Literals::Typed).parse(|parser| parser.ended(Parser::textual))
}
