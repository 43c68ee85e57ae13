//! Changes to memory that the caches must hear of: writes, and opening and closing gaps.

use super::Basic;
use super::room::depth;
use crate::host::Cause;
use recomp81_basic::cost::{Cost, Meter};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{D_FILE, E_LINE, PROGRAM, RAM, STKBOT, STKEND, VARS};
use recomp81_sinclair::{Hardware, System, Watcher};
use std::ops::{Range, RangeInclusive};

/// Where BASIC has changed bytes that may be translated machine code, since that last ran.
#[derive(Default)]
pub(super) struct StaleCode(Vec<RangeInclusive<u16>>);

impl StaleCode {
    /// Past this many, it is as quick to check all the code.
    const MOST: usize = 32;

    fn add(&mut self, changed: RangeInclusive<u16>) {
        match self.0.len() {
            Self::MOST.. => self.0 = vec![0..=u16::MAX],
            _ => self.0.push(changed),
        }
    }
}

impl System for Basic {
    fn hardware(&self) -> &Hardware {
        &self.hw
    }

    fn hardware_mut(&mut self) -> &mut Hardware {
        &mut self.hw
    }

    /// Always false, as no translated machine code is running. Whoever runs some next learns of the
    /// change from [`take_stale_code`](Self::take_stale_code).
    fn write_watched(&mut self, address: u16, value: u8) -> bool {
        self.write(address, value);
        false
    }
}

impl Basic {
    /// Writes a byte anywhere, as a program does.
    pub(crate) fn write(&mut self, address: u16, value: u8) {
        self.host.before_write(&self.hw.memory, address, value);
        if !self.hw.write(address, value) {
            return;
        }
        let address = self.hw.memory.fold(address);
        if self.hw.memory.is_watched(address, Watcher::Firmware) {
            self.notice_change_to_lines(address);
        }
        if self.is_among_variables(address) || address & !1 == VARS {
            self.variables.forget_all();
        }
        if self.hw.memory.is_watched(address, Watcher::Code) {
            self.stale_code.add(address..=address);
        }
    }

    #[inline(always)]
    pub(super) fn is_among_variables(&self, address: u16) -> bool {
        let start = self.hw.memory.word(VARS);
        (start..self.hw.memory.word(E_LINE)).contains(&address)
            || address.wrapping_sub(start) < self.variables.extent()
    }

    #[inline]
    pub(crate) fn take_stale_code(&mut self) -> Option<Range<usize>> {
        let (first, last) = self.stale_code.0.pop()?.into_inner();
        Some(first.into()..usize::from(last) + 1)
    }

    /// BASIC changes its own areas with no word to any watcher, and they may hold code.
    pub(crate) fn note_changes_in_own_areas(&mut self) {
        self.stale_code.add(RAM..=PROGRAM - 1);
        // A program may have moved its display file to above the rest.
        let [display, variables, end] = [D_FILE, VARS, STKEND].map(|at| self.hw.memory.word(at));
        self.stale_code.add(display.min(variables)..=end);
    }

    /// Machine code writes to the variables with no word to their cache.
    pub(crate) fn forget_variables(&mut self) {
        self.variables.forget_all();
    }

    /// Drops every cache, after any byte may have changed.
    pub(super) fn forget_memory(&mut self) {
        self.variables.forget_all();
        self.forget_lines();
        self.stale_code.add(0..=u16::MAX);
    }

    /// Moves everything from `place` up by `length`. The gap keeps the bytes that it had.
    pub(crate) fn make_room(&mut self, place: u16, length: u16) -> Result<(), Fault> {
        self.test_room_at(depth::ANY, length.into())?;
        self.forget_variables_above(place, place);
        self.shift(place, place, place.wrapping_add(length));
        Ok(())
    }

    /// Closes up the `length` bytes at `place`.
    pub(crate) fn reclaim(&mut self, place: u16, length: u16) {
        self.forget_variables_above(place, place.wrapping_add(length));
        self.shift(place, place.wrapping_add(length), place);
    }

    /// Removes a string or an array. Every assignment to a whole string does this, so the cache's
    /// entries above it are adjusted, and not dropped.
    pub(super) fn remove_block(&mut self, block: u16) {
        let mut passing = Meter::default();
        let size = self.size_of_variable(block, &mut passing);
        self.hw.clock.spend(passing);
        let end = block.checked_add(size);
        match end.filter(|&end| end < self.hw.memory.word(E_LINE)) {
            Some(end) => {
                (self.variables).close_up(self.variable_offset(block), size, passing);
                self.shift(block, end, block);
            }
            None => self.reclaim(block, size),
        }
    }

    /// Before the bytes at `from` are moved, to open or close a gap at `place`.
    fn forget_variables_above(&mut self, place: u16, from: u16) {
        let variables = self.hw.memory.word(VARS);
        if from.max(place) >= variables {
            self.variables.forget_from(place.saturating_sub(variables));
        }
    }

    /// Moves the bytes from `from` through STKEND to `to`, and the pointers above `place` likewise.
    fn shift(&mut self, place: u16, from: u16, to: u16) {
        self.host.observer.changes(&self.hw.memory, Cause::Program);
        let display = self.hw.memory.word(D_FILE);
        let count = (usize::from(self.hw.memory.word(STKEND)) + 1).saturating_sub(from.into());
        self.charge(Cost::Move);
        self.charge_each(Cost::ByteMoved, count);
        let distance = to.wrapping_sub(from);
        self.move_pointers(place, distance);
        if to >= RAM {
            self.hw.memory[..].copy_within(usize::from(from)..usize::from(from) + count, to.into());
        }
        self.host.observer.changes(&self.hw.memory, Cause::Move);
        if place <= display {
            self.forget_lines();
        }
        if let Some(line) = self.calling_address().filter(|line| **line >= from) {
            *line = line.wrapping_add(distance);
        }
        if place <= display || self.is_in_call() {
            self.stale_code
                .add(place..=from.max(to).saturating_add(count as u16));
        }
    }

    /// Adds `distance` to each system variable that points above `place`.
    #[inline]
    pub(crate) fn move_pointers(&mut self, place: u16, distance: u16) {
        for pointer in (D_FILE..=STKEND).step_by(2) {
            let address = self.hw.memory.word(pointer);
            let moved = if address > place { distance } else { 0 };
            self.hw
                .memory
                .set_word(pointer, address.wrapping_add(moved));
        }
    }

    /// Sets E_LINE, with nothing in the workspace or on the calculator stack above it.
    pub(crate) fn set_end_of_variables(&mut self, end: u16) {
        for pointer in [E_LINE, STKBOT, STKEND] {
            self.hw.memory.set_word(pointer, end);
        }
    }
}
