//! A value that lasts for a fixed span of wall time.

use std::time::Duration;

pub struct Expiring<T> {
    value: Option<T>,
    lifetime: Duration,
    /// Events carry no time, so the lifetime starts at the next update. Until then this is None.
    expiry: Option<Duration>,
}

impl<T> Expiring<T> {
    pub fn empty(lifetime: Duration) -> Self {
        Self {
            value: None,
            lifetime,
            expiry: None,
        }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Replaces any value, and starts the lifetime again.
    pub fn set(&mut self, value: T) {
        (self.value, self.expiry) = (Some(value), None);
    }

    pub fn take(&mut self) -> Option<T> {
        self.value.take()
    }

    /// Drops the value if its time is up. If one is left, returns when it expires.
    pub fn update(&mut self, wall: Duration) -> Option<Duration> {
        let expiry = *self.expiry.get_or_insert(wall + self.lifetime);
        self.value.take_if(|_| expiry <= wall);
        self.value.is_some().then_some(expiry)
    }
}
