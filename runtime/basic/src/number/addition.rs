//! Addition, subtraction and comparison.
//!
//! Each has a quick path for operands that need no rounding, which gives the same bits and charges
//! the same time as the general one.

use super::{EXPONENT_FIELD, EXPONENT_OFFSET, HALF_PLACE, MANTISSA_BITS};
use super::{Number, SPARE_MASK, TIE_BREAKER, tables, timing};
use crate::cost::Meter;
use crate::report::Fault;
use std::cmp::Ordering;

/// These bits are clear in a short number, such as a whole one below 16 million.
const LONG_BITS: u64 = SPARE_MASK << 8 | 0xFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
}

impl Relation {
    #[inline(always)]
    pub const fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::Greater => order.is_gt(),
            Self::AtMost => order.is_le(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Number {
    #[inline(always)]
    pub fn plus(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        let exact = Self(self.0 + other.0);
        let Some((time, _)) = tables::look_up(self, other, exact) else {
            return self.plus_slowly(other, meter);
        };
        *meter += time;
        match is_short(self.0.to_bits() | other.0.to_bits() | exact.0.to_bits()) {
            true => Ok(exact),
            false => Ok(self.round_sum(other)),
        }
    }

    #[inline(always)]
    pub(super) fn plus_slowly(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        let (sum, time) = self.any_sum(other);
        *meter += time;
        match sum.0.is_nan() {
            true => Err(Fault::Overflow),
            false => Ok(sum),
        }
    }

    /// The general case, and its time. An overflow gives NaN, since a `Result` would come back
    /// through memory.
    #[cold]
    #[inline(never)]
    fn any_sum(self, other: Self) -> (Self, Meter) {
        let mut sum = self.round_sum(other);
        let has_exponent_byte = sum.scale().wrapping_sub(EXPONENT_OFFSET + 1) < 255;
        if !has_exponent_byte && !sum.is_zero() {
            sum = sum.out_of_range().unwrap_or(Self(f64::NAN));
        }
        (
            sum,
            timing::addition_time(self, other, Self(self.0 + other.0)),
        )
    }

    #[inline(always)]
    pub fn minus(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        if other.is_zero() {
            Ok(self)
        } else {
            self.plus(Self(-other.0), meter)
        }
    }

    /// The machine rounds the smaller operand to the last place of the larger, adds exactly, and
    /// rounds again if that carried. Both roundings send a tie towards plus infinity.
    #[inline(always)]
    pub(super) fn round_sum(self, other: Self) -> Self {
        let (size, other_size) = (self.0.abs(), other.0.abs());
        let larger = if size > other_size { size } else { other_size };
        let larger = f64::from_bits(larger.to_bits() & EXPONENT_FIELD);
        // The `f64`'s last place at this size is the one wanted, so adding it or taking it rounds.
        let rounder = larger * f64::from(3 << 20);
        // The step towards plus infinity is far below the mantissa, and only settles ties.
        let raised = self.0 + size * TIE_BREAKER + rounder;
        let sum = Self(raised + (other.0 + other_size * TIE_BREAKER - rounder));
        let bits = sum.0.to_bits();
        if bits & SPARE_MASK == 0 {
            return sum;
        }
        // As a branch, this does not hold up a chain of sums.
        cold_path();
        Self(f64::from_bits(
            (bits + HALF_PLACE - (bits >> 63)) & !SPARE_MASK,
        ))
    }

    /// The machine compares by subtracting, so the order of the operands can matter.
    #[inline(always)]
    pub fn is(self, relation: Relation, other: Self, meter: &mut Meter) -> Result<bool, Fault> {
        let (left, right) = match relation {
            Relation::Less | Relation::AtLeast => (other, self),
            _ => (self, other),
        };
        let difference = left.sign_of_difference(right, meter)?;
        Ok(match relation {
            Relation::Equal => difference.is_zero(),
            Relation::Unequal => !difference.is_zero(),
            Relation::Greater | Relation::Less => difference.is_positive(),
            Relation::AtMost | Relation::AtLeast => !difference.is_positive(),
        })
    }

    /// Something with the sign of `self - other`. Rounding can change that only if they are
    /// neighbours, or at the ends of the range.
    #[inline(always)]
    fn sign_of_difference(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        if other.is_zero() {
            return Ok(self);
        }
        let (negated, exact) = (Self(-other.0), Self(self.0 - other.0));
        let are_neighbours =
            |cancelled: u64| cancelled.wrapping_sub(MANTISSA_BITS - 2) < MANTISSA_BITS;
        if let Some((time, cancelled)) = tables::look_up(self, negated, exact)
            && !are_neighbours(cancelled)
        {
            *meter += time;
            return Ok(exact);
        }
        self.plus_slowly(negated, meter)
    }
}

#[cold]
#[inline(always)]
fn cold_path() {}

#[inline(always)]
pub(super) fn is_short(bits: u64) -> bool {
    bits & LONG_BITS == 0
}
