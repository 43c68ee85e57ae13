//! Cuts a line into tokens.

use super::Target;
use super::comment::{self, Comments};
use super::word::{name_at_start, word_length};
use crate::formats::diagnostic::Diagnostic;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// Characters in quotes, as their codes.
    Text(Vec<u8>),
    Punctuation,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the file.
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// The place of `tokens`, of which there is at least one.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].span().end
}

/// Adds the tokens of `line`, which starts at byte `offset` of its file, up to any fault.
/// Gives back its comment, which may be empty.
pub fn read<'a>(
    target: &dyn Target,
    comments: &Comments,
    line: &'a str,
    offset: usize,
    tokens: &mut Vec<Token<'a>>,
) -> Result<&'a str, Diagnostic> {
    let mut rest = line.trim_start();
    if comment::is_whole_line(rest) {
        return Ok(rest);
    }
    while let Some(first) = rest.chars().next().filter(|_| !comments.starts(rest)) {
        let start = offset + line.len() - rest.len();
        let (kind, length) = match (first, name_at_start(rest)) {
            // The prime of a register's name, as in AF', opens no string.
            (_, Some(name)) => {
                let primed = format!("{}'", name.to_ascii_lowercase());
                let has_prime = rest[name.len()..].starts_with('\'') && target.is_reserved(&primed);
                (Kind::Name, name.len() + usize::from(has_prime))
            }
            ('0'..='9', _) => (Kind::Number, word_length(rest)),
            ('$', _) => (Kind::Number, 1 + word_length(&rest[1..])),
            ('"' | '\'', _) => quoted(target, rest, first, start)?,
            _ if rest.starts_with("<<") || rest.starts_with(">>") => (Kind::Punctuation, 2),
            _ => (Kind::Punctuation, first.len_utf8()),
        };
        let text = &rest[..length];
        tokens.push(Token { kind, text, start });
        rest = rest[length..].trim_start();
    }
    Ok(rest)
}

/// The string that starts `text`, and its length there.
fn quoted(
    target: &dyn Target,
    text: &str,
    quote: char,
    start: usize,
) -> Result<(Kind, usize), Diagnostic> {
    let (mut codes, mut rest) = (Vec::new(), &text[1..]);
    while !rest.starts_with(quote) {
        if rest.is_empty() {
            return Err(Diagnostic::new(
                "this string has no closing quote",
                start..start + text.len(),
            ));
        }
        let (code, after) = target.split_character(rest).map_err(|error| {
            let at = start + text.len() - rest.len();
            Diagnostic::new(error.cause, at + error.span.start..at + error.span.end)
        })?;
        codes.push(code);
        rest = after;
    }
    Ok((Kind::Text(codes), text.len() - rest.len() + 1))
}
