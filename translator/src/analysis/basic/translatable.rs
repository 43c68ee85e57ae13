//! Which lines can be native.

use recomp81_basic::syntax::{Line, Parsed, Statement};

/// An expression's type is as deep as it is, and the compiler gives up on very deep types.
const DEEPEST_EXPRESSION: usize = 24;
/// The longest tuple that the runtime takes as subscripts.
const MOST_SUBSCRIPTS: usize = 6;

/// Why a line cannot be written in Rust, if it cannot.
pub fn why_interpreted(parsed: &Parsed<Line>) -> Option<&'static str> {
    Some(match parsed.tree.statement {
        _ if parsed.error.is_some() => "it has a syntax error",
        _ if parsed.depth > DEEPEST_EXPRESSION => "an expression is too deep",
        _ if parsed.depth + parsed.tree.conditions.len() > DEEPEST_EXPRESSION + 1 => {
            "it has too many IFs"
        }
        _ if parsed.most_subscripts > MOST_SUBSCRIPTS => "it has too many subscripts",
        Statement::Save(_) => "SAVE changes its own text",
        Statement::Load(_) => "LOAD replaces the program",
        _ => return None,
    })
}
