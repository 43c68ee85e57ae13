//! Parses an expression, with the operators and priorities of C.

use super::Lookup;
use super::token::{self, Kind, Token};
use super::word::split_byte_suffix;
use crate::formats::annotations::{BinaryOperator, Expression, Radix, UnaryOperator};
use crate::formats::diagnostic::Diagnostic;

const DEEPEST: usize = 64;
/// An operand with more tokens is folded to a number, as a deep tree would overflow the stack.
const LONGEST_TREE: usize = 256;

/// A tree and its value. Each node is worked out as it is built, while a fault's place is at hand.
pub struct Term {
    pub expression: Expression,
    pub value: i64,
}

impl Term {
    fn new(expression: Expression, value: i64) -> Self {
        Self { expression, value }
    }

    fn under(self, operator: UnaryOperator) -> Self {
        let expression = Expression::Unary(operator, Box::new(self.expression));
        Self::new(expression, operator.apply(self.value))
    }

    fn folded(self) -> Self {
        Self::new(Expression::decimal(self.value), self.value)
    }
}

/// An operator and its priority.
fn binary_operator(text: &str) -> Option<(u8, BinaryOperator)> {
    use BinaryOperator::*;
    Some(match &*text.to_ascii_lowercase() {
        "|" | "or" => (1, Or),
        "^" | "xor" => (2, Xor),
        "&" | "and" => (3, And),
        "<<" | "shl" => (4, ShiftLeft),
        ">>" | "shr" => (4, ShiftRight),
        "+" => (5, Add),
        "-" => (5, Subtract),
        "*" => (6, Multiply),
        "/" => (6, Divide),
        "%" | "mod" => (6, Remainder),
        _ => return None,
    })
}

/// An operator that takes one byte of a word.
fn byte_operator(text: &str) -> Option<UnaryOperator> {
    match &*text.to_ascii_lowercase() {
        "<" | "low" | "a.0" => Some(UnaryOperator::Low),
        ">" | "high" | "a.1" => Some(UnaryOperator::High),
        _ => None,
    }
}

/// Parses `tokens`, of which there is at least one. `here` is the value of `$`.
pub fn parse(tokens: &[Token], here: i64, names: Lookup) -> Result<Term, Diagnostic> {
    let end = token::span(tokens).end;
    let mut reader = Reader {
        rest: tokens,
        end,
        here,
        names,
        folds: tokens.len() > LONGEST_TREE,
    };
    let term = reader.expression(0, 0)?;
    match reader.rest.first() {
        Some(extra) => Err(Diagnostic::new(
            "expected an operator or a comma",
            extra.span(),
        )),
        None => Ok(term),
    }
}

struct Reader<'a> {
    rest: &'a [Token<'a>],
    end: usize,
    here: i64,
    names: Lookup<'a>,
    folds: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Result<&'a Token<'a>, Diagnostic> {
        let missing = || Diagnostic::new("the expression is unfinished", self.end..self.end);
        self.rest.split_off_first().ok_or_else(missing)
    }

    /// Reads on while the operators have a priority over `floor`.
    fn expression(&mut self, floor: u8, depth: usize) -> Result<Term, Diagnostic> {
        let mut left = self.operand(depth)?;
        while let Some((priority, operator)) = self
            .rest
            .first()
            .and_then(|next| binary_operator(next.text))
            && priority > floor
        {
            let (token, right) = (self.take()?, self.expression(priority, depth)?);
            let value = operator.apply(left.value, right.value).ok_or_else(|| {
                let (left, right) = (left.value, right.value);
                let cause = format!("cannot work out {left} {} {right}", token.text);
                Diagnostic::new(cause, token.span())
            })?;
            let tree =
                Expression::Binary(operator, left.expression.into(), right.expression.into());
            left = Term::new(tree, value);
            if self.folds {
                left = left.folded();
            }
        }
        Ok(left)
    }

    fn operand(&mut self, depth: usize) -> Result<Term, Diagnostic> {
        let token = self.take()?;
        // With no operand after it, `low` or `high` is a name.
        let has_operand = (self.rest.first())
            .is_some_and(|next| next.text != ")" && binary_operator(next.text).is_none());
        let prefix = match token.text {
            "-" => Some(UnaryOperator::Negate),
            "~" => Some(UnaryOperator::Not),
            text => byte_operator(text).filter(|_| has_operand),
        };
        let here = || Term::new(Expression::Here(self.here), self.here);
        let term = match (&token.kind, token.text, prefix) {
            _ if depth > DEEPEST => Err("the expression is nested too deeply".into()),
            (.., Some(operator)) => Ok(self.operand(depth + 1)?.under(operator)),
            (_, "#", _) => literal(&format!("${}", self.take()?.text)),
            (_, "$", _) => Ok(here()),
            (_, "+", _) => Ok(self.operand(depth + 1)?),
            (_, "%", _) => number(&format!("%{}", self.take()?.text)),
            (_, "(", _) => self
                .bracketed(depth)?
                .ok_or("this bracket is not closed".into()),
            (Kind::Number, text, _) => match split_byte_suffix(text) {
                Some(("$", byte)) => Ok(here().under(byte)),
                _ => literal(text),
            },
            (Kind::Name, name, _) => self.named(name).or_else(|cause| {
                let (word, byte) = split_byte_suffix(name).ok_or(cause)?;
                Ok(self.named(word)?.under(byte))
            }),
            (Kind::Text(codes), ..) => match codes[..] {
                [code] => Ok(Term::new(Expression::decimal(code.into()), code.into())),
                _ => Err("a string in an expression must have one character".into()),
            },
            (Kind::Punctuation, ..) => Err("expected a number or a name".into()),
        };
        term.map_err(|cause| Diagnostic::new(cause, token.span()))
    }

    /// What follows an opening bracket, if that is closed.
    fn bracketed(&mut self, depth: usize) -> Result<Option<Term>, Diagnostic> {
        let mut term = self.expression(0, depth + 1)?;
        let is_closed = self.take().is_ok_and(|next| next.text == ")");
        let suffix = (self.rest.first()).and_then(|next| split_byte_suffix(next.text));
        if let Some(("", byte)) = suffix {
            self.take()?;
            term = term.under(byte);
        }
        Ok(is_closed.then_some(term))
    }

    fn named(&self, name: &str) -> Result<Term, String> {
        Ok(Term::new(
            Expression::Name(name.into()),
            (self.names)(name)?,
        ))
    }
}

/// A number, or one of its bytes.
fn literal(text: &str) -> Result<Term, String> {
    match split_byte_suffix(text) {
        Some((word, byte)) => Ok(number(word)?.under(byte)),
        None => number(text),
    }
}

fn number(text: &str) -> Result<Term, String> {
    let plain = text.to_ascii_lowercase().replace('_', "");
    let prefixed = |prefix, radix| Some((plain.strip_prefix(prefix)?, radix));
    let suffixed = |suffix, radix| Some((plain.strip_suffix(suffix)?, radix));
    // 0B2h and $1B are in hex, so the signs of binary are tried last.
    let (digits, base) = prefixed("$", 16)
        .or(prefixed("0x", 16))
        .or(suffixed('h', 16))
        .or(prefixed("%", 2))
        .or(suffixed('b', 2))
        .or(prefixed("0b", 2))
        .unwrap_or((&plain, 10));
    let value = u32::from_str_radix(digits, base).map(i64::from);
    let value = value.map_err(|_| format!("`{text}` is not a number of up to 32 bits"))?;
    let radix = match base {
        2 => Radix::Binary,
        16 => Radix::Hex,
        _ => Radix::Decimal,
    };
    Ok(Term::new(Expression::Number(value, radix), value))
}
