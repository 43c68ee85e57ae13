//! A literal of translated code, with the errors that the machine makes in reading its digits.
//!
//! [`Digits`](super::Digits) does the same from text. This has no loop, meter or fault, so that the
//! compiler reduces it to a constant.

use super::Number;

const MOST_PLACES: usize = 10;

/// What a 1 in each place after the point is worth. Each is the one before, divided by ten.
const PLACES: [f64; MOST_PLACES] = {
    let (mut places, mut place, mut index) = ([0.0; MOST_PLACES], Number::ONE, 0);
    while index < MOST_PLACES {
        let Ok(next) = place.quotient(Number::TEN) else {
            panic!("a tenth cannot overflow");
        };
        (place, places[index]) = (next, next.0);
        index += 1;
    }
    places
};

impl Number {
    /// What the machine stores for `value`, typed with at most ten places and no exponent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn typed(value: f64) -> Self {
        let whole = Self(value.abs()).truncated();
        let digits = ((value.abs() - whole.0) * 10u64.pow(MOST_PLACES as u32) as f64 + 0.5) as u64;
        let mut sum = Self::nearest(whole.0);
        macro_rules! add_places {
            ($($index:literal)*) => {$(
                let digit = digits / const { 10u64.pow(MOST_PLACES as u32 - 1 - $index) } % 10;
                if digit != 0 {
                    sum = sum.round_sum(Self::nearest(digit as f64 * PLACES[$index]));
                }
            )*};
        }
        add_places!(0 1 2 3 4 5 6 7 8 9);
        if value < 0.0 { sum.negated() } else { sum }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::characters;
    use crate::number::Digits;

    #[test]
    fn it_agrees_with_the_reading_of_digits() {
        let (mut random, mut inexact) = (fastrand::Rng::with_seed(81), 0);
        for _ in 0..20_000 {
            let (whole_digits, places) = (random.u32(..5), random.usize(1..=MOST_PLACES));
            let whole = random.u32(..10u32.pow(whole_digits));
            let fraction = random.u64(..10u64.pow(places as u32));
            let text = format!("{whole}.{fraction:0places$}");
            let read = Digits::new(&characters(&text).unwrap()).number(&mut 0);
            let value = text.parse().unwrap();
            assert_eq!(Ok(Number::typed(value)), read, "{text}");
            assert_eq!(Number::typed(-value), Number::typed(value).negated());
            inexact += usize::from(read != Ok(Number::nearest(value)));
        }
        assert!(inexact > 1000, "{inexact}");
    }
}
