//! The operands of IF and GOTO.

use super::{Expr, Expression, Numeric};
use crate::basic::{Basic, Outcome};
use recomp81_basic::number::Number;

/// What stands between IF and the last THEN.
pub trait Condition {
    fn holds(self, zx: &mut Basic) -> Outcome<bool>;
}

impl<T: Numeric> Condition for T {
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

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        self.0.evaluate(zx)
    }
}

impl<T: Numeric> Target for Known<T> {
    #[inline(always)]
    fn number(&self) -> u16 {
        self.1
    }
}
