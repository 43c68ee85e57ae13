//! Turns the processor's work into time. With the display on, it gets only part of each frame.

use crate::hardware::Hz;

/// T-states in a second.
pub const CLOCK_HZ: u64 = 3_250_000;

/// T-states from one frame to the next in SLOW mode, how many of them the program gets, and from
/// one frame to the next during a PAUSE.
struct Frame {
    slow: u64,
    work: u64,
    pause: u64,
}

const AT_50_HZ: Frame = Frame {
    slow: 64_171,
    work: 15_931,
    pause: 64_164,
};
/// It has 48 fewer blank lines, and those are where the program runs.
const AT_60_HZ: Frame = Frame {
    slow: 54_235,
    work: 8_779,
    pause: 54_228,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// The time and the work at the last change of pace.
    pub time: u64,
    pub work: u64,
    pub is_slow: bool,
    pub hz: Hz,
}

impl Clock {
    /// Each arm has its own constants, which spares a division.
    #[inline(always)]
    fn in_frame(&self, reckon: impl Fn(Frame) -> u64) -> u64 {
        match self.hz {
            Hz::Fifty => reckon(AT_50_HZ),
            Hz::Sixty => reckon(AT_60_HZ),
        }
    }

    pub fn slow_frame(&self) -> u64 {
        self.in_frame(|frame| frame.slow)
    }

    pub fn pause_frame(&self) -> u64 {
        self.in_frame(|frame| frame.pause)
    }

    #[inline]
    pub fn time_at(&self, work: u64) -> u64 {
        let done = work - self.work;
        self.time.saturating_add(if self.is_slow {
            self.in_frame(|frame| done.saturating_mul(frame.slow) / frame.work)
        } else {
            done
        })
    }

    /// The least work at which the time is at least `time`.
    pub fn work_at(&self, time: u64) -> u64 {
        let wait = time.saturating_sub(self.time);
        let work = if self.is_slow {
            self.in_frame(|frame| wait.saturating_mul(frame.work).div_ceil(frame.slow))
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
            hz: self.hz,
        };
    }

    /// Lets time pass with no work done.
    pub fn wait_until(&mut self, work: u64, time: u64) {
        (self.time, self.work) = (self.time_at(work).max(time), work);
    }
}
