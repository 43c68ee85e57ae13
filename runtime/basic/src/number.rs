//! The ZX81's five-byte numbers, to the bit.
//!
//! Every one of them is also an `f64`, so that is how they are held. Each operation rounds as the
//! machine does and charges a [`Meter`](crate::cost::Meter) for the time that the machine takes.

mod addition;
mod arithmetic;
mod decimal;
mod functions;
mod stride;
mod tables;
#[cfg(test)]
mod tests;
mod timing;
mod typed;

pub use addition::Relation;
pub use decimal::{Digits, Printed};
pub use stride::Stride;

use crate::report::Fault;

const MANTISSA_BITS: u64 = 32;
/// The bits of an `f64`'s fraction that a 32-bit mantissa leaves empty.
const SPARE_BITS: u32 = 21;
const SPARE_MASK: u64 = (1 << SPARE_BITS) - 1;
/// Half of the mantissa's last place.
const HALF_PLACE: u64 = 1 << (SPARE_BITS - 1);
/// A fraction too small to carry into the mantissa.
const TIE_BREAKER: f64 = 1.0 / (1u64 << 40) as f64;
const SIGN: u64 = 1 << 63;
const EXPONENT_FIELD: u64 = 0x7FF << 52;
/// An `f64`'s exponent field, less the exponent byte of the same number.
const EXPONENT_OFFSET: u64 = 894;

/// Zero, or a sign, a 32-bit mantissa and an exponent byte from 1 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Number(f64);

impl Number {
    pub const ZERO: Self = Self(0.0);
    pub const HALF: Self = Self(0.5);
    pub const ONE: Self = Self(1.0);
    pub const TEN: Self = Self(10.0);
    pub const HALF_PI: Self = Self::nearest(std::f64::consts::FRAC_PI_2);
    pub const PI: Self = Self::nearest(std::f64::consts::PI);

    /// The bytes that a number takes in memory.
    pub const SIZE: u16 = 5;

    #[inline(always)]
    pub const fn from_bytes([exponent, a, b, c, d]: [u8; 5]) -> Self {
        Self::from_fields(exponent, u32::from_be_bytes([a, b, c, d]))
    }

    /// From the first byte, and the other four with the sign at their top.
    #[inline(always)]
    pub const fn from_fields(exponent: u8, mantissa: u32) -> Self {
        /// For each exponent byte, the bits that the number may have. Zeros in an array are too
        /// common for a branch to be predicted.
        static MASKS: [u64; 256] = {
            let (mut masks, mut exponent) = ([0; 256], u8::MAX);
            while exponent > 0 {
                masks[exponent as usize] = Number::from_parts(true, exponent, u32::MAX).0.to_bits();
                exponent -= 1;
            }
            masks
        };
        let spread = (mantissa as i32 as u64) << SPARE_BITS | EXPONENT_FIELD;
        Self(f64::from_bits(spread & MASKS[exponent as usize]))
    }

    #[inline(always)]
    pub const fn to_bytes(self) -> [u8; 5] {
        let bits = self.0.to_bits();
        let fraction = (bits >> SPARE_BITS) as u32 & (u32::MAX >> 1);
        let [a, b, c, d] = (((bits & SIGN) >> 32) as u32 | fraction).to_be_bytes();
        [self.exponent(), a, b, c, d]
    }

    /// The nearest number to `value`, which must be in range.
    #[inline(always)]
    pub const fn nearest(value: f64) -> Self {
        Self(f64::from_bits((value.to_bits() + HALF_PLACE) & !SPARE_MASK) + 0.0)
    }

    /// The same for any `value`. One that is too small gives 0, and one that is too big, nothing.
    pub fn checked(value: f64) -> Option<Self> {
        const SMALLEST: f64 = Number::from_fields(1, 0).0;
        const LARGEST: f64 = Number::from_fields(u8::MAX, u32::MAX >> 1).0;
        match value.abs() {
            ..SMALLEST => Some(Self::ZERO),
            ..=LARGEST => Some(Self::nearest(value)),
            _ => None,
        }
    }

    #[inline(always)]
    pub const fn to_f64(self) -> f64 {
        self.0
    }

    #[inline(always)]
    pub const fn is_zero(self) -> bool {
        self.0 == 0.0
    }

    #[inline(always)]
    pub const fn is_negative(self) -> bool {
        self.0 < 0.0
    }

    #[inline(always)]
    pub const fn is_positive(self) -> bool {
        self.0 > 0.0
    }

    /// The nearest whole number to the magnitude, if that fits in 16 bits.
    #[inline(always)]
    pub const fn rounded_magnitude(self) -> Option<u16> {
        let raised = self.0.abs() + 0.5;
        if raised < 65536.0 {
            Some(raised as u16)
        } else {
            None
        }
    }

    /// The value as an address, a subscript or a line number.
    #[inline(always)]
    pub const fn to_word(self) -> Result<u16, Fault> {
        // As bits, every negative number lies above every positive one.
        if self.0.to_bits() < 65535.5f64.to_bits() {
            Ok(self.to_whole() as u16)
        } else {
            Err(Fault::OutOfRange)
        }
    }

    /// The same with no check: where that fails, this is 0 or above any word.
    #[inline(always)]
    pub const fn to_whole(self) -> u64 {
        // Adding 2^52 leaves the integer in the low bits, and the bias settles ties upwards.
        const WHOLE: f64 = (1u64 << 52) as f64;
        let raised = self.0 * (1.0 + TIE_BREAKER) + WHOLE;
        raised.to_bits().wrapping_sub(WHOLE.to_bits())
    }

    /// The value as a character code or a column for TAB.
    #[inline]
    pub fn to_byte(self) -> Result<u8, Fault> {
        u8::try_from(self.to_word()?).map_err(|_| Fault::OutOfRange)
    }

    /// The value as AT and PLOT take it, with no regard to its sign.
    #[inline]
    pub fn to_coordinate(self) -> Result<u8, Fault> {
        self.abs().to_byte()
    }

    /// The byte that POKE stores.
    #[inline]
    pub fn to_poked_byte(self) -> Result<u8, Fault> {
        let byte = self.to_coordinate()?;
        Ok(if self.is_negative() {
            byte.wrapping_neg()
        } else {
            byte
        })
    }

    #[inline(always)]
    const fn from_parts(negative: bool, exponent: u8, mantissa: u32) -> Self {
        let fraction = (mantissa & (u32::MAX >> 1)) as u64;
        let exponent = exponent as u64 + EXPONENT_OFFSET;
        Self(f64::from_bits(
            (negative as u64) << 63 | exponent << 52 | fraction << SPARE_BITS,
        ))
    }

    /// The `f64`'s own exponent field.
    #[inline(always)]
    const fn scale(self) -> u64 {
        self.0.to_bits() << 1 >> 53
    }

    #[inline(always)]
    const fn exponent(self) -> u8 {
        self.scale().saturating_sub(EXPONENT_OFFSET) as u8
    }

    /// The 32 bits of a number that is not zero, with the leading one.
    #[inline(always)]
    const fn mantissa(self) -> u32 {
        (self.0.to_bits() >> SPARE_BITS) as u32 | 1 << 31
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            #[inline(always)]
            fn from(value: $integer) -> Self {
                Self(value.into())
            }
        }
    )*};
}

from_integers!(bool, u8, u16, i32);
