//! NEXT's addition and comparison as one step.
//!
//! While a loop's value is short, positive, no smaller than its step and within its limit, each count
//! of shifts is a difference of two scales. So the time is a linear function of three of them.

use super::addition::is_short;
use super::{MANTISSA_BITS, Number};
use crate::cost::{Cost, Meter};

/// What FOR can work out for NEXT.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    step: f64,
    /// How far a value is within the limit is `value * slope + bound`.
    slope: f64,
    bound: f64,
    /// The values that suit, as bits.
    lowest: u64,
    span: u64,
    /// The scale that takes the same time to normalise as zero does.
    scale_of_zero: u64,
    /// The time is this, and so much for the scale of the value and that of the sum. They wrap.
    base: Meter,
    per_value: Meter,
    per_sum: Meter,
}

impl Stride {
    /// One that never advances.
    pub const NONE: Self = Self {
        step: 0.0,
        slope: 0.0,
        bound: 0.0,
        lowest: 0,
        span: 0,
        scale_of_zero: 0,
        base: 0,
        per_value: 0,
        per_sum: 0,
    };

    /// [`NONE`](Self::NONE) if these do not suit.
    #[inline]
    pub fn new(step: Number, limit: Number) -> Self {
        /// No sum or difference of short numbers of these sizes is out of range.
        const SIZES: std::ops::Range<f64> = 1e-20..1e20;
        /// Beyond this ratio an operand may be shifted right out, which takes no time.
        const WIDEST: f64 = (1u64 << (MANTISSA_BITS - 1)) as f64;
        let suits = |own: Number| is_short(own.0.to_bits()) && SIZES.contains(&own.0);
        let (size, is_down_to_zero) = (step.abs(), step.is_negative() && limit.is_zero());
        if !suits(size) || !suits(limit) && !is_down_to_zero {
            return Self::NONE;
        }
        let [add, negative, align, normalise] = [
            Cost::Add.weight(),
            Cost::NegativeOperand.weight(),
            Cost::AlignmentShift.weight(),
            Cost::NormalisingShift.weight(),
        ];
        let (scale, mut highest) = (limit.scale(), size.0 * WIDEST);
        let mut stride = Self {
            step: step.0,
            slope: 1.0,
            bound: -limit.0,
            lowest: size.0.to_bits(),
            span: 0,
            scale_of_zero: scale.saturating_sub(MANTISSA_BITS),
            base: (2 * (add + negative)).wrapping_sub(align * size.scale()),
            per_value: align + normalise,
            per_sum: 0,
        };
        if is_down_to_zero {
            // Zero itself is left out, since the machine compares with it without subtracting.
            stride.bound = -f64::MIN_POSITIVE;
        } else if step.is_negative() {
            highest = highest.min(limit.0 * WIDEST);
            (stride.base, stride.per_sum) = (stride.base.wrapping_sub(align * scale), align);
        } else {
            highest = if limit.0 < highest { highest } else { 0.0 };
            (stride.slope, stride.bound) = (-1.0, limit.0);
            stride.base = (stride.base).wrapping_add((align + normalise) * scale - negative);
            (stride.per_value, stride.per_sum) = (align, align.wrapping_neg());
        }
        stride.span = highest.to_bits().saturating_sub(stride.lowest);
        stride
    }

    /// What NEXT makes of `value`, if that suits and the loop goes round again.
    #[inline(always)]
    pub fn advance(&self, value: Number, meter: &mut Meter) -> Option<Number> {
        let sum = value.0 + self.step;
        let within = (sum * self.slope + self.bound).to_bits();
        let (value, sum_bits) = (value.0.to_bits(), sum.to_bits());
        if value.wrapping_sub(self.lowest) >= self.span || !is_short(value | sum_bits) {
            return None;
        }
        if (within as i64) < 0 {
            return None;
        }
        let cancelled_to = (within >> 52).max(self.scale_of_zero);
        let time = (self.base)
            .wrapping_add(self.per_value.wrapping_mul(value >> 52))
            .wrapping_add(self.per_sum.wrapping_mul(sum_bits >> 52))
            .wrapping_sub(Cost::NormalisingShift.weight() * cancelled_to);
        *meter += time;
        Some(Number(sum))
    }
}
