//! The calculator's byte code, which follows a `RST 28`.

use recomp81_basic::number::{Number, Relation};
use recomp81_basic::syntax::{Binary, Measure, Unary};
use std::collections::BTreeSet;

pub(super) const FIRST_COMPARISON: u8 = 0x09;
/// Those of numbers. The same follow for strings.
pub(super) const COMPARISONS: [Relation; 8] = {
    use Relation::*;
    [AtMost, AtLeast, Unequal, Greater, Less, Equal, Equal, Equal]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Literal {
    /// An offset follows, which counts from its own address.
    Jump(When),
    End,
    Exchange,
    Delete,
    Duplicate,
    Binary(Binary),
    Unary(Unary),
    Measure(Measure),
    /// Which comparison it is, and of what, is in BERG.
    Compare,
    TextAnd,
    Join,
    Str,
    Chr,
    Modulo,
    IsNegative,
    IsPositive,
    ReduceAngle,
    Truncate,
    ScaleByTens,
    /// Does the literal that is in BERG.
    Indirect,
    /// A packed number follows.
    Data,
    /// This many packed numbers follow.
    Series(usize),
    Constant(u8),
    Store(u8),
    Recall(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum When {
    Always,
    True,
    /// Until BERG has counted down to zero.
    Counting,
}

impl Literal {
    pub const CONSTANTS: [Number; 5] = [
        Number::ZERO,
        Number::ONE,
        Number::HALF,
        Number::HALF_PI,
        Number::TEN,
    ];

    pub fn decode(byte: u8) -> Option<Self> {
        use {Binary::*, Unary::*};
        const FUNCTIONS: [Unary; 14] = [
            Sin, Cos, Tan, Asn, Acs, Atn, Ln, Exp, Int, Sqr, Sgn, Abs, Peek, Usr,
        ];
        let parameter = byte & 0x1F;
        Some(match byte {
            0x00 => Self::Jump(When::True),
            0x01 => Self::Exchange,
            0x02 => Self::Delete,
            0x03 => Self::Binary(Subtract),
            0x04 => Self::Binary(Multiply),
            0x05 => Self::Binary(Divide),
            0x06 => Self::Binary(Power),
            0x07 => Self::Binary(Or),
            0x08 => Self::Binary(And),
            0x09..=0x0E | 0x11..=0x16 => Self::Compare,
            0x0F => Self::Binary(Add),
            0x10 => Self::TextAnd,
            0x17 => Self::Join,
            0x18 => Self::Unary(Negate),
            0x19 => Self::Measure(Measure::Code),
            0x1A => Self::Measure(Measure::Val),
            0x1B => Self::Measure(Measure::Len),
            0x1C..=0x29 => Self::Unary(FUNCTIONS[usize::from(byte - 0x1C)]),
            0x2A => Self::Str,
            0x2B => Self::Chr,
            0x2C => Self::Unary(Not),
            0x2D => Self::Duplicate,
            0x2E => Self::Modulo,
            0x2F => Self::Jump(When::Always),
            0x30 => Self::Data,
            0x31 => Self::Jump(When::Counting),
            0x32 => Self::IsNegative,
            0x33 => Self::IsPositive,
            0x34 => Self::End,
            0x35 => Self::ReduceAngle,
            0x36 => Self::Truncate,
            0x37 => Self::Indirect,
            0x38 => Self::ScaleByTens,
            0x39..=0x7F | 0xA5..=0xBF => return None,
            0x80 => Self::Series(256),
            0x81..=0x9F => Self::Series(parameter.into()),
            0xA0..=0xA4 => Self::Constant(parameter),
            0xC0..=0xDF => Self::Store(parameter),
            0xE0..=0xFF => Self::Recall(parameter),
        })
    }

    /// The T-states that it takes, beyond what BASIC's arithmetic charges.
    pub fn time(self) -> u64 {
        use {Binary::*, Unary::*};
        match self {
            Self::End => 285,
            Self::Delete | Self::Unary(Negate | Abs) => 255,
            Self::Jump(_) | Self::Indirect | Self::TextAnd => 310,
            Self::Binary(And | Or) => 370,
            Self::IsNegative | Self::IsPositive | Self::Compare | Self::Unary(Not | Sgn) => 440,
            Self::Duplicate | Self::Exchange | Self::Truncate => 520,
            Self::Store(_) | Self::Recall(_) => 670,
            Self::Data => 730,
            // The constants are packed, so each is found by unpacking those before it.
            Self::Constant(index) => 880 + 610 * u64::from(index),
            Self::Join => 1000,
            Self::Chr => 1600,
            Self::Measure(_) => 2100,
            Self::Str | Self::Unary(Peek) => 2560,
            Self::Modulo | Self::Series(_) => 4100,
            _ => 0,
        }
    }
}

/// The literal that does `operator` to two numbers.
pub(crate) fn byte_of(operator: Binary) -> u8 {
    let (first, position) = match operator {
        Binary::Compare(relation) => (
            FIRST_COMPARISON,
            COMPARISONS.iter().position(|&it| it == relation),
        ),
        _ => (
            0,
            (0..u8::MAX).position(|byte| Literal::decode(byte) == Some(Literal::Binary(operator))),
        ),
    };
    first + position.unwrap_or(0) as u8
}

/// Reads a packed number. Its first byte says how much of the mantissa is given, and holds the
/// exponent unless that needs a byte of its own.
pub(super) fn unpack(mut next: impl FnMut() -> u8) -> [u8; 5] {
    const EXPONENT_BIAS: u8 = 0x50;
    let first = next();
    let exponent = match first & 0x3F {
        0 => next(),
        short => short,
    };
    let mut bytes = [exponent.wrapping_add(EXPONENT_BIAS), 0, 0, 0, 0];
    bytes[1..=usize::from(first >> 6) + 1].fill_with(next);
    bytes
}

/// Where a jump lands, given the address of its offset.
pub(super) fn landing(address: u16, offset: u8) -> u16 {
    address.wrapping_add_signed((offset as i8).into())
}

/// Each place at which Z80 code can go on, after the literals that begin at `start`.
pub fn end_of_literals(start: u16, read: impl Fn(u16) -> Option<u8>) -> Vec<u16> {
    let (mut pending, mut seen, mut ends) = (vec![start], BTreeSet::new(), Vec::new());
    while let Some(address) = pending.pop() {
        let literal = read(address).and_then(Literal::decode);
        let Some(literal) = literal.filter(|_| seen.insert(address)) else {
            continue;
        };
        let mut next = address.wrapping_add(1);
        let numbers = match literal {
            Literal::End => {
                ends.push(next);
                continue;
            }
            Literal::Jump(when) => {
                pending.extend(read(next).map(|offset| landing(next, offset)));
                pending.extend((when != When::Always).then_some(next.wrapping_add(1)));
                continue;
            }
            Literal::Data => 1,
            Literal::Series(terms) => terms,
            _ => 0,
        };
        for _ in 0..numbers {
            unpack(|| {
                next = next.wrapping_add(1);
                read(next.wrapping_sub(1)).unwrap_or(0)
            });
        }
        pending.push(next);
    }
    ends.sort_unstable();
    ends
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(literals: &[u8]) -> Vec<u16> {
        end_of_literals(0, |address| literals.get(usize::from(address)).copied())
    }

    #[test]
    fn packed_numbers_are_not_taken_for_literals() {
        assert_eq!(ends(&[0x30, 0x34, 0x34, 0x34]), [4]);
        assert_eq!(ends(&[0x30, 0x40, 0x34, 0x34, 0x34, 0x34]), [6]);
        assert_eq!(ends(&[0x82, 0x34, 0x34, 0x34, 0x34, 0x34]), [6]);
    }

    #[test]
    fn every_way_through_the_jumps_is_followed() {
        assert_eq!(ends(&[0x00, 3, 0x34, 0xC9, 0x34]), [3, 5]);
        assert_eq!(ends(&[0x2F, 2, 0x34, 0x34]), [4]);
        assert_eq!(ends(&[0xA1, 0x31, 0xFE, 0x34]), [4]);
    }

    #[test]
    fn literals_that_never_end_lead_nowhere() {
        assert_eq!(ends(&[0x2F, 0xFF]), []);
        assert_eq!(ends(&[0x50, 0x34]), []);
        assert_eq!(ends(&[0xA1]), []);
    }
}
