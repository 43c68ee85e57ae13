//! Which engine the machine's time has gone to.

use recomp81_sinclair::Clock;

/// How many T-states of the time so far went where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub interpreted: u64,
    pub machine_code: u64,
    pub interpreted_machine_code: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    #[default]
    TranslatedBasic,
    InterpretedBasic,
    TranslatedZ80,
    InterpretedZ80,
}

impl Engine {
    pub fn is_interpreter(self) -> bool {
        matches!(self, Self::InterpretedBasic | Self::InterpretedZ80)
    }

    /// A ROM routine's time goes to its caller, but is not that of the program's own machine code.
    pub fn outside_machine_code(self) -> Self {
        match self.is_interpreter() {
            true => Self::InterpretedBasic,
            false => Self::TranslatedBasic,
        }
    }
}

/// Who has been running since when, and the totals before that.
#[derive(Default)]
pub struct Accounts {
    engine: Engine,
    since: u64,
    /// By engine.
    before: [u64; 4],
    /// The part of the interpreter's time that a fitted ROM has given to machine code.
    under_rom: u64,
}

impl Accounts {
    #[inline]
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// Attributes the time from now on to `engine`.
    #[inline]
    pub fn switch_to(&mut self, engine: Engine, clock: &Clock) {
        if self.engine != engine {
            let now = clock.now();
            self.before[self.engine as usize] += now - self.since;
            (self.engine, self.since) = (engine, now);
        }
    }

    /// Says that some of the interpreter's time, which has passed, went on the program's machine code.
    #[inline]
    pub fn count_as_machine_code(&mut self, time: u64) {
        self.under_rom += time;
    }

    pub fn start_afresh(&mut self, now: u64) {
        (self.since, self.before, self.under_rom) = (now, [0; 4], 0);
    }

    pub fn usage(&self, now: u64) -> Usage {
        let mut totals = self.before;
        totals[self.engine as usize] += now - self.since;
        let of = |engine: Engine| totals[engine as usize];
        let interpreted_machine_code = of(Engine::InterpretedZ80) + self.under_rom;
        Usage {
            interpreted: of(Engine::InterpretedBasic) + of(Engine::InterpretedZ80),
            machine_code: of(Engine::TranslatedZ80) + interpreted_machine_code,
            interpreted_machine_code,
        }
    }
}
