//! BASIC's operators: Rust's own where it has them, and methods for the rest.

use super::{Expr, Expression, Numeric, Term, both};
use crate::basic::{Basic, Operand, Outcome, Speculation, Text};
use recomp81_basic::cost::Meter;
use recomp81_basic::number::{Number, Relation};
use recomp81_basic::syntax::Binary;
use std::marker::PhantomData;
use std::ops;

/// What an operator does with operands of these types.
pub trait Operator<L, R> {
    type Value: Copy + Into<Operand>;
    const CAN_SPECULATE: bool = true;

    fn apply(zx: &mut Basic, left: L, right: R) -> Outcome<Self::Value>;

    fn speculate(zx: &mut Speculation, left: L, right: R) -> Option<Self::Value>;
}

/// An operator and its operands.
#[derive(Clone, Copy, Debug)]
pub struct Operation<O, L, R>(PhantomData<O>, L, R);

impl<O: Operator<L::Value, R::Value>, L: Expression, R: Expression> Expression
    for Operation<O, L, R>
{
    type Value = O::Value;
    const MAY_CALL: bool = L::MAY_CALL || R::MAY_CALL;
    const CAN_SPECULATE: bool = O::CAN_SPECULATE && L::CAN_SPECULATE && R::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn evaluate(self, zx: &mut Basic) -> Outcome<O::Value> {
        let (left, right) = both(zx, self.1, self.2)?;
        O::apply(zx, left, right)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<O::Value> {
        let (left, right) = (self.1.speculate(zx)?, self.2.speculate(zx)?);
        O::speculate(zx, left, right)
    }
}

/// Declares an operator, and what it does with two numbers.
macro_rules! numeric {
    ($operator:ident = $meaning:expr) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $operator;

        impl Operator<Number, Number> for $operator {
            type Value = Number;

            #[cfg_attr(not(debug_assertions), inline)]
            fn apply(zx: &mut Basic, left: Number, right: Number) -> Outcome<Number> {
                Ok($meaning.apply(left, right, zx.meter())?)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn speculate(zx: &mut Speculation, left: Number, right: Number) -> Option<Number> {
                let mut meter = Meter::default();
                let result = $meaning.apply(left, right, &mut meter).ok();
                zx.spend(meter);
                result
            }
        }
    };
}

/// An operator that Rust has too. A literal may stand on either side of it.
macro_rules! infix {
    ($($operator:ident: $method:ident = $meaning:ident),*) => {$(
        numeric!($operator = Binary::$meaning);
        infix!($operator, $method, [L, R: Term], Expr<L>, R);
        infix!($operator, $method, [R], i32, Expr<R>);
        infix!($operator, $method, [R], f64, Expr<R>);
    )*};
    ($operator:ident, $method:ident, [$($generics:tt)*], $left:ty, $right:ty) => {
        impl<$($generics)*> ops::$operator<$right> for $left {
            type Output = Expr<Operation<$operator, <$left as Term>::Read, <$right as Term>::Read>>;

            #[inline(always)]
            fn $method(self, right: $right) -> Self::Output {
                Expr(Operation(PhantomData, self.read(), right.read()))
            }
        }
    };
}

macro_rules! methods {
    ($($operator:ident: $method:ident = $meaning:expr),*) => {$(
        numeric!($operator = $meaning);

        impl<L> Expr<L> {
            #[inline(always)]
            pub fn $method<R: Term>(self, right: R) -> Expr<Operation<$operator, L, R::Read>> {
                Expr(Operation(PhantomData, self.0, right.read()))
            }
        }
    )*};
}

macro_rules! comparisons {
    ($($relation:ident: $method:ident),*) => {$(
        methods!($relation: $method = Binary::Compare(Relation::$relation));

        impl Operator<Text, Text> for $relation {
            type Value = Number;

            #[cfg_attr(not(debug_assertions), inline)]
            fn apply(zx: &mut Basic, left: Text, right: Text) -> Outcome<Number> {
                Ok(zx.compare_texts(left, Relation::$relation, right).into())
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn speculate(zx: &mut Speculation, left: Text, right: Text) -> Option<Number> {
                let (order, cost) = left.compare(right, zx.memory());
                zx.spend(cost);
                Some(Relation::$relation.holds(order).into())
            }
        }
    )*};
}

infix!(Add: add = Add, Sub: sub = Subtract, Mul: mul = Multiply, Div: div = Divide);
methods!(Power: pow = Binary::Power, And: and = Binary::And, Or: or = Binary::Or);
comparisons!(Equal: eq, Unequal: ne, Less: lt, Greater: gt, AtMost: le, AtLeast: ge);

impl Operator<Text, Text> for Add {
    type Value = Text;
    const CAN_SPECULATE: bool = false;

    #[inline(always)]
    fn apply(zx: &mut Basic, left: Text, right: Text) -> Outcome<Text> {
        zx.join(left, right)
    }

    fn speculate(_: &mut Speculation, _: Text, _: Text) -> Option<Text> {
        None
    }
}

impl Operator<Text, Number> for And {
    type Value = Text;

    #[inline(always)]
    fn apply(_: &mut Basic, text: Text, condition: Number) -> Outcome<Text> {
        Ok(text.and(condition))
    }

    #[inline(always)]
    fn speculate(_: &mut Speculation, text: Text, condition: Number) -> Option<Text> {
        Some(text.and(condition))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Negated<T>(T);

impl<T: Numeric> Expression for Negated<T> {
    type Value = Number;
    const MAY_CALL: bool = T::MAY_CALL;
    const CAN_SPECULATE: bool = T::CAN_SPECULATE;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        Ok(self.0.evaluate(zx)?.negated())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Number> {
        Some(self.0.speculate(zx)?.negated())
    }
}

impl<T> ops::Neg for Expr<T> {
    type Output = Expr<Negated<T>>;

    #[inline(always)]
    fn neg(self) -> Self::Output {
        Expr(Negated(self.0))
    }
}
