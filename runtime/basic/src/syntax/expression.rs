//! Expressions, by precedence climbing.

use super::call_site::Unfinished;
use super::cursor::{Cause, Literals, Parser};
use super::place::Place;
use super::room::{frame, peak};
use super::tree::*;
use crate::code::{self, CLOSE, NEWLINE, NUMBER, OPEN, POINT, QUOTE};
use crate::cost::{Charge, Cost};
use crate::number::{Digits, Number, Relation};

/// The deepest tree that is accepted. It keeps every walk of a tree well within the stack.
pub(super) const DEEPEST: usize = 250;

const NOT_PRIORITY: u8 = 4;
const NEGATE_PRIORITY: u8 = 9;
const FUNCTION_PRIORITY: u8 = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(Numeric),
    Text(Textual),
}

impl Numeric {
    /// This, worked out for its effects, and then report C.
    pub(super) fn then_nonsense(self) -> Self {
        Self::Binary(Binary::Add, Box::new(self), Box::new(Self::Nonsense))
    }
}

impl Value {
    fn then_nonsense(self) -> Self {
        match self {
            Self::Number(number) => Self::Number(number.then_nonsense()),
            Self::Text(text) => {
                Self::Text(Textual::Join(Box::new(text), Box::new(Textual::Nonsense)))
            }
        }
    }
}

fn operator(code: u8) -> Option<(Binary, u8)> {
    let comparison = |relation| (Binary::Compare(relation), 5);
    Some(match code {
        code::OR => (Binary::Or, 2),
        code::AND => (Binary::And, 3),
        code::EQUAL => comparison(Relation::Equal),
        code::UNEQUAL => comparison(Relation::Unequal),
        code::LESS => comparison(Relation::Less),
        code::GREATER => comparison(Relation::Greater),
        code::AT_MOST => comparison(Relation::AtMost),
        code::AT_LEAST => comparison(Relation::AtLeast),
        code::PLUS => (Binary::Add, 6),
        code::MINUS => (Binary::Subtract, 6),
        code::TIMES => (Binary::Multiply, 8),
        code::SLASH => (Binary::Divide, 8),
        code::POWER => (Binary::Power, 10),
        _ => return None,
    })
}

fn prefix_priority(code: u8) -> Option<u8> {
    match code {
        code::MINUS => Some(NEGATE_PRIORITY),
        code::NOT => Some(NOT_PRIORITY),
        code::CODE..=code::CHR => Some(FUNCTION_PRIORITY),
        _ => None,
    }
}

fn unary(code: u8) -> Unary {
    match code {
        code::NOT => Unary::Not,
        code::SIN => Unary::Sin,
        code::COS => Unary::Cos,
        code::TAN => Unary::Tan,
        code::ASN => Unary::Asn,
        code::ACS => Unary::Acs,
        code::ATN => Unary::Atn,
        code::LN => Unary::Ln,
        code::EXP => Unary::Exp,
        code::INT => Unary::Int,
        code::SQR => Unary::Sqr,
        code::SGN => Unary::Sgn,
        code::ABS => Unary::Abs,
        code::PEEK => Unary::Peek,
        code::USR => Unary::Usr,
        _ => Unary::Negate,
    }
}

impl Parser<'_> {
    pub fn value(&mut self) -> Value {
        self.charge(Cost::Expression);
        self.value_above(0)
    }

    pub fn numeric(&mut self) -> Numeric {
        self.charge(Cost::Expression);
        self.numeric_above(0)
    }

    pub fn textual(&mut self) -> Textual {
        self.charge(Cost::Expression);
        self.textual_above(0)
    }

    fn numeric_above(&mut self, priority: u8) -> Numeric {
        let start = self.place();
        match self.value_above(priority) {
            Value::Number(number) => number,
            Value::Text(text) => {
                self.fail_at(start, Cause::NotANumber);
                Numeric::Measure(Measure::Len, Box::new(text)).then_nonsense()
            }
        }
    }

    fn textual_above(&mut self, priority: u8) -> Textual {
        let start = self.place();
        match self.value_above(priority) {
            Value::Text(text) => text,
            Value::Number(number) => {
                self.fail_at(start, Cause::NotAString);
                Textual::Chr(Box::new(number.then_nonsense()))
            }
        }
    }

    /// An operand, with the operators after it that bind more tightly than `priority`.
    fn value_above(&mut self, priority: u8) -> Value {
        let beside = std::mem::take(&mut self.depth);
        self.nesting += 1;
        if self.nesting > DEEPEST {
            self.fail(Cause::TooDeep);
        }
        let mut value = self.operand();
        self.deepen();
        while let Some((operator, own)) = self.next_operator().filter(|&(_, own)| own > priority) {
            let unfinished = Unfinished::Operator {
                operator,
                priority: own,
                follows_text: matches!(value, Value::Text(_)),
            };
            value = self.within(unfinished, |parser| parser.operation(value, operator, own));
            self.note_result(&value);
            self.deepen();
        }
        self.nesting -= 1;
        self.depth = self.depth.max(beside);
        value
    }

    pub fn next_operator(&mut self) -> Option<(Binary, u8)> {
        let code = self.peek();
        match self.seen_operator {
            Some((place, seen)) if place == self.at && self.error.is_none() => seen,
            _ => operator(code),
        }
    }

    fn note_result(&mut self, value: &Value) {
        match value {
            Value::Number(number) => self.note_operation(number),
            Value::Text(text) => self.gauge.make(text),
        }
    }

    fn deepen(&mut self) {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > DEEPEST {
            self.fail(Cause::TooDeep);
        }
    }

    fn operation(&mut self, left: Value, operator: Binary, priority: u8) -> Value {
        self.charge(Cost::Operator);
        self.at += 1;
        match (left, operator) {
            (Value::Number(left), _) => {
                self.charge_any(operator.fixed_cost());
                let right = self.numeric_above(priority);
                Value::Number(Numeric::Binary(operator, left.into(), right.into()))
            }
            (Value::Text(left), Binary::Add) => {
                self.charge(Cost::Join);
                Value::Text(Textual::Join(
                    left.into(),
                    self.textual_above(priority).into(),
                ))
            }
            (Value::Text(left), Binary::And) => Value::Text(Textual::And(
                left.into(),
                self.numeric_above(priority).into(),
            )),
            (Value::Text(left), Binary::Compare(relation)) => {
                self.charge(Cost::TextComparison);
                let right = self.textual_above(priority);
                Value::Number(Numeric::CompareTexts(relation, left.into(), right.into()))
            }
            (text, _) => {
                self.fail_at(self.at - 1, Cause::NotForStrings);
                text.then_nonsense()
            }
        }
    }

    fn operand(&mut self) -> Value {
        let code = self.peek();
        if let Some(priority) = prefix_priority(code) {
            let unfinished = Unfinished::Prefix { code, priority };
            let applied = self.within(unfinished, |parser| parser.prefixed(code, priority));
            self.note_result(&applied);
            if code == code::USR {
                self.note_call();
            }
            return applied;
        }
        match self.primary(code) {
            Value::Text(mut text) => {
                while self.take(OPEN) {
                    let slice = self.holding((frame::SLICE, 0), Self::slice);
                    text = Textual::Slice(text.into(), slice.into());
                    self.deepen();
                }
                Value::Text(text)
            }
            number => number,
        }
    }

    /// A function, NOT or a minus, with its operand.
    fn prefixed(&mut self, code: u8, priority: u8) -> Value {
        let begin = |parser: &mut Self, cost| {
            parser.at += 1;
            parser.charge(Cost::Prefix);
            parser.charge_any(cost);
        };
        let measure = |parser: &mut Self, measure: Measure| {
            begin(parser, Some(measure.fixed_cost()));
            parser.has_val |= measure == Measure::Val;
            Value::Number(Numeric::Measure(
                measure,
                parser.textual_above(priority).into(),
            ))
        };
        let conversion = |parser: &mut Self, node: fn(Box<Numeric>) -> Textual, cost| {
            begin(parser, Some(cost));
            Value::Text(node(parser.numeric_above(priority).into()))
        };
        match code {
            code::CODE => measure(self, Measure::Code),
            code::LEN => measure(self, Measure::Len),
            code::VAL => measure(self, Measure::Val),
            code::CHR => conversion(self, Textual::Chr, Cost::Chr),
            code::STR => conversion(self, Textual::Str, Cost::Str),
            _ => {
                let function = unary(code);
                begin(self, function.fixed_cost());
                Value::Number(Numeric::Unary(
                    function,
                    self.numeric_above(priority).into(),
                ))
            }
        }
    }

    fn primary(&mut self, code: u8) -> Value {
        let mut alone = |value, cost, bytes| {
            self.at += 1;
            self.gauge.reach(bytes);
            self.charge(cost);
            value
        };
        match code {
            code::RND => alone(Value::Number(Numeric::Rnd), Cost::Rnd, peak::RND),
            code::PI => alone(Value::Number(Numeric::Pi), Cost::Pi, peak::PI),
            code::INKEY => alone(Value::Text(Textual::Inkey), Cost::Inkey, peak::TEXT),
            QUOTE => Value::Text(self.text_literal()),
            OPEN => {
                self.at += 1;
                self.charge(Cost::Brackets);
                let inner = self.within(Unfinished::Bracket, Self::value);
                if self.expect(CLOSE, "`)`") {
                    inner
                } else {
                    inner.then_nonsense()
                }
            }
            _ if code == POINT || code::is_digit(code) => Value::Number(self.number_literal()),
            _ => match self.variable() {
                Some(Place::Number(place)) => {
                    self.charge(Cost::Fetch);
                    self.gauge.reach(peak::NUMBER);
                    Value::Number(Numeric::Place(place))
                }
                Some(Place::Text(place)) => {
                    self.gauge.reach(peak::TEXT_VARIABLE);
                    Value::Text(Textual::Place(place))
                }
                None => {
                    self.fail(Cause::Expected("a number, a string or a variable"));
                    Value::Number(Numeric::Nonsense)
                }
            },
        }
    }

    fn text_literal(&mut self) -> Textual {
        let start = self.at + 1;
        let length = self.codes[start..]
            .iter()
            .take_while(|&&c| c != QUOTE && c != NEWLINE)
            .count();
        let end = start + length;
        self.extent = end + 1;
        self.charge(Cost::TextLiteral);
        self.gauge.reach(peak::TEXT);
        self.reading.charge_each(Cost::TextLiteralCharacter, length);
        if self.codes.get(end) != Some(&QUOTE) {
            self.fail(Cause::UnclosedString);
            return Textual::Nonsense;
        }
        self.at = end + 1;
        Textual::Literal(start..end)
    }

    fn number_literal(&mut self) -> Numeric {
        let rest = &self.codes[self.at..];
        let literal = match self.mode {
            // Whatever stands before the stored value is passed over unread.
            Literals::Stored => rest
                .iter()
                .position(|&code| code == NUMBER)
                .and_then(|digits| {
                    let value = Number::from_bytes(*rest[digits + 1..].first_chunk()?);
                    Some((value, digits, digits + 1 + usize::from(Number::SIZE)))
                })
                .ok_or(Cause::Expected("a number's five bytes after its digits")),
            Literals::Typed => {
                let mut digits = Digits::new(rest);
                let value = digits
                    .number(&mut self.conversion)
                    .map_err(|_| Cause::NumberTooBig);
                value.map(|value| (value, digits.taken, digits.taken))
            }
        };
        match literal {
            Ok((value, digits, length)) => {
                self.charge(Cost::Literal);
                self.gauge.reach(peak::NUMBER);
                self.reading.charge_each(Cost::LiteralCharacter, digits);
                match self.mode {
                    Literals::Stored => self.digits.push(self.at..self.at + digits),
                    Literals::Typed => {
                        self.gauge.convert_number();
                        self.literals.push((self.at + length, value));
                    }
                }
                self.at += length;
                Numeric::Literal(value)
            }
            Err(cause) => {
                self.extent = self.codes.len() + 1;
                self.fail(cause);
                Numeric::Nonsense
            }
        }
    }
}
