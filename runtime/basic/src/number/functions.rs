//! Powers, logarithms, trigonometry and RND.
//!
//! Each function reduces its argument and sums a Chebyshev series in five-byte arithmetic. The last
//! bit of a result depends on the order of the steps, so none of them can be simplified.

use super::Number;
use crate::cost::{Charge, Cost, Meter};
use crate::report::Fault;
use std::f64::consts::{LN_2, LOG2_E, TAU};

// The Chebyshev coefficients at the precision that the machine has them, highest order first.
const EXP_SERIES: [f64; 8] = [
    1.3242242858e-9,
    5.341098586e-8,
    1.850690751e-6,
    5.345305908e-5,
    1.235714082e-3,
    2.1446556e-2,
    2.487624339e-1,
    1.456999875,
];
const LN_SERIES: [f64; 12] = [
    -3.128661774e-10,
    1.993612386e-9,
    -1.2726786736e-8,
    8.231472748e-8,
    -5.389156286e-7,
    3.582761792e-6,
    -2.430127279e-5,
    1.693952945e-4,
    -1.2282837397e-3,
    9.476611587e-3,
    -8.184145665e-2,
    9.302292212e-1,
];
const SIN_SERIES: [f64; 6] = [
    -3.3469405025e-9,
    5.924812285e-7,
    -6.829375343e-5,
    4.559008003e-3,
    -1.426307846e-1,
    1.2762789624,
];
const ATN_SERIES: [f64; 12] = [
    -1.618900569e-10,
    1.033185981e-9,
    -6.651703188e-9,
    4.324465408e-8,
    -2.8496288e-7,
    1.910518449e-6,
    -1.3107597624e-5,
    9.287148714e-5,
    -6.90597502e-4,
    5.567921029e-3,
    -5.294646227e-2,
    8.81373587e-1,
];

type Outcome = Result<Number, Fault>;

impl Number {
    /// The seed that follows `seed`, and the value that RND gives with it.
    #[inline]
    pub fn random(seed: u16) -> (u16, Self) {
        let next = ((u32::from(seed) + 1) * 75 % 65537 - 1) as u16;
        (next, Self(f64::from(next) / 65536.0))
    }

    pub fn exp(self, meter: &mut Meter) -> Outcome {
        meter.charge(Cost::Exp);
        let power_of_two = self.times(Self::nearest(LOG2_E), meter)?;
        let whole = power_of_two.int(meter);
        let fraction = power_of_two.minus(whole, meter)?;
        let result = fraction.centred(meter)?.series(&EXP_SERIES, meter)?;
        match f64::from(result.exponent()) + whole.0 {
            ..1.0 => Ok(Self::ZERO),
            256.0.. => Err(Fault::Overflow),
            exponent => Ok(result.with_exponent(exponent as u8)),
        }
    }

    pub fn ln(self, meter: &mut Meter) -> Outcome {
        if !self.is_positive() {
            return Err(Fault::InvalidArgument);
        }
        meter.charge(Cost::Ln);
        let mut twos = Self::from(self.exponent()).minus(Self(128.0), meter)?;
        let mut near_one = self.with_exponent(128);
        if !near_one.minus(Self::nearest(0.8), meter)?.is_positive() {
            twos = twos.minus(Self::ONE, meter)?;
            near_one = self.with_exponent(129);
        }
        let ln_of_twos = twos.times(Self::nearest(LN_2), meter)?;
        let excess = near_one
            .minus(Self::HALF, meter)?
            .minus(Self::HALF, meter)?;
        let argument = excess.times(Self(2.5), meter)?.minus(Self::HALF, meter)?;
        let ln_of_rest = excess.times(argument.series(&LN_SERIES, meter)?, meter)?;
        ln_of_twos.plus(ln_of_rest, meter)
    }

    pub fn power(self, exponent: Self, meter: &mut Meter) -> Outcome {
        meter.charge(Cost::Power);
        if !self.is_zero() {
            exponent.times(self.ln(meter)?, meter)?.exp(meter)
        } else if exponent.is_negative() {
            Err(Fault::Overflow)
        } else {
            Ok(exponent.is_zero().into())
        }
    }

    pub fn sqr(self, meter: &mut Meter) -> Outcome {
        self.power(Self::HALF, meter)
    }

    pub fn sin(self, meter: &mut Meter) -> Outcome {
        self.right_angles(meter)?.0.sine_of_right_angles(meter)
    }

    pub fn cos(self, meter: &mut Meter) -> Outcome {
        let (angle, mirrored) = self.right_angles(meter)?;
        let complement = angle.abs().minus(Self::ONE, meter)?;
        if mirrored {
            complement
        } else {
            complement.negated()
        }
        .sine_of_right_angles(meter)
    }

    pub fn tan(self, meter: &mut Meter) -> Outcome {
        self.sin(meter)?.over(self.cos(meter)?, meter)
    }

    pub fn atn(self, meter: &mut Meter) -> Outcome {
        meter.charge(Cost::Atn);
        let (base, small) = if self.abs() < Self::ONE {
            (Self::ZERO, self)
        } else {
            let base = if self.is_positive() {
                Self::HALF_PI
            } else {
                Self::HALF_PI.negated()
            };
            (base, Self::ONE.negated().over(self, meter)?)
        };
        base.plus(small.odd_series(&ATN_SERIES, meter)?, meter)
    }

    pub fn asn(self, meter: &mut Meter) -> Outcome {
        meter.charge(Cost::Asn);
        let cosine = self
            .times(self, meter)?
            .minus(Self::ONE, meter)?
            .negated()
            .sqr(meter)?;
        let half_angle = self
            .over(cosine.plus(Self::ONE, meter)?, meter)?
            .atn(meter)?;
        half_angle.doubled(meter)
    }

    pub fn acs(self, meter: &mut Meter) -> Outcome {
        Ok(self.asn(meter)?.minus(Self::HALF_PI, meter)?.negated())
    }

    /// An angle from -1 to 1 right angles with the same sine, and whether its cosine has changed sign.
    pub fn right_angles(self, meter: &mut Meter) -> Result<(Self, bool), Fault> {
        meter.charge(Cost::Sine);
        let turns = self.times(Self::nearest(1.0 / TAU), meter)?;
        let whole_turns = turns.plus(Self::HALF, meter)?.int(meter);
        let angle = turns
            .minus(whole_turns, meter)?
            .doubled(meter)?
            .doubled(meter)?;
        let beyond = angle.abs().minus(Self::ONE, meter)?;
        if !beyond.is_positive() {
            return Ok((angle, false));
        }
        let mirrored = beyond.minus(Self::ONE, meter)?;
        Ok((
            if angle.is_negative() {
                mirrored
            } else {
                mirrored.negated()
            },
            true,
        ))
    }

    /// Sums a Chebyshev series by Clenshaw's recurrence.
    pub fn chebyshev(self, coefficients: impl Iterator<Item = Self>, meter: &mut Meter) -> Outcome {
        let twice = self.doubled(meter)?;
        let [mut sum, mut previous, mut before_that] = [Self::ZERO; 3];
        for coefficient in coefficients {
            meter.charge(Cost::SeriesTerm);
            let mut next = sum.times(twice, meter)?;
            if !previous.is_zero() {
                next = next.plus(previous.negated(), meter)?;
            }
            next = next.plus(coefficient, meter)?;
            (sum, previous, before_that) = (next, sum, previous);
        }
        sum.minus(before_that, meter)
    }

    fn series(self, coefficients: &[f64], meter: &mut Meter) -> Outcome {
        self.chebyshev(
            coefficients.iter().map(|&value| Self::nearest(value)),
            meter,
        )
    }

    fn odd_series(self, coefficients: &[f64], meter: &mut Meter) -> Outcome {
        let argument = self.times(self, meter)?.centred(meter)?;
        self.times(argument.series(coefficients, meter)?, meter)
    }

    fn sine_of_right_angles(self, meter: &mut Meter) -> Outcome {
        self.odd_series(&SIN_SERIES, meter)
    }

    fn doubled(self, meter: &mut Meter) -> Outcome {
        self.plus(self, meter)
    }

    /// Maps the range from 0 to 1 onto that from -1 to 1.
    fn centred(self, meter: &mut Meter) -> Outcome {
        self.doubled(meter)?.minus(Self::ONE, meter)
    }

    fn with_exponent(self, exponent: u8) -> Self {
        Self::from_parts(self.is_negative(), exponent, self.mantissa())
    }
}
