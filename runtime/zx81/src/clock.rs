//! Turns the processor's work into time. With the display on, it gets only part of each frame.

/// T-states in a second.
pub const CLOCK_HZ: u64 = 3_250_000;
/// T-states from one frame to the next in SLOW mode, and how many of them the program gets.
pub(crate) const SLOW_FRAME: u64 = 64_171;
const WORK_PER_FRAME: u64 = 15_931;
/// T-states from one frame to the next during a PAUSE.
pub(crate) const PAUSE_FRAME: u64 = 64_164;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// The time and the work at the last change of pace.
    pub time: u64,
    pub work: u64,
    pub is_slow: bool,
}

impl Clock {
    #[inline]
    pub fn time_at(&self, work: u64) -> u64 {
        let done = work - self.work;
        self.time.saturating_add(if self.is_slow {
            done.saturating_mul(SLOW_FRAME) / WORK_PER_FRAME
        } else {
            done
        })
    }

    /// The least work at which the time is at least `time`.
    pub fn work_at(&self, time: u64) -> u64 {
        let wait = time.saturating_sub(self.time);
        let work = if self.is_slow {
            wait.saturating_mul(WORK_PER_FRAME).div_ceil(SLOW_FRAME)
        } else {
            wait
        };
        self.work.saturating_add(work)
    }

    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    pub fn set_slow(&mut self, work: u64, is_slow: bool) {
        *self = Self {
            time: self.time_at(work),
            work,
            is_slow,
        };
    }

    /// Lets time pass with no work done.
    pub fn wait_until(&mut self, work: u64, time: u64) {
        (self.time, self.work) = (self.time_at(work).max(time), work);
    }
}
