//! The dispatcher. NXTLIN says where the program is; this decides who runs it from there.

use crate::machine::{Activity, Zx81};
use crate::observer::Cause;
use crate::prelude::z80::Layer;
use crate::status::{Report, Status, Usage};
use recomp81_basic::cost::Cost;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{ERR_NR, NXTLIN, OLDPPC, PPC};
use recomp81_engine::Machine;

/// The end of a statement or a region. `Ok` goes on at the next line.
pub type Flow = Outcome<()>;
pub type Outcome<T> = Result<T, Stop>;

/// Why control goes back to the dispatcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Fault(Fault),
    /// A USR has been reached, and what is unfinished around it has been noted.
    Call,
    /// The dispatcher has something to see to.
    Yield,
}

impl From<Fault> for Stop {
    #[inline(always)]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// Translated code for a run of lines, which it can enter at any of them.
pub type Region = fn(&mut Zx81) -> Flow;

/// The translated code of one tape.
pub struct Translation {
    pub(crate) regions: &'static [(u16, Region)],
    pub(crate) layers: &'static [Layer],
}

impl Translation {
    /// Takes each region with the number of its first line, in the order of the program.
    pub const fn new(regions: &'static [(u16, Region)]) -> Self {
        Self {
            regions,
            layers: &[],
        }
    }

    /// The same for a program that has machine code.
    pub const fn with_z80(regions: &'static [(u16, Region)], layers: &'static [Layer]) -> Self {
        Self { regions, layers }
    }
}

/// Who the passing time is put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Engine {
    pub is_interpreter: bool,
    is_machine_code: bool,
}

impl Engine {
    pub const TRANSLATED: Self = Self {
        is_interpreter: false,
        is_machine_code: false,
    };
    pub const INTERPRETER: Self = Self {
        is_interpreter: true,
        is_machine_code: false,
    };
    pub const TRANSLATED_CODE: Self = Self {
        is_interpreter: false,
        is_machine_code: true,
    };
    pub const INTERPRETED_CODE: Self = Self {
        is_interpreter: true,
        is_machine_code: true,
    };

    /// A ROM routine's time goes to its caller, but is not that of the program's own machine code.
    pub const fn outside_machine_code(self) -> Self {
        Self {
            is_machine_code: false,
            ..self
        }
    }
}

impl Zx81 {
    /// Runs to the first line boundary at or after `time`, unless something else comes first.
    pub(crate) fn run_to_time(&mut self, time: u64) -> Status {
        let was_waiting = self.is_waiting();
        let status = self.dispatch_until(time);
        if !was_waiting && matches!(status, Status::Input(_) | Status::Report(_)) {
            match self.socket {
                Some(_) => self.finish_rom_picture(),
                None => self.finish_own_picture(),
            }
        }
        status
    }

    fn dispatch_until(&mut self, time: u64) -> Status {
        self.until = time;
        loop {
            self.observe_changes(Cause::Program);
            match self.activity {
                Activity::Ended(status) => return status,
                Activity::Asking(ref destination) => return Status::Input(destination.wants()),
                Activity::Prompting => return Status::Input(self.wanted_by_rom()),
                _ if self.now() >= time => return Status::Running,
                _ if self.socket.is_some() => self.run_on_rom(time),
                _ if !self.is_in_call() && self.is_display_due() => self.run_display_routine(time),
                Activity::Pausing { is_endless } => self.pause_for_a_frame(is_endless),
                Activity::Entering(_) if self.lines_started >= self.max_lines => {
                    self.activity = Activity::Ended(Status::LineLimit);
                }
                Activity::Entering(text) => {
                    let flow = self.interpret_text(text);
                    self.end_statement(flow);
                }
                Activity::Commanded => {
                    let flow = self.run_command();
                    self.end_statement(flow);
                }
                Activity::Running if self.is_in_call() => {
                    let flow = self.run_call();
                    self.end_statement(flow);
                }
                Activity::Running => match self.reason_to_end() {
                    Some(status) => self.activity = Activity::Ended(status),
                    None => {
                        self.set_deadline();
                        let stop = self.run_lines();
                        self.end_statement(stop);
                    }
                },
            }
            self.catch_up_with_frames();
        }
    }

    fn run_lines(&mut self) -> Flow {
        loop {
            if let Some(region) = self.next_region() {
                self.put_time_down_to(Engine::TRANSLATED);
                region(self)?;
            } else if self.next_line_number().is_some() {
                self.put_time_down_to(Engine::INTERPRETER);
                self.interpret_next_line()?;
            } else {
                return Ok(());
            }
        }
    }

    /// Puts a fault in ERR_NR, where a program can also put one itself.
    pub(crate) fn note(&mut self, flow: Flow) {
        if let Err(Stop::Fault(fault)) = flow {
            self.memory.set_byte(ERR_NR, fault as u8);
        }
    }

    /// Makes the checks that the machine makes between two lines, in its order.
    fn reason_to_end(&mut self) -> Option<Status> {
        let is_well = self.memory.has_bits(ERR_NR, 0x80);
        let Some(line) = self.next_line_number().filter(|_| is_well) else {
            return Some(self.report());
        };
        self.memory.set_byte(ERR_NR, u8::MAX);
        if self.keys().stop_basic() {
            self.keyboard.was_read = true;
            self.memory.set_word(PPC, line);
            self.note(Err(Fault::Break.into()));
            return Some(self.report());
        }
        (self.lines_started >= self.max_lines).then_some(Status::LineLimit)
    }

    pub(crate) fn report(&mut self) -> Status {
        let (err_nr, line) = (self.memory.byte(ERR_NR), self.memory.word(PPC));
        if err_nr != u8::MAX {
            let after_stop = u16::from(err_nr == Fault::Stop as u8);
            self.memory.set_word(OLDPPC, line.wrapping_add(after_stop));
        }
        Status::Report(Report {
            err_nr,
            line,
            is_showing: true,
        })
    }

    /// Folds the time limit, the line limit and the next change of keys into one comparison.
    pub(crate) fn set_deadline(&mut self) {
        if self.is_in_call() {
            return self.set_deadline_for_machine_code();
        }
        let time = self
            .until
            .min(self.keyboard.next_change().unwrap_or(u64::MAX));
        // No line costs less than `Cost::Line`, so this falls due no later than the limit.
        let lines_left = self.max_lines.saturating_sub(self.lines_started);
        let line_limit = lines_left
            .saturating_mul(Cost::Line.weight())
            .saturating_add(self.meter.work);
        self.deadline = self
            .clock
            .work_at(time)
            .min(line_limit)
            .min(self.end_of_turn());
    }

    /// Machine code reads FRAMES and LAST_K unannounced, so it is stopped for each frame.
    fn set_deadline_for_machine_code(&mut self) {
        let time = if self.clock.is_slow() {
            self.until.min(self.next_frame)
        } else {
            self.until
        };
        self.deadline = self.clock.work_at(time).min(self.end_of_turn());
    }

    /// Starts a line, whoever is to run it, unless the deadline has come.
    #[inline(always)]
    pub(crate) fn start_line(&mut self, number: u16, next: u16, costs: [u32; 2]) -> Flow {
        if self.meter.work >= self.deadline {
            return Err(Stop::Yield);
        }
        self.lines_started += 1;
        self.meter.work += u64::from(costs[0]);
        self.cost_when_true = costs[1];
        self.memory.set_word(PPC, number);
        self.memory.set_word(NXTLIN, next);
        self.workspace.clear();
        Ok(())
    }

    #[inline]
    pub(crate) fn put_time_down_to(&mut self, engine: Engine) {
        if self.engine.0 != engine {
            self.usage = self.usage();
            self.engine = (engine, self.now());
        }
    }

    pub fn usage(&self) -> Usage {
        let (mut usage, (engine, since)) = (self.usage, self.engine);
        let time = self.now() - since;
        usage.interpreted += time * u64::from(engine.is_interpreter);
        usage.machine_code += time * u64::from(engine.is_machine_code);
        usage.interpreted_machine_code += time * u64::from(engine == Engine::INTERPRETED_CODE);
        usage
    }
}
