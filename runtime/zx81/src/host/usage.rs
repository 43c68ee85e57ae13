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
    Translated,
    Interpreter,
    TranslatedCode,
    InterpretedCode,
}

impl Engine {
    pub fn is_interpreter(self) -> bool {
        matches!(self, Self::Interpreter | Self::InterpretedCode)
    }

    fn is_machine_code(self) -> bool {
        matches!(self, Self::TranslatedCode | Self::InterpretedCode)
    }

    /// A ROM routine's time goes to its caller, but is not that of the program's own machine code.
    pub fn outside_machine_code(self) -> Self {
        match self.is_interpreter() {
            true => Self::Interpreter,
            false => Self::Translated,
        }
    }
}

/// Who has been running since when, and the totals before that.
#[derive(Default)]
pub struct Accounts {
    engine: Engine,
    since: u64,
    before: Usage,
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
            let since = clock.now();
            let before = self.usage(since);
            *self = Self {
                engine,
                since,
                before,
            };
        }
    }

    /// Says that some of the interpreter's time, which has passed, went on the program's machine code.
    #[inline]
    pub fn count_as_machine_code(&mut self, time: u64) {
        self.before.machine_code += time;
        self.before.interpreted_machine_code += time;
    }

    pub fn start_afresh(&mut self, now: u64) {
        (self.since, self.before) = (now, Usage::default());
    }

    pub fn usage(&self, now: u64) -> Usage {
        let (mut usage, engine, time) = (self.before, self.engine, now - self.since);
        usage.interpreted += time * u64::from(engine.is_interpreter());
        usage.machine_code += time * u64::from(engine.is_machine_code());
        usage.interpreted_machine_code += time * u64::from(engine == Engine::InterpretedCode);
        usage
    }
}
