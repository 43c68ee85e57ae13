//! Changes to memory that the caches must hear of: writes, and opening and closing gaps.

use crate::machine::Zx81;
use crate::memory::{WATCHED_BY_CODE, WATCHED_BY_LINES};
use crate::observer::Cause;
use crate::rom;
use recomp81_basic::cost::Cost;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{D_FILE, E_LINE, RAM, STKBOT, STKEND, VARS};
use recomp81_z80::Pair;

/// The machine keeps this much free between the calculator stack and its own.
pub(crate) const SPARE_ROOM: u32 = 36;
/// The least that is on the machine stack when a gap is opened.
const STACK_AT_GAP: u32 = 6;

impl Zx81 {
    /// Writes a byte anywhere, as a program does. Says whether translated machine code has changed.
    pub(crate) fn write(&mut self, address: u16, value: u8) -> bool {
        let (written, address) = (address, self.memory.fold(address));
        if written != address {
            self.survey_echo(written);
        }
        if self.observer.is_some() {
            self.observe_write(address, value);
        }
        if rom::holds(address) || self.memory.byte(address) == value {
            return false;
        }
        self.memory.set_byte(address, value);
        if self.memory.watched[usize::from(address)] & WATCHED_BY_LINES != 0 {
            self.notice_change_to_lines(address);
        }
        let variables = self.memory.word(VARS)..self.memory.word(E_LINE);
        if variables.contains(&address) || address & !1 == VARS {
            self.variables.forget_all();
        }
        let is_code = self.memory.watched[usize::from(address)] & WATCHED_BY_CODE != 0;
        if is_code {
            self.check_code(address, address);
        }
        is_code
    }

    /// Gives report 4 unless `bytes` more would fit.
    ///
    /// The real machine also has operands and return addresses on its stacks at this point, so it
    /// runs out a few bytes sooner, and never later.
    #[inline]
    pub(crate) fn test_room(&self, bytes: u32) -> Result<(), Fault> {
        let end = u32::from(self.memory.word(STKEND)) + self.workspace.reserved() + bytes;
        let stack = if self.is_in_call() {
            self.cpu.pair(Pair::SP)
        } else {
            self.line_stack()
        };
        let fits = end + SPARE_ROOM < stack.into();
        if fits {
            Ok(())
        } else {
            Err(Fault::OutOfMemory)
        }
    }

    #[inline]
    pub(crate) fn test_room_for_gap(&self, bytes: u32) -> Result<(), Fault> {
        self.test_room(bytes + STACK_AT_GAP)
    }

    /// Moves everything from `place` up by `length`. The gap keeps the bytes that it had.
    pub(crate) fn make_room(&mut self, place: u16, length: u16) -> Result<(), Fault> {
        self.test_room_for_gap(length.into())?;
        self.shift(place, place, place.wrapping_add(length));
        Ok(())
    }

    /// Closes up the `length` bytes at `place`.
    pub(crate) fn reclaim(&mut self, place: u16, length: u16) {
        self.shift(place, place.wrapping_add(length), place);
    }

    /// Moves the bytes from `from` through STKEND to `to`, and the pointers above `place` likewise.
    fn shift(&mut self, place: u16, from: u16, to: u16) {
        self.observe_changes(Cause::Program);
        let (display, variables) = (self.memory.word(D_FILE), self.memory.word(VARS));
        let count = (usize::from(self.memory.word(STKEND)) + 1).saturating_sub(from.into());
        self.meter.charge(Cost::Move);
        self.meter.charge_each(Cost::ByteMoved, count);
        let distance = to.wrapping_sub(from);
        self.move_pointers(place, distance);
        if to >= RAM {
            self.memory
                .bytes
                .copy_within(usize::from(from)..usize::from(from) + count, to.into());
        }
        self.observe_changes(Cause::Move);
        if from.max(place) >= variables {
            self.variables.forget_from(place.saturating_sub(variables));
        }
        if place <= display {
            self.index_lines();
        }
        if let Some(line) = self.calling_address().filter(|line| **line >= from) {
            *line = line.wrapping_add(distance);
        }
        if place <= display || self.is_in_call() {
            self.check_code(place, from.max(to).saturating_add(count as u16));
        }
    }

    /// Adds `distance` to each system variable that points above `place`.
    #[inline]
    pub(crate) fn move_pointers(&mut self, place: u16, distance: u16) {
        for pointer in (D_FILE..=STKEND).step_by(2) {
            let address = self.memory.word(pointer);
            let moved = if address > place { distance } else { 0 };
            self.memory.set_word(pointer, address.wrapping_add(moved));
        }
    }

    /// Sets E_LINE, with nothing in the workspace or on the calculator stack above it.
    pub(crate) fn set_end_of_variables(&mut self, end: u16) {
        for pointer in [E_LINE, STKBOT, STKEND] {
            self.memory.set_word(pointer, end);
        }
    }
}
