//! `@name` in a game's listing, which stands for the value of a name in its assembly.

use super::enter;
use crate::assembler::{Lookup, name_at_start};
use crate::diagnostic::Diagnostic;

/// [`enter`], with each label written out as a number.
pub fn enter_with_labels(
    number: u16,
    statement: &str,
    labels: Lookup,
) -> Result<Vec<u8>, Diagnostic> {
    // For each byte of the text, where it came from.
    let (mut text, mut origins) = (String::new(), Vec::new());
    let mut rest = statement;
    while !rest.is_empty() {
        let start = statement.len() - rest.len();
        if let Some(name) = rest.strip_prefix('@').and_then(name_at_start) {
            let end = start + 1 + name.len();
            let value = labels(name).map_err(|cause| Diagnostic::new(cause, start..end))?;
            // USR16514 would be a variable.
            if text.ends_with(|last: char| last.is_ascii_alphanumeric()) {
                text.push(' ');
            }
            text += &if value < 0 {
                format!("({value})")
            } else {
                value.to_string()
            };
            origins.resize(text.len(), start);
            rest = &statement[end..];
        } else {
            // The graphic `\@@` starts no label.
            let length = if rest.starts_with("\\@@") {
                3
            } else {
                rest.chars().next().map_or(1, char::len_utf8)
            };
            text += &rest[..length];
            origins.extend(start..start + length);
            rest = &rest[length..];
        }
    }
    origins.push(statement.len());
    enter(number, &text).map_err(|error| Diagnostic {
        span: origins[error.span.start]..origins[error.span.end],
        ..error
    })
}
