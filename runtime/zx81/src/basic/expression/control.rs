//! The operands of IF and GOTO.

use super::{Expr, Expression, Numeric};
use crate::basic::{Basic, Outcome, Speculation};
use recomp81_basic::number::Number;

/// What stands between IF and the last THEN.
pub trait Condition {
    const CAN_SPECULATE: bool;

    fn holds(self, zx: &mut Basic) -> Outcome<bool>;

    fn speculate_on(&self, zx: &mut Speculation) -> Option<bool>;
}

impl<T: Numeric> Condition for T {
    const CAN_SPECULATE: bool = <T as Expression>::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate_on(&self, zx: &mut Speculation) -> Option<bool> {
        let holds = !self.speculate(zx)?.is_zero();
        if holds {
            zx.charge_for_true_condition();
        }
        Some(holds)
    }

    #[inline(always)]
    fn holds(self, zx: &mut Basic) -> Outcome<bool> {
        let holds = !self.evaluate(zx)?.is_zero();
        if holds {
            zx.hw.clock.spend(u64::from(zx.cost_when_true));
        }
        Ok(holds)
    }
}

/// `IF a THEN IF b`. Unlike AND, it works out `b` only if `a` holds.
#[derive(Clone, Copy, Debug)]
pub struct AndIf<A, B>(A, B);

impl<A: Condition, B: Condition> Condition for AndIf<A, B> {
    const CAN_SPECULATE: bool = A::CAN_SPECULATE && B::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate_on(&self, zx: &mut Speculation) -> Option<bool> {
        Some(self.0.speculate_on(zx)? && self.1.speculate_on(zx)?)
    }

    #[inline(always)]
    fn holds(self, zx: &mut Basic) -> Outcome<bool> {
        Ok(self.0.holds(zx)? && self.1.holds(zx)?)
    }
}

impl<A, B> AndIf<A, B> {
    #[inline(always)]
    pub fn and_if<C>(self, next: C) -> AndIf<Self, C> {
        AndIf(self, next)
    }
}

impl<T> Expr<T> {
    #[inline(always)]
    pub fn and_if<B>(self, next: B) -> AndIf<T, B> {
        AndIf(self.0, next)
    }

    /// Notes the line number that a constant such as `CODE "Z"` comes to.
    #[inline(always)]
    pub fn giving(self, number: u16) -> Known<T> {
        Known(self.0, number)
    }
}

/// A line number that is known without being evaluated.
pub trait Target: Numeric {
    fn number(&self) -> u16;
}

impl Target for i32 {
    #[inline(always)]
    fn number(&self) -> u16 {
        *self as u16
    }
}

/// It is still evaluated when its line runs, which takes the machine time.
#[derive(Clone, Copy, Debug)]
pub struct Known<T>(T, u16);

impl<T: Numeric> Expression for Known<T> {
    type Value = Number;
    const MAY_CALL: bool = T::MAY_CALL;
    const CAN_SPECULATE: bool = <T as Expression>::CAN_SPECULATE;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        self.0.evaluate(zx)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Number> {
        self.0.speculate(zx)
    }
}

impl<T: Numeric> Target for Known<T> {
    #[inline(always)]
    fn number(&self) -> u16 {
        self.1
    }
}
