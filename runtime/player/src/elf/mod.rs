//! All that the player knows of the Elf II.

mod face;
mod keypad;
mod live;
mod panel;
mod run;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(any(feature = "sound", test))]
mod tone;

use crate::model::Model;
use recomp81_elf::CYCLES_PER_16_SECONDS;
use std::time::Duration;

pub const MODEL: Model = Model {
    name: "elf",
    lacks: crate::options::FOR_ZX81,
    run: crate::host::host::<run::Run>,
};

/// A time in machine cycles that no run reaches, and to which others can still be added.
const NEVER: u64 = u64::MAX / 4;
const CYCLES_PER_SECOND: f64 = CYCLES_PER_16_SECONDS as f64 / 16.0;

fn cycles(time: Duration) -> u64 {
    ((time.as_secs_f64() * CYCLES_PER_SECOND).ceil() as u64).min(NEVER)
}

fn seconds(cycles: u64) -> f64 {
    cycles as f64 / CYCLES_PER_SECOND
}

#[cfg(test)]
mod tests;
