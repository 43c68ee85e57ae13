//! A branch over a few instructions that use only registers, made with no branch of the host's.
//!
//! A loop that multiplies, divides or checksums tests each bit of its data, which no host can predict.
//! So the instructions always run, and `rejoin` takes back what they did if the branch was taken.

use super::Translated;
use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout, Locals};
use crate::flags::Condition;
use crate::meaning::Jump;

/// What a branch would have left, and whether it was taken.
#[derive(Default)]
pub(super) struct Skipping {
    is_taken: bool,
    locals: Locals,
}

#[must_use]
pub struct Predicated<'z, 'a, B: Bus, const L: Layout>(&'z mut Translated<'a, B, L>);

impl<'a, B: Bus, const L: Layout> Translated<'a, B, L> {
    /// For a branch whose skipped instructions have no entry, and end with [`rejoin`](Self::rejoin).
    #[inline(always)]
    pub fn predicated(&mut self) -> Predicated<'_, 'a, B, L> {
        Predicated(self)
    }

    /// Takes back the instructions since the predicated branch, if that was taken.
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
        match self.can_predicate() {
            true => self.predicate(Jump::Relative, condition, target),
            false => self.0.jr_if(condition, target),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn jp_if(self, condition: Condition, target: i32) -> Flow<bool> {
        match self.can_predicate() {
            true => self.predicate(Jump::Absolute, condition, target),
            false => self.0.jp_if(condition, target),
        }
    }

    /// Only locals can be taken back, and a function that is resuming runs nothing.
    #[inline(always)]
    fn can_predicate(&self) -> bool {
        Cpu::<B, L>::IS_LOCAL && self.0.cursor.is_awake()
    }

    /// Saves what the branch leaves if it is taken, and goes on as if it were not.
    #[inline(always)]
    fn predicate(self, jump: Jump, condition: Condition, target: i32) -> Flow<bool> {
        self.0.step(if jump == Jump::Relative { 2 } else { 3 });
        let Translated { cpu, skipping, .. } = self.0;
        skipping.is_taken = cpu.flags().holds(condition);
        let mut before = Locals::default();
        cpu.copy_locals(&mut before);
        cpu.take_forward_branch(jump, target);
        cpu.copy_locals(&mut skipping.locals);
        cpu.select_locals(true, &before);
        cpu.pass_branch(jump, target);
        Ok(false)
    }
}
