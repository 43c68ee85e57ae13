//! Works out an expression, with the operators and priorities of C.

use super::Lookup;
use super::token::{self, Kind, Token};
use super::word::split_byte_suffix;
use crate::formats::diagnostic::Diagnostic;

const DEEPEST: usize = 64;

type Operator = fn(i64, i64) -> Option<i64>;

fn binary_operator(text: &str) -> Option<(u8, Operator)> {
    Some(match &*text.to_ascii_lowercase() {
        "|" | "or" => (1, |a, b| Some(a | b)),
        "^" | "xor" => (2, |a, b| Some(a ^ b)),
        "&" | "and" => (3, |a, b| Some(a & b)),
        "<<" | "shl" => (4, |a, b| {
            a.checked_mul(2i64.checked_pow(b.try_into().ok()?)?)
        }),
        ">>" | "shr" => (4, |a, b| a.checked_shr(b.try_into().ok()?)),
        "+" => (5, i64::checked_add),
        "-" => (5, i64::checked_sub),
        "*" => (6, i64::checked_mul),
        "/" => (6, i64::checked_div),
        "%" | "mod" => (6, i64::checked_rem),
        _ => return None,
    })
}

/// How far an operator that takes one byte of a word shifts it.
fn byte_operator(text: &str) -> Option<u8> {
    match &*text.to_ascii_lowercase() {
        "<" | "low" | "a.0" => Some(0),
        ">" | "high" | "a.1" => Some(8),
        _ => None,
    }
}

fn byte(word: i64, shift: u8) -> i64 {
    (word >> shift) & 0xFF
}

/// The value of `tokens`, of which there is at least one. `here` is the value of `$`.
pub fn evaluate(tokens: &[Token], here: i64, names: Lookup) -> Result<i64, Diagnostic> {
    let end = token::span(tokens).end;
    let mut reader = Reader {
        rest: tokens,
        end,
        here,
        names,
    };
    let value = reader.expression(0, 0)?;
    match reader.rest.first() {
        Some(extra) => Err(Diagnostic::new(
            "expected an operator or a comma",
            extra.span(),
        )),
        None => Ok(value),
    }
}

struct Reader<'a> {
    rest: &'a [Token<'a>],
    end: usize,
    here: i64,
    names: Lookup<'a>,
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Result<&'a Token<'a>, Diagnostic> {
        let missing = || Diagnostic::new("the expression is unfinished", self.end..self.end);
        self.rest.split_off_first().ok_or_else(missing)
    }

    /// Reads on while the operators have a priority over `floor`.
    fn expression(&mut self, floor: u8, depth: usize) -> Result<i64, Diagnostic> {
        let mut value = self.operand(depth)?;
        while let Some((priority, apply)) = self
            .rest
            .first()
            .and_then(|next| binary_operator(next.text))
            && priority > floor
        {
            let (operator, right) = (self.take()?, self.expression(priority, depth)?);
            value = apply(value, right).ok_or_else(|| {
                let cause = format!("cannot work out {value} {} {right}", operator.text);
                Diagnostic::new(cause, operator.span())
            })?;
        }
        Ok(value)
    }

    fn operand(&mut self, depth: usize) -> Result<i64, Diagnostic> {
        let token = self.take()?;
        // With no operand after it, `low` or `high` is a name.
        let has_operand = (self.rest.first())
            .is_some_and(|next| next.text != ")" && binary_operator(next.text).is_none());
        let shift = byte_operator(token.text).filter(|_| has_operand);
        let value = match (&token.kind, token.text) {
            _ if depth > DEEPEST => Err("the expression is nested too deeply".into()),
            _ if shift.is_some() => Ok(byte(self.operand(depth + 1)?, shift.unwrap_or(0))),
            (_, "#") => literal(&format!("${}", self.take()?.text)),
            (_, "$") => Ok(self.here),
            (_, "+") => Ok(self.operand(depth + 1)?),
            (_, "-") => Ok(self.operand(depth + 1)?.wrapping_neg()),
            (_, "~") => Ok(!self.operand(depth + 1)?),
            (_, "%") => number(&format!("%{}", self.take()?.text)),
            (_, "(") => {
                let value = self.expression(0, depth + 1)?;
                let is_closed = self.take().is_ok_and(|next| next.text == ")");
                let suffix = self
                    .rest
                    .first()
                    .and_then(|next| split_byte_suffix(next.text));
                let value = match suffix {
                    Some(("", shift)) => self.take().map(|_| byte(value, shift))?,
                    _ => value,
                };
                is_closed
                    .then_some(value)
                    .ok_or("this bracket is not closed".into())
            }
            (Kind::Number, text) => match split_byte_suffix(text) {
                Some(("$", shift)) => Ok(byte(self.here, shift)),
                _ => literal(text),
            },
            (Kind::Name, name) => (self.names)(name).or_else(|cause| {
                let (word, shift) = split_byte_suffix(name).ok_or(cause)?;
                Ok(byte((self.names)(word)?, shift))
            }),
            (Kind::Text(codes), _) => match codes[..] {
                [code] => Ok(code.into()),
                _ => Err("a string in an expression must have one character".into()),
            },
            (Kind::Punctuation, _) => Err("expected a number or a name".into()),
        };
        value.map_err(|cause| Diagnostic::new(cause, token.span()))
    }
}

/// A number, or one of its bytes.
fn literal(text: &str) -> Result<i64, String> {
    match split_byte_suffix(text) {
        Some((word, shift)) => Ok(byte(number(word)?, shift)),
        None => number(text),
    }
}

fn number(text: &str) -> Result<i64, String> {
    let plain = text.to_ascii_lowercase().replace('_', "");
    let prefixed = |prefix, radix| Some((plain.strip_prefix(prefix)?, radix));
    let suffixed = |suffix, radix| Some((plain.strip_suffix(suffix)?, radix));
    // 0B2h and $1B are in hex, so the signs of binary are tried last.
    let (digits, radix) = prefixed("$", 16)
        .or(prefixed("0x", 16))
        .or(suffixed('h', 16))
        .or(prefixed("%", 2))
        .or(suffixed('b', 2))
        .or(prefixed("0b", 2))
        .unwrap_or((&plain, 10));
    let value = u32::from_str_radix(digits, radix);
    value
        .map(i64::from)
        .map_err(|_| format!("`{text}` is not a number of up to 32 bits"))
}
