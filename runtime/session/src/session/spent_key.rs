//! Keeps a key that has closed the help, or the like, from also reaching the game.

use super::expiring::Expiring;
use crate::input::{Event, Key};
use std::time::Duration;

/// Longer than a double tap, and than the wait for a held key's first repeat, which most terminals
/// report as another press.
const QUIET_TIME: Duration = Duration::from_millis(800);

pub struct SpentKey(Expiring<Key>);

impl Default for SpentKey {
    fn default() -> Self {
        Self(Expiring::empty(QUIET_TIME))
    }
}

impl SpentKey {
    pub fn spend(&mut self, key: Key) {
        self.0.set(key);
    }

    pub fn clear(&mut self) {
        self.0.take();
    }

    /// Whether `event` is a repeat or another tap of the key. It stays spent while it repeats.
    pub fn absorbs(&mut self, event: Event) -> bool {
        let key = match event {
            Event::Pressed(stroke) => return self.0.get() == Some(&stroke.key),
            Event::Repeated(stroke) => stroke.key,
            Event::Typed(key) => key,
            Event::Released(_) | Event::FocusLost => return false,
        };
        let is_spent = self.0.get() == Some(&key);
        if is_spent {
            self.spend(key);
        }
        is_spent
    }

    /// If a key is still spent at `wall`, returns when it is to be the game's again.
    pub fn update(&mut self, wall: Duration) -> Option<Duration> {
        self.0.update(wall)
    }
}
