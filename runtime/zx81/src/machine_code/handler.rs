//! Error handlers. An error returns to the address that ERR_SP points to, and code may put its own there.

use super::{Call, Caller};
use crate::basic::{Site, Suspension};
use crate::dispatch::{Flow, Stop};
use crate::load::LINE_DONE;
use crate::machine::Zx81;
use crate::rom;
use recomp81_basic::system::ERR_SP;
use recomp81_z80::Pair::SP;

/// More than any line has on the machine stack.
const DEEPEST_FRAME: u16 = 1024;

impl Zx81 {
    /// Where the word is by which a line returns. ERR_SP says, unless it points to a handler's address.
    #[inline(always)]
    pub(crate) fn line_stack(&self) -> u16 {
        self.stack_apart.unwrap_or(self.memory.word(ERR_SP))
    }

    /// GOSUB and RETURN point ERR_SP at BASIC's stack again.
    #[inline(always)]
    pub(crate) fn set_line_stack(&mut self, top: u16) {
        self.memory.set_word(ERR_SP, top);
        self.stack_apart = None;
    }

    pub(crate) fn has_error_handler(&self) -> bool {
        let handler = self.memory.word(self.memory.word(ERR_SP));
        self.memory.runs_code_at(handler)
    }

    /// Notes where BASIC's stack is, as machine code that may have left a handler gives way to it.
    pub(crate) fn find_line_stack(&mut self) {
        self.stack_apart = None;
        if self.has_error_handler() {
            let mut words = (self.cpu.pair(SP)..self.memory.top())
                .take(DEEPEST_FRAME.into())
                .step_by(2);
            self.stack_apart = words.find(|&address| self.memory.word(address) == LINE_DONE);
        }
    }

    /// Passes on the fault of a routine that machine code has called.
    pub(super) fn offer_to_handler(&mut self, stop: Stop) -> Flow {
        if stop == Stop::Yield || !self.is_in_call() || !self.has_error_handler() {
            return Err(stop);
        }
        self.note(Err(stop));
        rom::unwind(self)
    }

    /// Sees to the way in which BASIC has stopped. A fault starts any handler that machine code has left.
    pub(crate) fn end_statement(&mut self, mut flow: Flow) {
        if flow == Err(Stop::Call) {
            let line = self.calling_line();
            flow = self.begin_call(Caller::Line(line));
            flow = self.abandon_line_on_fault(flow);
        }
        self.note(flow);
        let is_fault = matches!(flow, Err(Stop::Fault(_)));
        if is_fault && self.stack_apart.take().is_some() && self.has_error_handler() {
            self.calls.push(Call {
                caller: Caller::Nobody,
                suspension: Suspension::at(Site::Usr(0)),
            });
            self.last_place = self.memory.word(self.memory.word(ERR_SP));
            self.check_basics_areas();
            let flow = rom::unwind(self);
            self.note(flow);
        }
    }
}
