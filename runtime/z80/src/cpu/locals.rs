//! The registers that are in locals, and choosing between two sets of them with no branch.

use super::{Cpu, Layout};
use crate::Bus;
use crate::registers::Working;
use std::hint::select_unpredictable;

#[derive(Default)]
pub(crate) struct Locals {
    pub(super) working: Working,
    /// By [`Pair`](crate::Pair), for those that are held as one word.
    pub(super) words: [u16; 7],
    /// T-states and fetches, as [`FETCH_BITS`](super::FETCH_BITS) describes.
    pub(super) ticks: i64,
    pub(super) memptr: u16,
}

impl Locals {
    /// All but MEMPTR, which may be in the machine.
    #[inline(always)]
    fn select(&mut self, wanted: bool, other: &Self) {
        self.working.select(wanted, &other.working);
        let word = |at: usize| select_unpredictable(wanted, other.words[at], self.words[at]);
        self.words = [word(0), word(1), word(2), 0, 0, word(5), word(6)];
        self.ticks = select_unpredictable(wanted, other.ticks, self.ticks);
    }
}

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    #[inline(always)]
    pub(crate) fn copy_locals(&mut self, to: &mut Locals) {
        to.select(true, &self.locals);
        to.memptr = *self.memptr();
    }

    /// Takes the `other` values if they are `wanted`.
    #[inline(always)]
    pub(crate) fn select_locals(&mut self, wanted: bool, other: &Locals) {
        self.locals.select(wanted, other);
        let memptr = self.memptr();
        *memptr = select_unpredictable(wanted, other.memptr, *memptr);
    }
}
