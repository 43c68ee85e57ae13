//! How long the machine takes to add. It shifts a bit at a time, both to align the operands and to
//! normalise the sum, so the time depends only on signs and exponents.

use super::{MANTISSA_BITS, Number};
use crate::cost::{Charge, Cost, Meter};

/// The shifts that align operands whose exponents differ by `gap`. Beyond 32 the smaller is dropped,
/// at no cost.
pub const fn aligning(gap: u64) -> u64 {
    if gap <= MANTISSA_BITS { gap } else { 0 }
}

/// `fall` is how far the sum's scale is below the larger operand's.
pub const fn normalising(fall: u64) -> u64 {
    if fall < MANTISSA_BITS {
        fall
    } else {
        MANTISSA_BITS
    }
}

/// The time for any operands. `sum` is that of the `f64`s.
pub fn addition_time(left: Number, right: Number, sum: Number) -> Meter {
    let fall = match sum.is_zero() {
        true => MANTISSA_BITS,
        false => left.scale().max(right.scale()).saturating_sub(sum.scale()),
    };
    let gap = left.scale().abs_diff(right.scale());
    let negatives = usize::from(left.is_negative()) + usize::from(right.is_negative());
    let mut meter = Meter::default();
    meter.charge(Cost::Add);
    meter.charge_each(Cost::NegativeOperand, negatives);
    meter.charge_each(Cost::AlignmentShift, aligning(gap) as usize);
    meter.charge_each(Cost::NormalisingShift, normalising(fall) as usize);
    meter
}
