//! Each quick path gives the bits and the time of the general one.

use super::{Number, Relation, Stride};
use crate::cost::Meter;

/// Often short, and often near the last in size or in value.
fn numbers() -> Vec<Number> {
    let (mut random, mut last) = (fastrand::Rng::with_seed(81), Number::ONE);
    let numbers = std::iter::repeat_with(move || {
        let exponent = match random.u8(..16) {
            0 => random.choice([0, 0, 1, 5, 250, 255]).unwrap(),
            1 => random.u8(..),
            2..5 => random.u8(120..150),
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
    });
    numbers.take(300_000).collect()
}

fn timed<T>(work: impl FnOnce(&mut Meter) -> T) -> (T, Meter) {
    let mut meter = Meter::default();
    (work(&mut meter), meter)
}

#[test]
fn sums_and_comparisons() {
    for pair in numbers().windows(2) {
        let (left, right) = (pair[0], pair[1]);
        let sum = timed(|meter| left.plus(right, meter));
        assert_eq!(sum, timed(|meter| left.plus_slowly(right, meter)));
        assert_eq!(
            timed(|meter| left.is(Relation::Greater, right, meter)),
            timed(|meter| left.minus(right, meter).map(Number::is_positive)),
        );
    }
}

#[test]
fn products_and_quotients() {
    for pair in numbers().windows(2) {
        let (left, right, meter) = (pair[0], pair[1], &mut Meter::default());
        if !left.is_zero() && !right.is_zero() {
            assert_eq!(left.times(right, meter), left.long_product(right));
            assert_eq!(left.over(right, meter), left.quotient(right));
        }
    }
}

#[test]
fn strides() {
    let mut advanced = 0;
    let whole =
        (0..1 << 15).map(|bits| [bits % 32, bits / 32 % 32 - 16, bits >> 10].map(Number::from));
    let numbers = numbers();
    let any = numbers
        .windows(3)
        .map(|three| [three[0], three[1], three[2]]);
    for [value, step, limit] in whole.chain(any) {
        let (Some(next), time) = timed(|meter| Stride::new(step, limit).advance(value, meter))
        else {
            continue;
        };
        let (high, low) = match step.is_negative() {
            true => (limit, next),
            false => (next, limit),
        };
        let general = timed(|meter| {
            (
                value.plus(step, meter),
                high.is(Relation::Greater, low, meter),
            )
        });
        assert_eq!(general, ((Ok(next), Ok(false)), time));
        advanced += 1;
    }
    assert!(advanced > 5000, "{advanced}");
}
