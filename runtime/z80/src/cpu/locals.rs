//! A copy of the registers that are in locals, for choosing between two outcomes with no branch.

use super::{Cpu, Layout};
use crate::Bus;
use crate::registers::Working;
use std::hint::select_unpredictable;

#[derive(Default)]
pub(crate) struct Locals {
    working: Working,
    words: [u16; 7],
    ticks: i64,
    memptr: u16,
}

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    #[inline(always)]
    pub(crate) fn copy_locals(&mut self, to: &mut Locals) {
        to.working.copy_from(&self.working);
        let [bc, de, hl, _, _, ix, iy] = self.words;
        to.words = [bc, de, hl, 0, 0, ix, iy];
        (to.ticks, to.memptr) = (self.ticks, *self.memptr());
    }

    /// Takes the `other` values if they are `wanted`.
    #[inline(always)]
    pub(crate) fn select_locals(&mut self, wanted: bool, other: &Locals) {
        self.working.select(wanted, &other.working);
        let word = |at: usize| select_unpredictable(wanted, other.words[at], self.words[at]);
        self.words = [word(0), word(1), word(2), 0, 0, word(5), word(6)];
        self.ticks = select_unpredictable(wanted, other.ticks, self.ticks);
        let memptr = self.memptr();
        *memptr = select_unpredictable(wanted, other.memptr, *memptr);
    }
}
