//! A speaker on the Q line.

use std::mem;

const HIGH: i16 = 8192;
/// A twentieth of a second, in machine cycles. Q also drives a lamp, and a program that only
/// switches that is not to click. So a change is heard if it comes this soon after the last.
const LONGEST_HALF_WAVE: u64 = 11_186;

#[derive(Default)]
pub struct Speaker {
    /// When Q has changed, since the sound was last taken.
    changes: Vec<u64>,
    last_change: Option<u64>,
    is_high: bool,
}

impl Speaker {
    #[inline]
    pub fn toggle(&mut self, clock: u64) {
        self.changes.push(clock);
    }

    pub fn take_sound(&mut self, mut hear: impl FnMut(u64, i16)) {
        for time in mem::take(&mut self.changes) {
            let last = self.last_change.replace(time);
            if last.is_some_and(|last| time - last <= LONGEST_HALF_WAVE) {
                self.is_high = !self.is_high;
                hear(time, if self.is_high { HIGH } else { 0 });
            }
        }
    }
}
