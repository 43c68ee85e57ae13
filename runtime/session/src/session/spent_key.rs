//! Keeps a key that has closed the help, or the like, from also reaching the game.

use crate::input::{Event, Key};
use std::time::Duration;

/// Longer than a double tap, and than the wait for a held key's first repeat, which most terminals
/// report as another press.
const QUIET_TIME: Duration = Duration::from_millis(800);

pub struct SpentKey {
    key: Key,
    /// None until the next update, which knows the time.
    expiry: Option<Duration>,
}

impl SpentKey {
    pub fn new(key: Key) -> Self {
        Self { key, expiry: None }
    }

    /// Whether `event` is a repeat or another tap of the key. It stays spent while it repeats.
    pub fn absorbs(&mut self, event: Event) -> bool {
        let key = match event {
            Event::Pressed(stroke) => return stroke.key == self.key,
            Event::Repeated(stroke) => stroke.key,
            Event::Typed(key) => key,
            Event::Released(_) | Event::FocusLost => return false,
        };
        if key == self.key {
            self.expiry = None;
        }
        key == self.key
    }

    /// When the key is to be the game's again.
    pub fn expiry(&mut self, wall: Duration) -> Duration {
        *self.expiry.get_or_insert(wall + QUIET_TIME)
    }
}
