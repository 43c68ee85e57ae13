//! Turns the processor's work into time. With the display on, it gets only part of each frame.

use crate::model::Hz;
use crate::stored::{self, Damaged, MOST_COUNTED, MOST_WORK, require};
use crate::ula::LINE;

/// T-states in a second.
pub const CLOCK_HZ: u64 = 3_250_000;

/// T-states from one frame to the next in SLOW mode, how many of them the program gets, and from
/// one frame to the next during a PAUSE.
struct FrameTimes {
    slow: u64,
    work: u64,
    pause: u64,
}

const AT_50_HZ: FrameTimes = FrameTimes {
    slow: 64_171,
    work: 15_931,
    pause: 64_164,
};
/// It has 48 fewer blank lines, and those are where the program runs.
const AT_60_HZ: FrameTimes = FrameTimes {
    slow: 54_235,
    work: 8_779,
    pause: 54_228,
};

/// What is left of a blank line after its NMI.
pub const WORK_PER_LINE: u64 = 149;
/// From the end of the top margin to the start of the bottom one.
const PICTURE: u64 = 195 * LINE;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The T-states that the processor has spent on the program.
    work: u64,
    /// The work at which whatever is running must give control back.
    deadline: u64,
    /// The time and the work at the last wait or change of pace.
    base_time: u64,
    base_work: u64,
    is_slow: bool,
    hz: Hz,
}

impl Clock {
    pub(crate) fn new(hz: Hz) -> Self {
        Self {
            hz,
            ..Self::default()
        }
    }

    pub fn hz(&self) -> Hz {
        self.hz
    }

    #[inline(always)]
    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline(always)]
    pub fn work_mut(&mut self) -> &mut u64 {
        &mut self.work
    }

    #[inline(always)]
    pub fn spend(&mut self, t_states: u64) {
        self.work += t_states;
    }

    #[inline(always)]
    pub fn deadline(&self) -> u64 {
        self.deadline
    }

    pub fn set_deadline(&mut self, work: u64) {
        self.deadline = work;
    }

    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.work >= self.deadline
    }

    /// Each arm has its own constants, which spares a division.
    #[inline(always)]
    fn in_frame(&self, reckon: impl Fn(FrameTimes) -> u64) -> u64 {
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

    /// The T-states since the clock was started.
    #[inline]
    pub fn now(&self) -> u64 {
        let done = self.work_at_this_pace();
        self.base_time.saturating_add(if self.is_slow {
            self.in_frame(|frame| done.saturating_mul(frame.slow) / frame.work)
        } else {
            done
        })
    }

    /// When a write that is made now is heard, which is never before [`now`](Self::now).
    ///
    /// In SLOW mode that spreads the work evenly over a frame, but the machine does it in two bursts,
    /// one in each margin. This is the true time, with the least delay that keeps it from the past.
    pub(crate) fn time_for_sound(&self) -> u64 {
        if !self.is_slow {
            return self.now();
        }
        let done = self.work_at_this_pace();
        let time = self.in_frame(|frame| {
            let in_margins = |work| work * LINE / WORK_PER_LINE;
            let delay = (frame.slow - in_margins(frame.work)) / 2;
            let (frames, work) = (done / frame.work, done % frame.work);
            let picture = if work < frame.work / 2 { 0 } else { PICTURE };
            (frames.saturating_mul(frame.slow)).saturating_add(delay + in_margins(work) + picture)
        });
        self.base_time.saturating_add(time).max(self.now())
    }

    /// The least work at which the time is at least `time`.
    pub fn work_at(&self, time: u64) -> u64 {
        let wait = time.saturating_sub(self.base_time);
        let work = if self.is_slow {
            self.in_frame(|frame| wait.saturating_mul(frame.work).div_ceil(frame.slow))
        } else {
            wait
        };
        self.base_work.saturating_add(work)
    }

    #[inline]
    pub fn work_at_this_pace(&self) -> u64 {
        self.work - self.base_work
    }

    /// Whether the display takes its share of each frame.
    #[inline]
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    /// The deadline was reckoned at the old pace, so it falls due at once.
    pub fn set_slow(&mut self, is_slow: bool) {
        self.wait_until(0);
        (self.is_slow, self.deadline) = (is_slow, 0);
    }

    /// Lets time pass with no work done.
    pub fn wait_until(&mut self, time: u64) {
        (self.base_time, self.base_work) = (self.now().max(time), self.work);
    }

    /// Counts time from here.
    pub(crate) fn start(&mut self) {
        (self.base_time, self.base_work) = (0, self.work);
    }

    pub(crate) fn stored(&self) -> stored::Clock {
        stored::Clock {
            is_at_60_hz: self.hz == Hz::Sixty,
            since: self.base_time,
            work: self.work_at_this_pace(),
            is_slow: self.is_slow,
        }
    }

    pub(crate) fn restored(stored: &stored::Clock) -> Result<Self, Damaged> {
        require(
            stored.since < MOST_COUNTED && stored.work < MOST_WORK,
            "time",
        )?;
        Ok(Self {
            work: MOST_WORK + stored.work,
            deadline: 0,
            base_time: stored.since,
            base_work: MOST_WORK,
            is_slow: stored.is_slow,
            hz: if stored.is_at_60_hz {
                Hz::Sixty
            } else {
                Hz::Fifty
            },
        })
    }
}
