//! The four operations, comparison and INT.

use super::{EXPONENT_OFFSET, HALF_PLACE, Number, SIGN, SPARE_MASK, TIE_BREAKER};
use crate::cost::{Cost, Meter};
use crate::report::Fault;
use std::cmp::Ordering;

const MANTISSA_BITS: u64 = 32;
/// The values of an `f64`'s exponent field.
const SCALES: usize = 2048;

/// The shifts that align two operands, by the difference of their scales. One that would be shifted
/// right out is not shifted at all.
static ALIGNING: [u8; SCALES] = {
    let (mut shifts, mut gap) = ([0; SCALES], 1);
    while gap <= MANTISSA_BITS as usize {
        (shifts[gap], shifts[SCALES - gap]) = (gap as u8, gap as u8);
        gap += 1;
    }
    shifts
};

/// The shifts that normalise a sum, by how far its scale is below the larger operand's.
static NORMALISING: [u8; SCALES] = {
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
    pub const fn negated(self) -> Self {
        Self(0.0 - self.0)
    }

    #[inline(always)]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline]
    pub fn sgn(self) -> Self {
        Self::from(i32::from(self.is_positive()) - i32::from(self.is_negative()))
    }

    #[inline]
    pub const fn truncated(self) -> Self {
        const WHOLE_FROM: f64 = (1u64 << MANTISSA_BITS) as f64;
        if self.0.abs() < WHOLE_FROM {
            Self(self.0 as i64 as f64)
        } else {
            self
        }
    }

    #[inline]
    pub fn int(self, meter: &mut Meter) -> Self {
        meter.charge(Cost::Int);
        let truncated = self.truncated();
        if !self.is_negative() {
            return truncated;
        }
        meter.charge(Cost::NegativeInt);
        if truncated == self {
            self
        } else {
            Self(truncated.0 - 1.0)
        }
    }

    /// The machine rounds the smaller operand to the last place of the larger, adds exactly, and
    /// rounds again if that carried. Both roundings send a tie towards plus infinity.
    #[inline(always)]
    pub fn plus(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        let exact = Self(self.0 + other.0);
        self.charge_addition(other, exact, meter);
        if self.adds_exactly(other) {
            return Ok(exact);
        }
        let scale = self.scale().max(other.scale());
        let sum = Self(self.aligned_to(scale) + other.aligned_to(scale));
        let bits = sum.0.to_bits();
        let rounded = Self(f64::from_bits(
            (bits + HALF_PLACE - (bits >> 63)) & !SPARE_MASK,
        ));
        if rounded.has_exponent_byte() || bits == 0 {
            Ok(rounded)
        } else {
            rounded.out_of_range()
        }
    }

    #[inline(always)]
    pub fn minus(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        if other.is_zero() {
            Ok(self)
        } else {
            self.plus(Self(-other.0), meter)
        }
    }

    /// The exact product, rounded with a tie going away from zero.
    #[inline(always)]
    pub fn times(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        let product = self.0 * other.0;
        if product == 0.0 {
            meter.charge(Cost::MultiplyZero);
            return Ok(Self::ZERO);
        }
        meter.charge(Cost::Multiply);
        let multiplier_bits = MANTISSA_BITS as u32 - self.mantissa().trailing_zeros();
        meter.charge_each(Cost::MultiplierBit, multiplier_bits as usize);

        let raised = product.to_bits() + HALF_PLACE;
        let rounded = Self(f64::from_bits(raised & !SPARE_MASK));
        // What looks like a tie may have been made one by the `f64`'s own rounding.
        let is_tie = raised & SPARE_MASK == 0;
        let is_ordinary = rounded.scale().wrapping_sub(EXPONENT_OFFSET + 2) < 254;
        if is_ordinary && !is_tie {
            Ok(rounded)
        } else {
            self.long_product(other)
        }
    }

    /// The machine finds 33 bits of the quotient. When the first is zero, none is left to round by.
    #[inline]
    pub fn over(self, divisor: Self, meter: &mut Meter) -> Result<Self, Fault> {
        if divisor.is_zero() {
            return Err(Fault::Overflow);
        }
        if self.is_zero() {
            meter.charge(Cost::MultiplyZero);
            return Ok(self);
        }
        let quotient = (u64::from(self.mantissa()) << 32) / u64::from(divisor.mantissa());
        meter.charge(Cost::Divide);
        meter.charge_each(Cost::QuotientZero, quotient.trailing_zeros() as usize);
        let exponent = self.scale() as i32 - divisor.scale() as i32 + 129;
        Self::normalised(self.signs_differ(divisor), exponent, quotient << 31)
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
        let are_neighbours = (self.0.to_bits() ^ other.0.to_bits()) >> 52 != 0
            && exact.scale() + MANTISSA_BITS - 2 < other.scale();
        if are_neighbours || !other.is_moderate() {
            return self.plus_slowly(negated, meter);
        }
        self.charge_addition(negated, exact, meter);
        Ok(exact)
    }

    #[cold]
    fn plus_slowly(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        self.plus(other, meter)
    }

    /// So far from both ends of the range that adding it takes no number beyond them.
    #[inline(always)]
    const fn is_moderate(self) -> bool {
        self.scale().wrapping_sub(EXPONENT_OFFSET + 64) < 128
    }

    /// True of small whole numbers: short mantissas that lie close enough to fit in one.
    #[inline(always)]
    const fn adds_exactly(self, other: Self) -> bool {
        const SHORT: u64 = 16;
        let long_bits = (self.0.to_bits() | other.0.to_bits()) & (((SPARE_MASK + 1) << SHORT) - 1);
        let gap = self
            .scale()
            .wrapping_sub(other.scale())
            .wrapping_add(SHORT - 1);
        long_bits == 0 && gap < 2 * SHORT - 1 && other.is_moderate()
    }

    /// The remainder and the whole quotient.
    pub fn modulo(self, divisor: Self, meter: &mut Meter) -> Result<(Self, Self), Fault> {
        let quotient = self.over(divisor, meter)?.int(meter);
        let remainder = self.minus(divisor.times(quotient, meter)?, meter)?;
        Ok((remainder, quotient))
    }

    /// Rounded to the last place of a number whose exponent field is `scale`.
    #[inline(always)]
    fn aligned_to(self, scale: u64) -> f64 {
        // The `f64`'s last place at this size is the one wanted, so adding it rounds.
        let rounder = f64::from_bits((scale + 52 - (MANTISSA_BITS - 1)) << 52 | 1 << 51);
        // This step towards plus infinity is far below the mantissa, and only settles ties.
        let nudged = self.0 + self.0.abs() * TIE_BREAKER;
        (nudged + rounder) - rounder
    }

    /// The machine shifts a bit at a time, both to align the operands and to normalise the sum.
    #[inline(always)]
    fn charge_addition(self, other: Self, sum: Self, meter: &mut Meter) {
        // With the floor, a sum of two zeros counts as cancelled, as it does on the machine.
        let larger = self.scale().max(other.scale()).max(MANTISSA_BITS);
        let negatives = (self.0.to_bits() >> 63) + (other.0.to_bits() >> 63);
        let shifts = |table: &[u8; SCALES], from: u64, to: u64| {
            table[from.wrapping_sub(to) as usize % SCALES].into()
        };
        meter.charge(Cost::Add);
        meter.charge_each(Cost::NegativeOperand, negatives as usize);
        meter.charge_each(
            Cost::AlignmentShift,
            shifts(&ALIGNING, self.scale(), other.scale()),
        );
        meter.charge_each(
            Cost::NormalisingShift,
            shifts(&NORMALISING, larger, sum.scale()),
        );
    }

    #[inline(always)]
    const fn has_exponent_byte(self) -> bool {
        self.scale().wrapping_sub(EXPONENT_OFFSET + 1) < 255
    }

    const fn signs_differ(self, other: Self) -> bool {
        (self.0.to_bits() ^ other.0.to_bits()) & SIGN != 0
    }

    #[cold]
    fn out_of_range(self) -> Result<Self, Fault> {
        let exponent = self.scale() as i32 - EXPONENT_OFFSET as i32;
        Self::normalised(
            self.is_negative(),
            exponent,
            u64::from(self.mantissa()) << 32,
        )
    }

    #[cold]
    fn long_product(self, other: Self) -> Result<Self, Fault> {
        let exponent = i32::from(self.exponent()) + i32::from(other.exponent()) - 128;
        let product = u64::from(self.mantissa()) * u64::from(other.mantissa());
        Self::normalised(self.signs_differ(other), exponent, product)
    }

    /// Rounds a fraction that has at most one leading zero.
    #[inline]
    fn normalised(negative: bool, exponent: i32, fraction: u64) -> Result<Self, Fault> {
        let shift = (!fraction >> 63) as i32;
        let (exponent, fraction) = (exponent - shift, fraction << shift);
        let mantissa = ((fraction >> 31) + 1) >> 1;
        match exponent {
            ..0 => Ok(Self::ZERO),
            // A result that only just underflows becomes the smallest number.
            0 => Ok(Self::from_parts(negative, 1, 0)),
            _ => match u8::try_from(exponent + (mantissa >> 32) as i32) {
                Ok(exponent) => Ok(Self::from_parts(negative, exponent, mantissa as u32)),
                Err(_) => Err(Fault::Overflow),
            },
        }
    }
}
