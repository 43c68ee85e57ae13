//! Turns ticks into the steps of a tone, the noise or the envelope.

/// That of the slowest envelope.
const LONGEST_PERIOD: u32 = 2 * 0xFFFF;

/// It counts up, so a period that is shortened to less than the count ends at the next tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Divider(u32);

impl Divider {
    pub fn at(count: u32) -> Option<Self> {
        (count < LONGEST_PERIOD).then_some(Self(count))
    }

    pub fn count(self) -> u32 {
        self.0
    }

    pub fn until_step(self, period: u32) -> u64 {
        period.saturating_sub(self.0).max(1).into()
    }

    /// Returns the number of steps.
    pub fn advance(&mut self, ticks: u64, period: u32) -> u64 {
        let Some(after_first) = ticks.checked_sub(self.until_step(period)) else {
            self.0 += ticks as u32;
            return 0;
        };
        self.0 = (after_first % u64::from(period)) as u32;
        after_first / u64::from(period) + 1
    }
}
