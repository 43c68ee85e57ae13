//! The spelling of names and numbers.

use crate::formats::annotations::UnaryOperator;

pub fn word_length(text: &str) -> usize {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.');
    text.find(|c| !is_in_word(c)).unwrap_or(text.len())
}

/// The name that `text` starts with, if any.
pub fn name_at_start(text: &str) -> Option<&str> {
    let name = &text[..word_length(text)];
    name.starts_with(|first: char| !first.is_ascii_digit())
        .then_some(name)
}

/// What comes before `.0` or `.1`, and the operator that takes that byte.
pub fn split_byte_suffix(text: &str) -> Option<(&str, UnaryOperator)> {
    match text.rsplit_once('.')? {
        (word, "0") => Some((word, UnaryOperator::Low)),
        (word, "1") => Some((word, UnaryOperator::High)),
        _ => None,
    }
}

pub fn without_byte_suffix(name: &str) -> &str {
    split_byte_suffix(name).map_or(name, |(word, _)| word)
}
