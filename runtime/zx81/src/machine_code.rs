//! Machine code: how a USR starts, is interrupted and ends.

mod bus;
mod calculator_stack;
mod flow;
mod frame;
mod handler;
mod running;
mod stack;

pub use calculator_stack::Stackable;
pub use flow::continuations;

use crate::dispatch::{Engine, Flow, Outcome, Stop};
use crate::machine::{Activity, Zx81};
use crate::memory::WATCHED_BY_CODE;
use crate::rom;
use crate::status::{Obstacle, Status};
use recomp81_basic::number::Number;
use recomp81_basic::system::{D_FILE, ERR_NR, PROGRAM, RAM, STKEND};
use recomp81_code::ADDRESSES;
use recomp81_z80::{Pair, Register};

/// USR leaves these two addresses on the stack. The first takes BC as the result, and the second
/// goes back to the expression.
pub(crate) const STACK_BC: u16 = 0x1520;
pub(crate) const RE_ENTRY: u16 = 0x19A7;
/// The least that a running line has on the machine stack.
pub(crate) const STACK_IN_USE: u16 = 10;
/// What I holds for the display.
const FONT_PAGE: u8 = 0x1E;

/// A USR that has not returned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    /// The calling line's address, and how many calls that line had made before this.
    pub line: u16,
    pub ordinal: u8,
    /// Whether BASIC can go on from here after the dispatcher has had control.
    pub is_in_line: bool,
    pub started: u64,
    /// The last instruction interpreted, or the last place at which translated code was entered.
    pub last_place: u16,
    /// How the ROM routine that has just run wants the call to end.
    pub ending: Option<Flow>,
}

impl Zx81 {
    pub(crate) fn reset_processor(&mut self) {
        self.cpu.set_pair(Pair::IX, rom::display::PICTURE);
        self.cpu.set_pair(Pair::IY, RAM);
        (self.cpu.i, self.cpu.interrupt_mode) = (FONT_PAGE, 1);
    }

    pub(crate) fn watch_code(&mut self) {
        for address in self.code.guarded() {
            self.memory.watch(address, 1, WATCHED_BY_CODE);
        }
        self.check_code(0, u16::MAX);
    }

    /// Compares the blocks from `first` through `last` with memory.
    pub(crate) fn check_code(&mut self, first: u16, last: u16) {
        self.code.check(
            first.into()..usize::from(last) + 1,
            &self.memory.bytes[..ADDRESSES],
        );
    }

    /// BASIC changes its own areas without telling anyone, and they may hold code.
    pub(crate) fn check_basics_areas(&mut self) {
        self.check_code(RAM, PROGRAM - 1);
        self.check_code(self.memory.word(D_FILE), self.memory.word(STKEND));
    }

    pub(crate) fn usr(&mut self, address: Number) -> Outcome<Number> {
        let address = address.to_word()?;
        self.catch_up_with_frames();
        let is_in_line = self.call.is_none() && !self.readings.is_evaluating();
        let call = Call {
            line: self
                .call
                .map_or_else(|| self.running_line(), |outer| outer.line),
            ordinal: if is_in_line {
                self.workspace.count_call()
            } else {
                0
            },
            is_in_line,
            started: self.now(),
            last_place: address,
            ending: None,
        };
        let caller = (self.engine.0, self.cpu.pc(), self.cpu.pair(Pair::SP));
        self.lay_frame(call);
        let outer = self.call.replace(call);
        self.cpu.set_pair(Pair::BC, address);
        self.cpu.set_pair(Pair::DE, self.memory.word(STKEND));
        self.cpu.set_pair(Pair::HL, STACK_BC);
        self.cpu.set(Register::A, address as u8);
        self.cpu.set_f(0);
        self.cpu.set_zero(true);
        self.cpu.set_pc(address);
        self.check_basics_areas();

        let (result, has_moved) = self.finish_call()?;
        let call = std::mem::replace(&mut self.call, outer).unwrap_or(call);
        self.cpu.set_pc(caller.1);
        self.cpu.set_pair(Pair::SP, caller.2);
        // The code may have asked for a report, and only the dispatcher looks for one.
        if self.memory.byte(ERR_NR) == u8::MAX {
            self.set_deadline()
        } else {
            self.deadline = 0
        }
        if has_moved && self.can_resume(call) {
            self.put_time_down_to(Engine::INTERPRETER);
            self.resume_line(call, result)?;
            return Err(Stop::YIELD);
        }
        self.put_time_down_to(caller.0);
        Ok(result)
    }

    /// Goes on with the machine code that was interrupted, and then with its line.
    pub(crate) fn resume_call(&mut self) -> Flow {
        let (result, _) = self.finish_call()?;
        let Some(call) = self.call.take() else {
            return Ok(());
        };
        self.put_time_down_to(Engine::INTERPRETER);
        self.resume_line(call, result)
    }

    /// Gives the call's result, and whether the line is to be read on from another place.
    fn finish_call(&mut self) -> Outcome<(Number, bool)> {
        let flow = self.run_machine_code();
        self.variables.forget_all();
        if flow.is_err() && flow != Err(Stop::YIELD) {
            self.abandon_line().ok();
        }
        flow?;
        self.observe_return();
        self.find_line_stack();
        let has_moved = self.lift_frame() && self.note_detour();
        Ok((Number::pop(self, false), has_moved))
    }

    pub(crate) fn stick(&mut self, obstacle: Obstacle) -> Flow {
        self.activity = Activity::Ended(Status::Stuck(obstacle));
        Err(Stop::YIELD)
    }

    /// Ends the machine code and drops the rest of the line that called it.
    pub(crate) fn abandon_line(&mut self) -> Flow {
        self.call = None;
        self.select_screen();
        self.set_last_value_numeric(true);
        self.clear_calculator();
        Err(Stop::YIELD)
    }

    /// Abandons the calling line, and has the statement at `address` run as the next.
    pub(crate) fn run_text_as_line(&mut self, address: u16) -> Flow {
        self.activity = Activity::Entering(address);
        self.abandon_line()
    }
}
