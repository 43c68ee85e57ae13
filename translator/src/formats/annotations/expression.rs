//! What an operand's expression means. The assembler works out its values with these operators.

use super::{BinaryOperator, Expression, Radix, UnaryOperator};

impl Expression {
    pub fn decimal(value: i64) -> Self {
        Self::Number(value, Radix::Decimal)
    }

    /// Whether it or any part of it passes `test`.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Unary(_, operand) => operand.has(test),
                Self::Binary(_, left, right) => left.has(test) || right.has(test),
                _ => false,
            }
    }

    /// Whether it is `$`, give or take a number, and so is an address and not a size.
    pub fn is_near_here(&self) -> bool {
        match self {
            Self::Here(_) => true,
            Self::Binary(BinaryOperator::Add | BinaryOperator::Subtract, left, right) => {
                left.is_near_here() && matches!(**right, Self::Number(..))
            }
            _ => false,
        }
    }

    /// Shows each name to `replace`, and puts in its place what that gives, if anything.
    pub fn replace_names(&mut self, replace: &mut dyn FnMut(&str) -> Option<Self>) {
        match self {
            Self::Number(..) | Self::Here(_) | Self::Register(_) => {}
            Self::Name(name) => {
                if let Some(new) = replace(name) {
                    *self = new;
                }
            }
            Self::Unary(_, operand) => operand.replace_names(replace),
            Self::Binary(_, left, right) => {
                left.replace_names(replace);
                right.replace_names(replace);
            }
        }
    }

    /// The names in it, in the order written.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(..) | Self::Here(_) | Self::Register(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Unary(_, operand) => operand.names(),
            Self::Binary(_, left, right) => [left.names(), right.names()].concat(),
        }
    }
}

impl UnaryOperator {
    pub fn apply(self, value: i64) -> i64 {
        match self {
            Self::Negate => value.wrapping_neg(),
            Self::Not => !value,
            Self::Low => value & 0xFF,
            Self::High => (value >> 8) & 0xFF,
        }
    }
}

impl BinaryOperator {
    pub fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Or => Some(left | right),
            Self::Xor => Some(left ^ right),
            Self::And => Some(left & right),
            Self::ShiftLeft => left.checked_mul(2i64.checked_pow(right.try_into().ok()?)?),
            Self::ShiftRight => left.checked_shr(right.try_into().ok()?),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => left.checked_rem(right),
        }
    }
}
