//! Converts between the wall clock and a machine's.

use std::time::Duration;

/// A moment on both clocks, and how much faster the machine's runs.
#[derive(Clone, Copy)]
pub struct ClockSync {
    pub wall: Duration,
    pub machine: Duration,
    pub speed: f64,
}

impl ClockSync {
    pub fn machine_time(self, wall: Duration) -> Duration {
        self.machine + wall.saturating_sub(self.wall).mul_f64(self.speed)
    }

    pub fn wall_time(self, machine: Duration) -> Duration {
        self.wall + machine.saturating_sub(self.machine).div_f64(self.speed)
    }
}
