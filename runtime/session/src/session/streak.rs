//! Measures how long a condition has held without a break, by the wall clock.

use std::time::Duration;

#[derive(Default)]
pub struct Streak {
    since: Option<Duration>,
}

impl Streak {
    /// Notes whether the condition `holds` at `wall`. If it does, returns for how long it has.
    pub fn update(&mut self, holds: bool, wall: Duration) -> Option<Duration> {
        self.since = holds.then(|| self.since.unwrap_or(wall));
        Some(wall.saturating_sub(self.since?))
    }
}
