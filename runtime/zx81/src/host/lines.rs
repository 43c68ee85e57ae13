//! The limit on lines.

/// How many lines have been started, and how many may be.
#[derive(Clone, Copy)]
pub struct LineCount {
    started: u64,
    most: u64,
}

impl LineCount {
    pub fn up_to(most: Option<u64>) -> Self {
        Self {
            started: 0,
            most: most.unwrap_or(u64::MAX),
        }
    }

    #[inline(always)]
    pub fn count(&mut self) {
        self.started += 1;
    }

    #[inline(always)]
    pub fn started(self) -> u64 {
        self.started
    }

    pub fn set_started(&mut self, started: u64) {
        self.started = started;
    }

    pub fn left(self) -> u64 {
        self.most.saturating_sub(self.started)
    }
}
