//! Machine code: how a USR starts and ends.

mod bus;
mod calculator_stack;
mod flow;
mod frame;
mod handler;
mod running;
mod stack;

pub use flow::continuations;

use crate::basic::{Answer, CallingLine, Returned, Site, Suspension};
use crate::dispatch::{Engine, Flow, Outcome, Stop};
use crate::machine::{Activity, Zx81};
use crate::memory::WATCHED_BY_CODE;
use crate::rom;
use crate::status::{Obstacle, Status};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{D_FILE, PROGRAM, RAM, STKEND};
use recomp81_engine::ADDRESSES;
use recomp81_z80::{Pair, Register};

/// USR leaves these two addresses on the stack. The first takes BC as the result, and the second
/// goes back to the expression.
pub(crate) const STACK_BC: u16 = 0x1520;
pub(crate) const RE_ENTRY: u16 = 0x19A7;
/// The least that a running line has on the machine stack.
pub(crate) const STACK_IN_USE: u16 = 10;
/// How many calls may be inside one another, through BASIC that machine code has the ROM evaluate.
pub(crate) const DEEPEST_NESTING: usize = 256;
/// What I holds for the display.
const FONT_PAGE: u8 = 0x1E;

/// A USR that has not returned.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub caller: Caller,
    pub suspension: Suspension,
}

/// Who gets the value of the text that a USR is in.
#[derive(Clone, Debug)]
pub(crate) enum Caller {
    Line(CallingLine),
    Answer(Answer),
    /// A routine of the ROM that was reading BASIC for machine code. It is run again.
    Routine(Entered),
    /// The calculator's literal for VAL. The address of the next literal is at `stack`.
    Calculator {
        stack: u16,
    },
    /// The code is an error handler, and its line is over.
    Nobody,
}

/// All that a routine which reads BASIC takes from the machine as it starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entered {
    pub address: u16,
    pub stack: u16,
    pub bc: u16,
    pub ch_add: u16,
    pub flags: u8,
}

impl Call {
    /// The line and the ordinal of the USR, if that stands in the line's own text.
    pub fn site_in_line(&self) -> Option<(&CallingLine, u16)> {
        match (&self.caller, self.suspension.point.site) {
            (Caller::Line(line), Site::Usr(ordinal)) => Some((line, ordinal)),
            _ => None,
        }
    }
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

    #[inline]
    pub(crate) fn is_in_call(&self) -> bool {
        !self.calls.is_empty()
    }

    /// The address of the line that waits for machine code, if one does.
    pub(crate) fn calling_address(&mut self) -> Option<&mut u16> {
        match &mut self.calls.first_mut()?.caller {
            Caller::Line(line) => Some(&mut line.address),
            _ => None,
        }
    }

    /// Makes the call for which an evaluation has just stopped with [`Stop::Call`].
    pub(crate) fn begin_call(&mut self, caller: Caller) -> Flow {
        if self.calls.len() == DEEPEST_NESTING {
            return Err(Fault::OutOfMemory.into());
        }
        let (address, suspension) = self.suspend(match &caller {
            Caller::Line(line) => Some(line),
            _ => None,
        })?;
        let call = Call { caller, suspension };
        self.catch_up_with_frames();
        self.lay_frame(&call);
        self.calls.push(call);
        self.last_place = address;
        self.survey_call(address);
        self.cpu.set_pair(Pair::BC, address);
        self.cpu.set_pair(Pair::DE, self.memory.word(STKEND));
        self.cpu.set_pair(Pair::HL, STACK_BC);
        self.cpu.set(Register::A, address as u8);
        self.cpu.set_f(0);
        self.cpu.set_zero(true);
        self.cpu.set_pc(address);
        self.check_basics_areas();
        Ok(())
    }

    /// Runs the machine code, and if that returns, the rest of the BASIC that called it.
    pub(crate) fn run_call(&mut self) -> Flow {
        let flow = self.run_machine_code();
        self.variables.forget_all();
        let flow = flow.and_then(|()| {
            self.put_time_down_to(Engine::INTERPRETER);
            let (mut caller, returned) = self.end_call();
            let flow = returned.and_then(|returned| match &mut caller {
                Caller::Line(line) => self.resume_line(line, returned),
                Caller::Answer(answer) => self.resume_answer(answer, returned),
                _ => self.abandon_line(),
            });
            self.call_if_asked(flow, caller)
        });
        self.abandon_line_on_fault(flow)
    }

    pub(crate) fn call_if_asked(&mut self, flow: Flow, caller: Caller) -> Flow {
        match flow {
            Err(Stop::Call) => self.begin_call(caller),
            _ => flow,
        }
    }

    pub(crate) fn abandon_line_on_fault(&mut self, flow: Flow) -> Flow {
        if let Err(Stop::Fault(_)) = flow {
            self.abandon_line().ok();
        }
        flow
    }

    /// Takes the result of the innermost call through any VALs, up to the text of its caller.
    fn end_call(&mut self) -> (Caller, Outcome<Returned>) {
        let Some(mut call) = self.calls.pop() else {
            return (Caller::Nobody, Err(Stop::Yield));
        };
        self.observe_return();
        self.find_line_stack();
        let has_frame = self.lift_frame();
        match (&mut call.caller, call.suspension.point.site) {
            (Caller::Line(line), Site::Usr(ordinal)) if has_frame => {
                self.note_detour(line, ordinal);
            }
            (&mut (Caller::Routine(Entered { stack, .. }) | Caller::Calculator { stack }), _) => {
                self.cpu.set_pair(Pair::SP, stack);
            }
            _ => {}
        }
        let result = self.pop_number();
        (call.caller, self.resume_vals(call.suspension, result))
    }

    pub(crate) fn stick(&mut self, obstacle: Obstacle) -> Flow {
        self.activity = Activity::Ended(Status::Stuck(obstacle));
        Err(Stop::Yield)
    }

    /// Ends the machine code and drops the rest of the line that called it.
    pub(crate) fn abandon_line(&mut self) -> Flow {
        self.calls.clear();
        self.select_screen();
        self.set_last_value_numeric(true);
        self.clear_calculator();
        Err(Stop::Yield)
    }

    /// Abandons the calling line, and has the statement at `address` run as the next.
    pub(crate) fn run_text_as_line(&mut self, address: u16) -> Flow {
        self.activity = Activity::Entering(address);
        self.abandon_line()
    }
}
