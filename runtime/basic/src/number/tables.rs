//! Tables indexed by an `f64`'s sign and exponent. An addition's time takes two look-ups, and a check
//! of range one.

use super::timing::{aligning, normalising};
use super::{EXPONENT_OFFSET, Number};
use crate::cost::{Cost, Meter};

/// Fitting the weights changes them as it runs, and a web page must be small.
const HAS_TABLES: bool = !cfg!(any(feature = "refit", target_family = "wasm"));

/// The sign in a [head](Number::head).
const NEGATIVE: usize = 1 << 11;
const HEADS: usize = 1 << 12;
/// Two scales differ by at most 1150, so a greater difference of heads is from their signs.
const SIGN_THRESHOLD: i64 = 1400;

/// Adding this changes no sum but zero, which then has a scale that no operand has.
const TINY: Number = Number(f64::from_bits(700 << 52));

/// What the difference of two heads tells.
#[derive(Clone, Copy)]
struct Gap {
    /// The time without normalising. If the left operand is negative, it is short by that of two
    /// negative operands, which `falls` adds back.
    cost: u16,
    /// From the left operand's scale up to the larger, unless the left one is zero.
    rise: u8,
}

/// They are together, so that code needs one address for all.
struct Tables {
    gaps: [Gap; 2 * HEADS],
    /// By the left operand's head with its rise, less the sum's scale.
    falls: [u16; 2 * HEADS],
    is_ordinary: [bool; HEADS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        gaps: [Gap { cost: 0, rise: 0 }; 2 * HEADS],
        falls: [0; 2 * HEADS],
        is_ordinary: [false; HEADS],
    };
    let mut index = 0;
    while index < 2 * HEADS {
        tables.gaps[index] = gap(index as i64 - HEADS as i64);
        tables.falls[index] = fall(index as i64 - NEGATIVE as i64);
        let scale = (index % NEGATIVE) as u64;
        let exponent = scale.wrapping_sub(EXPONENT_OFFSET);
        tables.is_ordinary[index % HEADS] = matches!(exponent, 4..=251) || scale == TINY.scale();
        index += 1;
    }
    tables
};

const NEGATIVE_COST: i64 = Cost::NegativeOperand.fitted_weight() as i64;

const fn gap(difference: i64) -> Gap {
    let signs = (difference.abs() > SIGN_THRESHOLD) as i64 * difference.signum();
    let gap = difference - signs * NEGATIVE as i64;
    let shifts = aligning(gap.unsigned_abs()) * Cost::AlignmentShift.fitted_weight();
    Gap {
        cost: ((Cost::Add.fitted_weight() + shifts) as i64 - signs * NEGATIVE_COST) as u16,
        rise: if matches!(gap, -255..0) {
            -gap as u8
        } else {
            0
        },
    }
}

const fn fall(difference: i64) -> u16 {
    let sign = (difference > SIGN_THRESHOLD) as i64;
    let fall = match difference - sign * NEGATIVE as i64 {
        // Both operands are zero.
        fall if -fall == TINY.scale() as i64 => u64::MAX,
        ..0 => 0,
        fall => fall as u64,
    };
    let shifts = normalising(fall) * Cost::NormalisingShift.fitted_weight();
    (shifts as i64 + 2 * sign * NEGATIVE_COST) as u16
}

impl Number {
    /// The top twelve bits of the `f64`: its sign, and then its scale.
    #[inline(always)]
    pub(super) const fn head(self) -> usize {
        (self.0.to_bits() >> 52) as usize
    }

    /// Whether it is not zero, and is too far from the ends of the range for rounding to reach them.
    /// [`TINY`] counts too, which is far smaller than any product or quotient.
    #[inline(always)]
    pub(super) fn is_ordinary(self) -> bool {
        HAS_TABLES && TABLES.is_ordinary[self.head()]
    }
}

/// The time of an addition, and the bits that have cancelled. None unless `sum`, which is that of the
/// `f64`s, is zero or ordinary.
#[inline(always)]
pub fn look_up(left: Number, right: Number, sum: Number) -> Option<(Meter, u64)> {
    let sum = Number(sum.0 + TINY.0).abs();
    if !sum.is_ordinary() {
        return None;
    }
    let gap = TABLES.gaps[HEADS + left.head() - right.head()];
    let larger = left.head() + usize::from(gap.rise);
    let fall = TABLES.falls[NEGATIVE + larger - sum.head()];
    let cancelled = (larger % NEGATIVE).wrapping_sub(sum.head());
    Some((Meter::from(gap.cost) + Meter::from(fall), cancelled as u64))
}
