//! Addition, subtraction and comparison.
//!
//! Each has a quick path for operands that need no rounding, which gives the same bits and charges
//! the same time as the general one.

use super::{EXPONENT_OFFSET, HALF_PLACE, MANTISSA_BITS, Number, SPARE_MASK, TIE_BREAKER};
use crate::cost::{Charge, Cost, Meter};
use crate::report::Fault;
use std::cmp::Ordering;
use std::ops::Range;

/// These bits are clear in a short number, such as a whole one below 16 million.
const LONG_BITS: u64 = SPARE_MASK << 8 | 0xFF;
const EXPONENT_FIELD: u64 = 0x7FF << 52;
/// The values of an `f64`'s exponent field.
const SCALES: usize = 2048;

/// The shifts that align two operands, by the difference of their scales. One that would be shifted
/// right out is not shifted at all.
const ALIGNING: &[u8; SCALES] = &{
    let (mut shifts, mut gap) = ([0; SCALES], 1);
    while gap <= MANTISSA_BITS as usize {
        (shifts[gap], shifts[SCALES - gap]) = (gap as u8, gap as u8);
        gap += 1;
    }
    shifts
};

/// The shifts that normalise a sum, by how far its scale is below the larger operand's.
const NORMALISING: &[u8; SCALES] = &{
    let (mut shifts, mut fall) = ([MANTISSA_BITS as u8; SCALES], 0);
    while fall < MANTISSA_BITS as usize {
        shifts[fall] = fall as u8;
        fall += 1;
    }
    // A carry.
    shifts[SCALES - 1] = 0;
    shifts
};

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
        let (exact, larger) = (Self(self.0 + other.0), self.larger_scale(other));
        self.charge_addition(other, exact, meter);
        if is_short(self.0.to_bits() | other.0.to_bits() | exact.0.to_bits()) && is_moderate(larger)
        {
            return Ok(exact);
        }
        self.rounded_sum(other).unless_overflowed()
    }

    /// The same where the operands are seldom short, and a call would hold up a long chain of sums.
    #[inline(always)]
    pub(super) fn plus_in_line(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        self.charge_addition(other, Self(self.0 + other.0), meter);
        self.round_sum(other).unless_overflowed()
    }

    #[inline(always)]
    fn unless_overflowed(self) -> Result<Self, Fault> {
        if self.0.is_nan() {
            Err(Fault::Overflow)
        } else {
            Ok(self)
        }
    }

    #[inline(never)]
    fn rounded_sum(self, other: Self) -> Self {
        self.round_sum(other)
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
    /// rounds again if that carried. Both roundings send a tie towards plus infinity. An overflow
    /// gives NaN, since a `Result` would come back through memory.
    #[inline(always)]
    pub(super) fn round_sum(self, other: Self) -> Self {
        let (size, other_size) = (self.0.abs(), other.0.abs());
        let larger = if size > other_size { size } else { other_size };
        // The `f64`'s last place at this size is the one wanted, so adding it rounds.
        let rounder = f64::from_bits(larger.to_bits() & EXPONENT_FIELD) * f64::from(3 << 20);
        // The step towards plus infinity is far below the mantissa, and only settles ties.
        let aligned = |value: f64, size: f64| (value + size * TIE_BREAKER + rounder) - rounder;
        let bits = (aligned(self.0, size) + aligned(other.0, other_size)).to_bits();
        let rounded = Self(f64::from_bits(
            (bits + HALF_PLACE - (bits >> 63)) & !SPARE_MASK,
        ));
        let has_exponent_byte = rounded.scale().wrapping_sub(EXPONENT_OFFSET + 1) < 255;
        if has_exponent_byte || bits == 0 {
            rounded
        } else {
            rounded.out_of_range().unwrap_or(Self(f64::NAN))
        }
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
        self.charge_addition(negated, exact, meter);
        let larger = self.larger_scale(other);
        let cancelled = larger.wrapping_sub(exact.scale());
        let are_neighbours = cancelled.wrapping_sub(MANTISSA_BITS - 2) < MANTISSA_BITS;
        if !are_neighbours && is_moderate(larger) {
            return Ok(exact);
        }
        self.rounded_sum(negated).unless_overflowed()
    }

    /// Whether a loop with this step and limit can use [`counted`](Self::counted).
    #[inline(always)]
    pub fn counts_to(self, limit: Self) -> bool {
        let is_simple = |number: Self| is_short(number.0.to_bits()) && is_moderate(number.scale());
        is_simple(self)
            && (is_simple(limit) && limit.is_positive() || limit.is_zero() && self.is_negative())
    }

    /// What NEXT makes of this value and whether that is past `limit`, if both values are positive
    /// and short. With the signs known, much of the work of adding and comparing falls away.
    #[inline(always)]
    pub fn counted(self, step: Self, limit: Self, meter: &mut Meter) -> Option<(Self, bool)> {
        let sum = Self(self.0 + step.0);
        // Here a sign makes a scale immoderate.
        let scale = |number: Self| number.0.to_bits() >> 52;
        let is_simple = scale(self) < MODERATE.end && is_moderate(scale(sum));
        if !is_short(self.0.to_bits() | sum.0.to_bits()) || !is_simple {
            return None;
        }
        let aligning =
            shifts(ALIGNING, scale(self), scale(step)) + shifts(ALIGNING, scale(sum), scale(limit));
        let normalising = shifts(
            NORMALISING,
            scale(sum).max(scale(limit)),
            scale(Self(sum.0 - limit.0)),
        );
        meter.charge_each(Cost::Add, 2);
        meter.charge(Cost::NegativeOperand);
        meter.charge_each(Cost::AlignmentShift, aligning);
        meter.charge_each(Cost::NormalisingShift, normalising);
        if !step.is_negative() {
            return Some((sum, sum > limit));
        }
        meter.charge(Cost::NegativeOperand);
        meter.charge_each(
            Cost::NormalisingShift,
            shifts(NORMALISING, scale(self), scale(sum)),
        );
        Some((sum, sum < limit))
    }

    /// With the floor, a sum of two zeros counts as cancelled, as it does on the machine.
    #[inline(always)]
    fn larger_scale(self, other: Self) -> u64 {
        self.scale().max(other.scale()).max(MANTISSA_BITS)
    }

    /// The machine shifts a bit at a time, both to align the operands and to normalise the sum.
    #[inline(always)]
    fn charge_addition(self, other: Self, sum: Self, meter: &mut Meter) {
        let negatives = (self.0.to_bits() >> 63) + (other.0.to_bits() >> 63);
        let normalising = shifts(NORMALISING, self.larger_scale(other), sum.scale());
        meter.charge(Cost::Add);
        meter.charge_each(Cost::NegativeOperand, negatives as usize);
        meter.charge_each(
            Cost::AlignmentShift,
            shifts(ALIGNING, self.scale(), other.scale()),
        );
        meter.charge_each(Cost::NormalisingShift, normalising);
    }
}

/// The scales that are so far from both ends of the range that no sum goes beyond them.
const MODERATE: Range<u64> = EXPONENT_OFFSET + 64..EXPONENT_OFFSET + 192;

#[inline(always)]
fn is_moderate(scale: u64) -> bool {
    MODERATE.contains(&scale)
}

#[inline(always)]
fn is_short(bits: u64) -> bool {
    bits & LONG_BITS == 0
}

#[inline(always)]
fn shifts(table: &[u8; SCALES], from: u64, to: u64) -> usize {
    table[from.wrapping_sub(to) as usize % SCALES].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Often short, and often near the last in size or in value.
    fn numbers() -> impl Iterator<Item = Number> {
        let (mut random, mut last) = (fastrand::Rng::with_seed(81), Number::ONE);
        std::iter::repeat_with(move || {
            let exponent = match random.u8(..8) {
                0 => random.u8(..),
                1 => random.u8(120..150),
                _ => last.exponent().saturating_add_signed(random.i8(-2..=2)),
            };
            let mantissa = match random.u8(..4) {
                0 => last.mantissa().wrapping_add_signed(random.i32(-2..=2)),
                1 => random.choice([0, u32::MAX]).unwrap(),
                _ => random.u32(..) & u32::MAX << random.u32(..32),
            };
            let [a, b, c, d] = (mantissa & u32::MAX >> 1).to_be_bytes();
            last = Number::from_bytes([exponent, a | u8::from(random.u8(..3) == 0) << 7, b, c, d]);
            last
        })
    }

    #[test]
    fn the_quick_paths_agree_with_the_general_one() {
        let (numbers, mut counted) = (Vec::from_iter(numbers().take(300_000)), 0);
        for three in numbers.windows(3) {
            let (value, step, limit) = (three[0], three[1], three[2]);
            let [mut meter, mut quick] = [Meter::default(); 2];
            let sum = value.plus(step, &mut meter).ok();
            assert_eq!(
                sum,
                Some(value.rounded_sum(step)).filter(|sum| !sum.0.is_nan())
            );
            let sign = value.sign_of_difference(step, &mut Meter::default());
            assert_eq!(
                sign.map(Number::sgn),
                value.minus(step, &mut Meter::default()).map(Number::sgn)
            );
            if step.counts_to(limit)
                && let Some((next, is_past)) = value.counted(step, limit, &mut quick)
            {
                assert_eq!(Some(next), sum);
                let (high, low) = if step.is_negative() {
                    (limit, next)
                } else {
                    (next, limit)
                };
                assert_eq!(Ok(is_past), high.is(Relation::Greater, low, &mut meter));
                assert_eq!(quick, meter);
                counted += 1;
            }
        }
        assert!(counted > 1000, "{counted}");
    }
}
