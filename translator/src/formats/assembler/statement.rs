//! Divides each line into a label, an operation and its operands.

use super::Target;
use super::comment::{Comments, Grouper};
use super::token::{self, Kind, Token};
use crate::formats::annotations::Comment;
use crate::formats::diagnostic::Diagnostic;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Nothing,
    Instruction,
    Equate,
    Origin,
    Bytes,
    Words,
    Space,
    End,
}

#[derive(Default)]
pub struct Statement<'a> {
    pub label: Option<Token<'a>>,
    pub action: Action,
    /// In lower case.
    pub mnemonic: String,
    /// None of them is empty.
    pub operands: Vec<Vec<Token<'a>>>,
    /// The mnemonic and the operands.
    pub span: Range<usize>,
    pub above: Comment,
    pub beside: Comment,
}

pub struct File<'a> {
    pub heading: Comment,
    pub statements: Vec<Statement<'a>>,
    pub errors: Vec<Diagnostic>,
}

/// Whether the first word of `text` is an instruction or a directive.
pub fn starts_with_action(target: &dyn Target, text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    word.starts_with('=') || action(target, word).is_some()
}

fn action(target: &dyn Target, word: &str) -> Option<Action> {
    let word = word.to_ascii_lowercase();
    Some(match word.strip_prefix('.').unwrap_or(&word) {
        "equ" | "=" => Action::Equate,
        "org" => Action::Origin,
        "db" | "defb" | "dm" | "defm" | "byte" => Action::Bytes,
        "dw" | "defw" | "word" => Action::Words,
        "ds" | "defs" => Action::Space,
        "end" => Action::End,
        _ => return target.is_mnemonic(&word).then_some(Action::Instruction),
    })
}

/// The statements up to `end`. A faulty line still gives its label, so that one slip is one error.
pub fn parse<'a>(target: &dyn Target, text: &'a str) -> File<'a> {
    let mut grouper = Grouper::default();
    let (mut statements, mut errors, mut offset) = (Vec::new(), Vec::new(), 0);
    let comments = Comments::of(text, |rest| starts_with_action(target, rest));
    for line in text.split('\n') {
        let mut tokens = Vec::new();
        let read = token::read(target, &comments, line, offset, &mut tokens);
        let (label, rest) = split_label(target, &tokens, offset);
        let comment = read.as_ref().copied().unwrap_or_default();
        let statement = read.and_then(|_| operation(target, rest));
        let statement = statement.unwrap_or_else(|error| {
            errors.push(error);
            Statement::default()
        });
        let (label, is_end) = (label.cloned(), statement.action == Action::End);
        if label.is_some() || statement.action != Action::Nothing {
            let operation = rest.first().map(|token| token.start - offset);
            grouper.add_statement(line, label.is_some(), operation, comment);
            statements.push(Statement { label, ..statement });
        } else {
            grouper.add_free(line, comment);
        }
        if is_end {
            break;
        }
        offset += line.len() + 1;
    }
    let (heading, groups) = grouper.finish();
    for (statement, group) in statements.iter_mut().zip(groups) {
        (statement.above, statement.beside) = group;
    }
    File {
        heading,
        statements,
        errors,
    }
}

/// A label needs no colon at the very start of a line, or before `equ`.
fn split_label<'t, 'a>(
    target: &dyn Target,
    tokens: &'t [Token<'a>],
    line_start: usize,
) -> (Option<&'t Token<'a>>, &'t [Token<'a>]) {
    match tokens {
        [first, ..] if first.kind != Kind::Name => (None, tokens),
        [name, colon, rest @ ..] if colon.text == ":" => (Some(name), rest),
        [name, next, ..] if action(target, next.text) == Some(Action::Equate) => {
            (Some(name), &tokens[1..])
        }
        [name, rest @ ..] if name.start == line_start && action(target, name.text).is_none() => {
            (Some(name), rest)
        }
        _ => (None, tokens),
    }
}

fn operation<'a>(target: &dyn Target, tokens: &[Token<'a>]) -> Result<Statement<'a>, Diagnostic> {
    let Some((first, rest)) = tokens.split_first() else {
        return Ok(Statement::default());
    };
    let Some(action) = action(target, first.text) else {
        let cause = format!("`{}` is not an instruction or a directive", first.text);
        return Err(Diagnostic::new(cause, first.span()));
    };
    let operands = rest
        .split(|token| token.text == ",")
        .filter(|_| !rest.is_empty());
    let operands: Vec<_> = operands.map(<[_]>::to_vec).collect();
    if operands.iter().any(Vec::is_empty) {
        return Err(Diagnostic::new(
            "an operand is missing beside a comma",
            token::span(rest),
        ));
    }
    Ok(Statement {
        action,
        mnemonic: first.text.to_ascii_lowercase(),
        operands,
        span: token::span(tokens),
        ..Statement::default()
    })
}
