//! A branch over a few instructions that use only registers, made with no branch of the host's.
//!
//! A loop that multiplies, divides or checksums tests each bit of its data, which no host can predict.
//! So the instructions always run, and `rejoin` takes back what they did if the branch was taken.

use super::Translated;
use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout, Locals};
use crate::flags::Condition;

/// What a branch would have left, and whether it was taken.
#[derive(Default)]
pub(super) struct Skipping {
    is_taken: bool,
    locals: Locals,
}

#[must_use]
pub struct Predicated<'z, 'a, B: Bus, const L: Layout>(&'z mut Translated<'a, B, L>);

impl<'a, B: Bus, const L: Layout> Translated<'a, B, L> {
    /// For a branch whose instructions end with [`rejoin`](Self::rejoin), and have no entry.
    #[inline(always)]
    pub fn predicated(&mut self) -> Predicated<'_, 'a, B, L> {
        Predicated(self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rejoin(&mut self) {
        if Cpu::<B, L>::IS_LOCAL && self.cursor.is_awake() {
            (self.cpu).select_locals(self.skipping.is_taken, &self.skipping.locals);
        }
    }
}

impl<B: Bus, const L: Layout> Predicated<'_, '_, B, L> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jr_if(self, condition: Condition, target: i32) -> Flow<bool> {
        match self.predicates() {
            true => self.go_on(true, condition, target),
            false => self.0.jr_if(condition, target),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jp_if(self, condition: Condition, target: i32) -> Flow<bool> {
        match self.predicates() {
            true => self.go_on(false, condition, target),
            false => self.0.jp_if(condition, target),
        }
    }

    #[inline(always)]
    fn predicates(&self) -> bool {
        Cpu::<B, L>::IS_LOCAL && self.0.cursor.is_awake()
    }

    #[inline(always)]
    fn go_on(self, is_relative: bool, condition: Condition, target: i32) -> Flow<bool> {
        let Translated {
            cpu,
            cursor,
            skipping,
            ..
        } = self.0;
        cursor.step(if is_relative { 2 } else { 3 });
        skipping.is_taken = cpu.flags().holds(condition);
        let mut before = Locals::default();
        cpu.copy_locals(&mut before);
        cpu.branch_forwards(is_relative, true, target);
        cpu.copy_locals(&mut skipping.locals);
        cpu.select_locals(true, &before);
        cpu.branch_forwards(is_relative, false, target);
        Ok(false)
    }
}
