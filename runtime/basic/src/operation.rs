//! The meaning of each operator and function that needs nothing but its operands.

use crate::cost::Meter;
use crate::number::Number;
use crate::report::Fault;
use crate::syntax::{Binary, Unary};

impl Unary {
    /// The result, or `None` for the functions that need a machine.
    #[inline(always)]
    pub fn apply(self, operand: Number, meter: &mut Meter) -> Option<Result<Number, Fault>> {
        Some(match self {
            Self::Negate => Ok(operand.negated()),
            Self::Not => Ok(operand.is_zero().into()),
            Self::Sin => operand.sin(meter),
            Self::Cos => operand.cos(meter),
            Self::Tan => operand.tan(meter),
            Self::Asn => operand.asn(meter),
            Self::Acs => operand.acs(meter),
            Self::Atn => operand.atn(meter),
            Self::Ln => operand.ln(meter),
            Self::Exp => operand.exp(meter),
            Self::Int => Ok(operand.int(meter)),
            Self::Sqr => operand.sqr(meter),
            Self::Sgn => Ok(operand.sgn()),
            Self::Abs => Ok(operand.abs()),
            Self::Peek | Self::Usr => return None,
        })
    }
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, left: Number, right: Number, meter: &mut Meter) -> Result<Number, Fault> {
        match self {
            Self::Add => left.plus(right, meter),
            Self::Subtract => left.minus(right, meter),
            Self::Multiply => left.times(right, meter),
            Self::Divide => left.over(right, meter),
            Self::Power => left.power(right, meter),
            Self::And => Ok(if right.is_zero() { Number::ZERO } else { left }),
            Self::Or => Ok(if right.is_zero() { left } else { Number::ONE }),
            Self::Compare(relation) => Ok(left.is(relation, right, meter)?.into()),
        }
    }
}
