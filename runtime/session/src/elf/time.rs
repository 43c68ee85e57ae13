//! Converts between seconds and machine cycles.

use recomp81_elf::CYCLES_PER_16_SECONDS;
use std::time::Duration;

/// A time in machine cycles that no run reaches, and to which others can still be added.
pub const NEVER: u64 = u64::MAX / 4;
pub const CYCLES_PER_SECOND: f64 = CYCLES_PER_16_SECONDS as f64 / 16.0;

pub fn cycles(time: Duration) -> u64 {
    ((time.as_secs_f64() * CYCLES_PER_SECOND).ceil() as u64).min(NEVER)
}

pub fn seconds(cycles: u64) -> f64 {
    cycles as f64 / CYCLES_PER_SECOND
}
