//! The hooked points that a program has entered, and has yet to leave.

use super::Point;
use serde::{Deserialize, Serialize};

/// One entry into a point. Its places are addresses or line numbers, as the point's own is.
/// States hold these, so their serialised form never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activation {
    pub point: Point,
    pub returns_to: u16,
    /// The stack pointer as it will be then, if the stack is used. It tells recursive calls apart.
    pub stack: Option<u16>,
    /// The instruction that called it. To be there again shows that it was left without a return.
    pub caller: Option<u16>,
}

impl Activation {
    /// Where control must come through the dispatcher, for its end to be seen.
    pub fn places(self) -> impl Iterator<Item = u16> {
        [self.returns_to].into_iter().chain(self.caller)
    }

    pub(super) fn returns_at(&self, address: u16, stack: u16) -> bool {
        self.point.address().is_some()
            && self.returns_to == address
            && self.stack.is_none_or(|own| own == stack)
    }

    pub(super) fn is_called_anew_at(&self, address: u16, stack: u16) -> bool {
        self.caller == Some(address) && self.stack.is_none_or(|own| own <= stack)
    }

    /// Whether entering `new` shows that this was left without a return.
    fn is_superseded_by(&self, new: &Self) -> bool {
        let is_unwound = self
            .stack
            .zip(new.stack)
            .is_some_and(|(own, new)| own < new);
        let is_machine_code = self.point.address().is_some();
        is_machine_code && is_unwound || (self.point, self.stack) == (new.point, new.stack)
    }
}

/// Outermost first.
#[derive(Default)]
pub struct Activations(Vec<Activation>);

impl Activations {
    /// Only the innermost are looked at. A program that leaves its subroutines by GOTO piles up
    /// thousands that never return, and each step would otherwise go through them all.
    const MOST_SEARCHED: usize = 64;

    fn innermost(&self) -> impl Iterator<Item = (usize, &Activation)> {
        self.0.iter().enumerate().rev().take(Self::MOST_SEARCHED)
    }

    pub fn as_slice(&self) -> &[Activation] {
        &self.0
    }

    pub fn contains(&self, activation: Activation) -> bool {
        self.innermost().any(|(_, &open)| open == activation)
    }

    pub fn is_inside(&self, point: Point) -> bool {
        self.innermost().any(|(_, open)| open.point == point)
    }

    pub fn push(&mut self, new: Activation) {
        while self.take_last(|open| open.is_superseded_by(&new)).is_some() {}
        self.0.push(new);
    }

    pub fn take_last(&mut self, is_wanted: impl Fn(&Activation) -> bool) -> Option<Activation> {
        let (index, _) = self.innermost().find(|(_, open)| is_wanted(open))?;
        Some(self.0.remove(index))
    }
}

impl FromIterator<Activation> for Activations {
    fn from_iter<I: IntoIterator<Item = Activation>>(activations: I) -> Self {
        Self(Vec::from_iter(activations))
    }
}
