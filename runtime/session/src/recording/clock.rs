//! Converts between a machine's ticks and the seconds in a file, with no loss.

use std::time::Duration;

const NANOSECONDS_IN_16_SECONDS: u128 = 16_000_000_000;

#[derive(Clone, Copy)]
pub struct Clock {
    /// The Elf's is no whole number in one second.
    pub ticks_in_16_seconds: u64,
}

impl Clock {
    pub fn second(self) -> u64 {
        self.ticks(Duration::from_secs(1))
    }

    /// The nearest number of ticks.
    pub fn ticks(self, time: Duration) -> u64 {
        let scaled = time.as_nanos() * u128::from(self.ticks_in_16_seconds);
        ((scaled + NANOSECONDS_IN_16_SECONDS / 2) / NANOSECONDS_IN_16_SECONDS) as u64
    }

    /// The time with the fewest digits that stands for exactly `ticks`.
    pub fn duration(self, ticks: u64) -> Duration {
        let scaled = u128::from(ticks) * NANOSECONDS_IN_16_SECONDS;
        let exact = (scaled / u128::from(self.ticks_in_16_seconds)) as u64;
        let units = (0..=9).rev().map(|digits| 10u64.pow(digits));
        let mut rounded = units.map(|unit| Duration::from_nanos((exact + unit / 2) / unit * unit));
        let shortest = rounded.find(|&time| self.ticks(time) == ticks);
        shortest.unwrap_or(Duration::from_nanos(exact))
    }
}
