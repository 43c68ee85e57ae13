//! Error handlers. An error returns to the address that ERR_SP points to, and code may put its own there.

use super::Call;
use crate::dispatch::{Flow, Stop};
use crate::load::LINE_DONE;
use crate::machine::Zx81;
use crate::rom;
use recomp81_basic::system::{ERR_SP, PROGRAM};
use recomp81_z80::Pair::SP;

/// More than any line has on the machine stack.
const DEEPEST_FRAME: u16 = 1024;
/// The ordinal of a call that no line has made.
const HANDLER: u8 = u8::MAX;

impl Call {
    pub fn is_handler(self) -> bool {
        !self.is_in_line && self.ordinal == HANDLER
    }
}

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
        if stop == Stop::YIELD || self.call.is_none() || !self.has_error_handler() {
            return Err(stop);
        }
        self.note(Err(stop));
        rom::unwind(self)
    }

    /// Notes how BASIC has stopped. A fault starts any handler that machine code has left.
    pub(crate) fn end_statement(&mut self, flow: Flow) {
        self.note(flow);
        let is_fault = flow.is_err_and(|stop| stop != Stop::YIELD);
        if is_fault && self.stack_apart.take().is_some() && self.has_error_handler() {
            self.call = Some(Call {
                line: PROGRAM,
                ordinal: HANDLER,
                is_in_line: false,
                started: self.now(),
                last_place: self.memory.word(self.memory.word(ERR_SP)),
                ending: None,
            });
            self.check_basics_areas();
            let flow = rom::unwind(self);
            self.note(flow);
        }
    }
}
