//! An AY on the ZX81's clock.

use crate::stored::{self, Damaged};
use recomp81_ay8912::{Ay, CLOCKS_PER_TICK, State};

/// The part of the processor's 3.25 MHz that a board gives its chip.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ChipClock {
    #[default]
    Half,
    Quarter,
}

impl ChipClock {
    /// In T-states.
    fn tick(self) -> u64 {
        match self {
            Self::Half => 2 * CLOCKS_PER_TICK,
            Self::Quarter => 4 * CLOCKS_PER_TICK,
        }
    }
}

/// The chip as it is at one time.
#[derive(Clone, Copy, Default)]
pub struct Chip {
    ay: Ay,
    /// That of the board which last wrote to it.
    clock: ChipClock,
    time: u64,
}

impl Chip {
    pub(super) fn reset(clock: ChipClock, time: u64) -> Self {
        let ay = Ay::default();
        Self { ay, clock, time }
    }

    /// What it has become by a later `time`.
    pub(super) fn at(mut self, time: u64) -> Self {
        let tick = self.clock.tick();
        self.ay
            .advance((time / tick).saturating_sub(self.time / tick));
        self.moved_to(time)
    }

    pub(super) fn moved_to(self, time: u64) -> Self {
        Self { time, ..self }
    }

    pub(super) fn select(&mut self, number: u8) {
        self.ay.select(number);
    }

    pub(super) fn write(&mut self, value: u8, clock: ChipClock, now: u64) {
        *self = Self {
            clock,
            ..self.at(now)
        };
        self.ay.write(value);
    }

    pub(super) fn level(&self) -> i16 {
        self.ay.level()
    }

    /// The first time at which its level may change with no write.
    pub(super) fn next_change(&self) -> Option<u64> {
        let tick = self.clock.tick();
        Some((self.time / tick + self.ay.steady_for()?) * tick)
    }

    pub(super) fn stored(&self) -> stored::SoundChip {
        let state = self.ay.state();
        stored::SoundChip {
            registers: state.registers,
            selected: state.selected,
            counts: state.counts,
            tones: state.tones,
            noise: state.noise,
            envelope: state.envelope,
            has_quarter_clock: self.clock == ChipClock::Quarter,
        }
    }

    pub(crate) fn restored(stored: &stored::SoundChip, now: u64) -> Result<Self, Damaged> {
        let ay = Ay::in_state(State {
            registers: stored.registers,
            selected: stored.selected,
            counts: stored.counts,
            tones: stored.tones,
            noise: stored.noise,
            envelope: stored.envelope,
        });
        Ok(Self {
            ay: ay.ok_or(Damaged("sound chip"))?,
            clock: match stored.has_quarter_clock {
                true => ChipClock::Quarter,
                false => ChipClock::Half,
            },
            time: now,
        })
    }
}
