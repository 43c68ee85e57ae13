//! The sign of life that is shown while a machine works with its screen off.

use std::time::Duration;

/// A shorter blank needs no explaining. It is also the time between two steps of the sign.
const MOMENT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Blanking {
    /// The wall time at which the screen was found to be off.
    since: Option<Duration>,
}

impl Blanking {
    /// The sign for `wall`, once the screen has been off for a moment.
    pub fn sign(&mut self, is_blank: bool, wall: Duration) -> Option<String> {
        self.since = is_blank.then(|| self.since.unwrap_or(wall));
        let moments = wall.saturating_sub(self.since?).as_millis() / MOMENT.as_millis();
        let dots = [".  ", ".. ", "..."][(moments.checked_sub(1)? % 3) as usize];
        Some(String::from("Working in FAST mode ") + dots)
    }
}
