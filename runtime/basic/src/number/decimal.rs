//! Numbers to and from their digits, with the errors that the machine makes on the way.

use super::Number;
use crate::code::{self, E, MINUS, PLUS, POINT, SPACE, ZERO};
use crate::cost::{Charge, Cost, Meter};
use crate::report::Fault;
use std::f64::consts::LOG10_2;
use std::ops::Deref;

const SIGNIFICANT_DIGITS: u32 = 8;

/// Reads a number from character codes, passing over spaces.
pub struct Digits<'a> {
    codes: &'a [u8],
    /// How many codes have been read.
    pub taken: usize,
}

impl<'a> Digits<'a> {
    pub fn new(codes: &'a [u8]) -> Self {
        Self { codes, taken: 0 }
    }

    pub fn number(&mut self, meter: &mut Meter) -> Result<Number, Fault> {
        let mut value = self.whole_number(meter)?;
        if self.take(|code| code == POINT).is_some() {
            let mut place = Number::ONE;
            while let Some(digit) = self.digit() {
                meter.charge(Cost::ReadFractionDigit);
                place = place.over(Number::TEN, meter)?;
                value = value.plus(digit.times(place, meter)?, meter)?;
            }
        }
        if self.take(|code| code == E).is_none() {
            return Ok(value);
        }
        let sign = self.take(|code| code == PLUS || code == MINUS);
        let power = self.whole_number(meter)?;
        value.scaled(
            if sign == Some(MINUS) {
                power.negated()
            } else {
                power
            },
            meter,
        )
    }

    fn whole_number(&mut self, meter: &mut Meter) -> Result<Number, Fault> {
        meter.charge(Cost::ReadNumber);
        let mut value = Number::ZERO;
        while let Some(digit) = self.digit() {
            meter.charge(Cost::ReadDigit);
            value = digit.plus(value.times(Number::TEN, meter)?, meter)?;
        }
        Ok(value)
    }

    fn digit(&mut self) -> Option<Number> {
        self.take(code::is_digit)
            .map(|code| Number::from(code - ZERO))
    }

    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.taken += self.codes[self.taken..]
            .iter()
            .take_while(|&&code| code == SPACE)
            .count();
        let code = self
            .codes
            .get(self.taken)
            .copied()
            .filter(|&code| wanted(code))?;
        self.taken += 1;
        Some(code)
    }
}

/// The character codes that PRINT gives for a number.
#[derive(Default)]
pub struct Printed {
    codes: [u8; 16],
    length: usize,
}

impl Printed {
    fn push(&mut self, code: u8) {
        self.codes[self.length] = code;
        self.length += 1;
    }

    fn push_digits(&mut self, value: u64, count: u32) {
        for place in (0..count).rev() {
            self.push(ZERO + (value / 10u64.pow(place) % 10) as u8);
        }
    }

    /// `value` with a point before its last `places` digits, of which there may be none.
    fn push_fixed(&mut self, value: u64, whole_digits: u32, places: u32) {
        self.push_digits(value / 10u64.pow(places), whole_digits);
        if places > 0 {
            self.push(POINT);
            self.push_digits(value, places);
        }
    }
}

impl Deref for Printed {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.codes[..self.length]
    }
}

impl Number {
    /// Multiplied by ten to a whole `power`, seven places at a time while that many remain.
    pub fn scaled(self, power: Self, meter: &mut Meter) -> Result<Self, Fault> {
        meter.charge(Cost::Scale);
        let (mut value, mut remaining) = (self, power.0.abs());
        while remaining >= 1.0 && !value.is_zero() {
            meter.charge(Cost::ScaleStep);
            let (places, factor) = if remaining >= 7.0 {
                (7.0, Self(1e7))
            } else {
                (1.0, Self::TEN)
            };
            remaining -= places;
            value = if power.is_negative() {
                value.over(factor, meter)
            } else {
                value.times(factor, meter)
            }?;
        }
        Ok(value)
    }

    pub fn printed(self, meter: &mut Meter) -> Result<Printed, Fault> {
        let mut text = Printed::default();
        if self.is_zero() {
            meter.charge(Cost::PrintZero);
            text.push(ZERO);
            return Ok(text);
        }
        if self.is_negative() {
            text.push(MINUS);
        }
        let (digits, power) = self.abs().significant_digits(meter)?;
        let count = digits.ilog10() + 1;
        let places = count as i32 - 1 - power;
        match power {
            -5..=-2 => text.push_fixed(digits, 0, places as u32),
            -1..=12 => {
                let padded = digits * 10u64.pow((-places).max(0) as u32);
                text.push_fixed(padded, power.max(0) as u32 + 1, places.max(0) as u32);
            }
            _ => {
                text.push_fixed(digits, 1, count - 1);
                text.push(E);
                text.push(if power < 0 { MINUS } else { PLUS });
                text.push_digits(
                    power.unsigned_abs().into(),
                    power.unsigned_abs().ilog10() + 1,
                );
            }
        }
        Ok(text)
    }

    /// At most eight digits with no zero at the end, and the power of ten of the first.
    fn significant_digits(self, meter: &mut Meter) -> Result<(u64, i32), Fault> {
        meter.charge(Cost::PrintNumber);
        let twos = Self::from(self.exponent()).minus(Self(128.5), meter)?;
        let tens = twos.times(Self::nearest(LOG10_2), meter)?.int(meter);
        let shift = tens
            .minus(Self(SIGNIFICANT_DIGITS.into()), meter)?
            .negated();
        let whole = self
            .scaled(shift, meter)?
            .plus(Self::HALF, meter)?
            .int(meter);

        // The machine finds each digit by a division, which is where most of its time goes.
        let mut rest = whole;
        for _ in 0..10 {
            rest = rest.modulo(Self::TEN, meter)?.1;
        }

        let whole = (whole.0 as u64).max(1);
        let dropped = (whole.ilog10() + 1).saturating_sub(SIGNIFICANT_DIGITS);
        let unit = 10u64.pow(dropped);
        let mut digits = (whole + unit / 2) / unit;
        let power = (digits.ilog10() + dropped) as i32 - shift.0 as i32;
        while digits.is_multiple_of(10) {
            digits /= 10;
        }
        Ok((digits, power))
    }
}
