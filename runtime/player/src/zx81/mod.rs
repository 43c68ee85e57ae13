//! All that the player knows of the ZX81.

mod dump;
mod live;
mod rom;
mod run;
mod screen;
mod script;
mod tapes;

pub use script::KeyScript;

use crate::model::Model;
use recomp81_zx81::CLOCK_HZ;
use run::Run;
use std::time::Duration;

pub const MODEL: Model = Model {
    name: "zx81",
    lacks: &[],
    run: crate::host::host::<Run>,
};

/// A time in T-states that no run reaches, and to which others can still be added.
const NEVER: u64 = u64::MAX / 4;

fn t_states(time: Duration) -> u64 {
    let exact = time.as_nanos() * u128::from(CLOCK_HZ) / Duration::from_secs(1).as_nanos();
    exact.min(NEVER.into()) as u64
}

fn seconds(t_states: u64) -> f64 {
    t_states as f64 / CLOCK_HZ as f64
}
