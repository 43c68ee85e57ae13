//! Expressions as translated code writes them.
//!
//! `2 * A + B` does no arithmetic: it builds a description, which a statement then evaluates on the
//! machine. So operands are worked out in BASIC's order, the first fault stops the rest, and each
//! step is charged its time, with none of that in the generated text. The descriptions are plain
//! values of known types, and compile to the same code as nested calls would.

mod control;
mod functions;
mod operators;
mod places;
mod subscripts;

pub use control::{Condition, Target};
pub use functions::*;
pub use places::{Array, Dimensioned, Place, StringVariable, Variable, array, string, variable};
pub(crate) use places::{PartOfVariable, text_place};
pub use subscripts::{Span, Subscript, Subscripts, span, span_from, span_to, whole};

use super::{Basic, Operand, Outcome, Speculation, Text};
use recomp81_basic::number::Number;

/// Something that has a number or a string as its value.
pub trait Expression {
    type Value: Copy + Into<Operand>;
    /// Whether it has a USR, or a VAL whose string might.
    const MAY_CALL: bool = false;
    const CAN_SPECULATE: bool = false;

    fn evaluate(self, zx: &mut Basic) -> Outcome<Self::Value>;

    /// The same value and time, or `None` at anything unusual.
    #[inline(always)]
    fn speculate(&self, _: &mut Speculation) -> Option<Self::Value> {
        None
    }
}

pub trait Numeric: Expression<Value = Number> {}
impl<T: Expression<Value = Number>> Numeric for T {}

pub trait Textual: Expression<Value = Text> {}
impl<T: Expression<Value = Text>> Textual for T {}

/// An expression with BASIC's operators.
#[derive(Clone, Copy, Debug)]
pub struct Expr<T>(pub(crate) T);

/// An operand as it is written. A fraction is read where it stands, because the compiler can fold
/// that there, and cannot in a statement that is out of line.
pub trait Term {
    type Read;

    fn read(self) -> Self::Read;
}

impl Term for f64 {
    type Read = Number;

    #[inline(always)]
    fn read(self) -> Number {
        Number::typed(self)
    }
}

macro_rules! plain_terms {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        impl<$($generics)*> Term for $type {
            type Read = Self;

            #[inline(always)]
            fn read(self) -> Self {
                self
            }
        }
    )*};
}

plain_terms!([] i32, [] &str, [T] Expr<T>);

/// A literal number that is to have an operator applied to it.
#[inline(always)]
pub fn num<T: Term<Read: Numeric>>(literal: T) -> Expr<T::Read> {
    Expr(literal.read())
}

/// A literal whose five bytes are not what the ZX81 makes of its digits. It has those nearest to `value`.
#[inline(always)]
pub const fn exact(value: f64) -> Expr<Number> {
    Expr(Number::nearest(value))
}

/// A literal string that is to have an operator applied to it.
#[inline(always)]
pub fn text(literal: &str) -> Expr<&str> {
    Expr(literal)
}

/// Evaluates two operands, in order.
#[inline(always)]
pub(crate) fn both<L: Expression, R: Expression>(
    zx: &mut Basic,
    left: L,
    right: R,
) -> Outcome<(L::Value, R::Value)> {
    let left = left.evaluate(zx)?;
    let right = right.evaluate(zx);
    Ok((left, zx.keep_for(R::MAY_CALL, left, right)?))
}

impl<T: Expression> Expression for Expr<T> {
    type Value = T::Value;
    const MAY_CALL: bool = T::MAY_CALL;
    const CAN_SPECULATE: bool = T::CAN_SPECULATE;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<T::Value> {
        self.0.evaluate(zx)
    }

    #[inline(always)]
    fn speculate(&self, zx: &mut Speculation) -> Option<T::Value> {
        self.0.speculate(zx)
    }
}

macro_rules! constants {
    ($($type:ty: $value:expr;)*) => {$(
        impl Expression for $type {
            type Value = Number;
            const CAN_SPECULATE: bool = true;

            #[inline(always)]
            fn evaluate(self, _: &mut Basic) -> Outcome<Number> {
                Ok($value(self))
            }

            #[inline(always)]
            fn speculate(&self, _: &mut Speculation) -> Option<Number> {
                Some($value(*self))
            }
        }
    )*};
}

constants! {
    i32: Number::from;
    // A fraction stands for what the ZX81 makes of its digits, which is often not the nearest number.
    f64: Term::read;
    Number: std::convert::identity;
}

/// A string is written in the notation of listings.
impl Expression for &str {
    type Value = Text;
    const CAN_SPECULATE: bool = true;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        zx.literal(self)
    }

    #[inline(always)]
    fn speculate(&self, zx: &mut Speculation) -> Option<Text> {
        zx.literal(self)
    }
}

impl Expression for Text {
    type Value = Self;

    #[inline(always)]
    fn evaluate(self, _: &mut Basic) -> Outcome<Self> {
        Ok(self)
    }
}
