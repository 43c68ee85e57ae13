//! Adds up spans of the machine's time.

#[derive(Default)]
pub struct Stopwatch {
    /// The length of the spans that have ended.
    total: u64,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub fn read(&self, now: u64) -> u64 {
        self.total
            + self
                .running_since
                .map_or(0, |since| now.saturating_sub(since))
    }

    #[inline(always)]
    pub fn set_running(&mut self, is_running: bool, now: u64) {
        if self.running_since.is_some() != is_running {
            self.total = self.read(now);
            self.running_since = is_running.then_some(now);
        }
    }

    /// For when the clock has been put back to `now`.
    pub fn limit_to(&mut self, now: u64) {
        self.total = self.total.min(now);
    }
}
