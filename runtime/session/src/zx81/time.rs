//! Converts between seconds and T-states.

use recomp81_zx81::CLOCK_HZ;
use std::time::Duration;

/// A time in T-states that no run reaches, and to which others can still be added.
pub const NEVER: u64 = u64::MAX / 4;

pub fn t_states(time: Duration) -> u64 {
    let exact = time.as_nanos() * u128::from(CLOCK_HZ) / Duration::from_secs(1).as_nanos();
    exact.min(NEVER.into()) as u64
}

pub fn seconds(t_states: u64) -> f64 {
    t_states as f64 / CLOCK_HZ as f64
}
