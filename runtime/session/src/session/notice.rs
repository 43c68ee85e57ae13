//! A line of news, which shows for a few seconds.

use std::time::Duration;

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub struct Notice {
    text: String,
    /// None until the next update, which knows the time.
    expiry: Option<Duration>,
}

impl Notice {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { text, expiry: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn expiry(&mut self, wall: Duration) -> Duration {
        *self.expiry.get_or_insert(wall + SHOWN_FOR)
    }
}
