//! BASIC's part of the machine stack, and error handlers. An error returns to the address that
//! ERR_SP points to, and machine code may put its own there.

use super::Basic;
use crate::addresses::LINE_DONE;
use recomp81_basic::system::ERR_SP;
use recomp81_z80::Pair::SP;

/// The high byte of the word below the GOSUB stack, which no line number has.
pub(super) const STACK_BOTTOM: u8 = 0x3E;
/// The least that a running line has on the machine stack, and more than any has.
const SHALLOWEST_FRAME: u16 = 10;
const DEEPEST_FRAME: u16 = 1024;

impl Basic {
    /// Where the word is by which a line returns. ERR_SP says, unless it points to a handler's address.
    #[inline(always)]
    pub(crate) fn line_stack(&self) -> u16 {
        self.stack_apart.unwrap_or(self.hw.memory.word(ERR_SP))
    }

    /// GOSUB and RETURN point ERR_SP at BASIC's stack again.
    #[inline(always)]
    pub(crate) fn set_line_stack(&mut self, top: u16) {
        self.hw.memory.set_word(ERR_SP, top);
        self.stack_apart = None;
    }

    fn error_return(&self) -> u16 {
        self.hw.memory.word(self.hw.memory.word(ERR_SP))
    }

    pub(crate) fn has_error_handler(&self) -> bool {
        self.hw.memory.runs_code_at(self.error_return())
    }

    /// The address of any handler that machine code has left for BASIC. ERR_SP is the only stack
    /// pointer from then on, as it is after any error.
    pub(crate) fn take_error_handler(&mut self) -> Option<u16> {
        let was_apart = self.stack_apart.take().is_some();
        (was_apart && self.has_error_handler()).then(|| self.error_return())
    }

    /// Notes where BASIC's stack is, as machine code that may have left a handler gives way to it.
    pub(crate) fn find_line_stack(&mut self) {
        self.stack_apart = None;
        if self.has_error_handler() {
            let memory = &self.hw.memory;
            let above = (self.hw.cpu.pair(SP)..memory.top()).take(DEEPEST_FRAME.into());
            self.stack_apart = above
                .step_by(2)
                .find(|&address| memory.word(address) == LINE_DONE);
        }
    }

    /// Sets SP for a display routine that interrupts a line. That may point ERR_SP at a handler.
    pub(crate) fn lend_stack_to_interrupt(&mut self) {
        let top = self.line_stack();
        self.stack_apart = Some(top);
        self.hw.cpu.set_pair(SP, top.wrapping_sub(SHALLOWEST_FRAME));
    }

    pub(crate) fn take_stack_back(&mut self) {
        self.stack_apart = self.stack_apart.filter(|_| self.has_error_handler());
    }
}
