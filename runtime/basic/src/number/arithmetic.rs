//! Signs, INT, multiplication and division.

use super::{EXPONENT_OFFSET, HALF_PLACE, MANTISSA_BITS, Number, SIGN, SPARE_BITS, SPARE_MASK};
use crate::cost::{Charge, Cost, Meter};
use crate::report::Fault;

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

    /// The exact product, rounded with a tie going away from zero.
    #[inline(always)]
    pub fn times(self, other: Self, meter: &mut Meter) -> Result<Self, Fault> {
        let product = self.0 * other.0;
        let raised = product.to_bits() + HALF_PLACE;
        let rounded = Self(f64::from_bits(raised & !SPARE_MASK));
        // What looks like a tie may have been made one by the `f64`'s own rounding.
        let is_tie = raised & SPARE_MASK == 0;
        // In this order, the usual product is not tested for zero.
        if rounded.is_ordinary() && !is_tie {
            self.charge_as_multiplier(meter);
            return Ok(rounded);
        }
        if product == 0.0 {
            meter.charge(Cost::MultiplyZero);
            return Ok(Self::ZERO);
        }
        self.charge_as_multiplier(meter);
        self.long_product(other)
    }

    /// The machine stops at the multiplier's last one, which may be the `f64`'s hidden bit.
    #[inline(always)]
    fn charge_as_multiplier(self, meter: &mut Meter) {
        let zeros = (self.0.to_bits() | 1 << 52).trailing_zeros();
        meter.charge(Cost::Multiply);
        meter.charge_each(Cost::MultiplierBit, f64::MANTISSA_DIGITS as usize);
        *meter -= Cost::MultiplierBit.weight() * u64::from(zeros);
    }

    /// The machine finds 33 bits of the quotient. When the first is zero, none is left to round by.
    #[inline(always)]
    pub fn over(self, divisor: Self, meter: &mut Meter) -> Result<Self, Fault> {
        if divisor.is_zero() {
            return Err(Fault::Overflow);
        }
        if self.is_zero() {
            meter.charge(Cost::MultiplyZero);
            return Ok(self);
        }
        let bits = self.quotient_bits(divisor);
        meter.charge(Cost::Divide);
        meter.charge_each(Cost::QuotientZero, bits.trailing_zeros() as usize);
        // The difference of two heads has the sign and the scale of their quotient, less the
        // bias. The mantissa's leading one, and any carry, then add to that scale.
        let first = bits >> MANTISSA_BITS;
        let head = (self.head() as u64).wrapping_sub(divisor.head() as u64);
        let head = head.wrapping_add(Self::ONE.scale() - 2 + first);
        let mantissa = (bits + first) >> first;
        let quotient = Self(f64::from_bits((head << 52) + (mantissa << SPARE_BITS)));
        match quotient.is_ordinary() {
            true => Ok(quotient),
            false => self.extreme_quotient(divisor),
        }
    }

    #[cold]
    fn extreme_quotient(self, divisor: Self) -> Result<Self, Fault> {
        self.quotient(divisor)
    }

    #[inline(always)]
    const fn quotient_bits(self, divisor: Self) -> u64 {
        ((self.mantissa() as u64) << 32) / divisor.mantissa() as u64
    }

    /// The same for operands that are not zero, with no charge.
    #[inline(always)]
    pub(super) const fn quotient(self, divisor: Self) -> Result<Self, Fault> {
        let exponent = self.scale() as i32 - divisor.scale() as i32 + 129;
        let fraction = self.quotient_bits(divisor) << 31;
        Self::normalised(self.signs_differ(divisor), exponent, fraction)
    }

    /// The remainder and the whole quotient.
    pub fn modulo(self, divisor: Self, meter: &mut Meter) -> Result<(Self, Self), Fault> {
        let quotient = self.over(divisor, meter)?.int(meter);
        let remainder = self.minus(divisor.times(quotient, meter)?, meter)?;
        Ok((remainder, quotient))
    }

    const fn signs_differ(self, other: Self) -> bool {
        (self.0.to_bits() ^ other.0.to_bits()) & SIGN != 0
    }

    #[cold]
    pub(super) fn out_of_range(self) -> Result<Self, Fault> {
        let exponent = self.scale() as i32 - EXPONENT_OFFSET as i32;
        Self::normalised(
            self.is_negative(),
            exponent,
            u64::from(self.mantissa()) << 32,
        )
    }

    #[cold]
    pub(super) fn long_product(self, other: Self) -> Result<Self, Fault> {
        let exponent = i32::from(self.exponent()) + i32::from(other.exponent()) - 128;
        let product = u64::from(self.mantissa()) * u64::from(other.mantissa());
        Self::normalised(self.signs_differ(other), exponent, product)
    }

    /// Rounds a fraction that has at most one leading zero.
    #[inline]
    const fn normalised(negative: bool, exponent: i32, fraction: u64) -> Result<Self, Fault> {
        let shift = (!fraction >> 63) as i32;
        let (exponent, fraction) = (exponent - shift, fraction << shift);
        let mantissa = ((fraction >> 31) + 1) >> 1;
        match exponent {
            ..0 => Ok(Self::ZERO),
            // A result that only just underflows becomes the smallest number.
            0 => Ok(Self::from_parts(negative, 1, 0)),
            _ => match exponent + (mantissa >> 32) as i32 {
                exponent @ ..=255 => {
                    Ok(Self::from_parts(negative, exponent as u8, mantissa as u32))
                }
                _ => Err(Fault::Overflow),
            },
        }
    }
}
