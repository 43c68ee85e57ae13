//! The sign of life that is shown while a machine works with its screen off.

use super::streak::Streak;
use std::time::Duration;

/// A shorter blank needs no explaining. It is also the time between two steps of the sign.
const MOMENT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Blanking(Streak);

impl Blanking {
    /// The sign for `wall`, once the screen has been off for a moment.
    pub fn sign(&mut self, is_blank: bool, wall: Duration) -> Option<String> {
        let moments = self.0.update(is_blank, wall)?.as_millis() / MOMENT.as_millis();
        let dots = [".  ", ".. ", "..."][(moments.checked_sub(1)? % 3) as usize];
        Some(String::from("Working in FAST mode ") + dots)
    }
}
