//! What the machine's editor does with a typed line.

use crate::code::NUMBER;
use crate::syntax::{self, Literals, SyntaxError};

/// Checks a statement's syntax, and gives it back with each number's five bytes after its digits.
pub fn accept(tokens: &[u8]) -> Result<Vec<u8>, SyntaxError> {
    let parsed = syntax::line(tokens, Literals::Typed);
    if let Some(error) = parsed.error {
        return Err(error);
    }
    let (mut line, mut copied) = (Vec::new(), 0);
    for (offset, value) in parsed.literals {
        line.extend(&tokens[copied..offset]);
        line.push(NUMBER);
        line.extend(value.to_bytes());
        copied = offset;
    }
    line.extend(&tokens[copied..]);
    Ok(line)
}
