//! BASIC's operators: Rust's own where it has them, and methods for the rest.

use super::{Expr, Expression, Numeric, Term, both};
use crate::basic::{Basic, Operand, Outcome, Text};
use recomp81_basic::number::{Number, Relation};
use recomp81_basic::syntax::Binary;
use std::marker::PhantomData;
use std::ops;

/// What an operator does with operands of these types.
pub trait Operator<L, R> {
    type Value: Copy + Into<Operand>;

    fn apply(zx: &mut Basic, left: L, right: R) -> Outcome<Self::Value>;
}

/// An operator and its operands.
#[derive(Clone, Copy, Debug)]
pub struct Operation<O, L, R>(PhantomData<O>, L, R);

impl<O: Operator<L::Value, R::Value>, L: Expression, R: Expression> Expression
    for Operation<O, L, R>
{
    type Value = O::Value;
    const MAY_CALL: bool = L::MAY_CALL || R::MAY_CALL;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<O::Value> {
        let (left, right) = both(zx, self.1, self.2)?;
        O::apply(zx, left, right)
    }
}

/// Declares an operator, and what it does with two numbers.
macro_rules! numeric {
    ($operator:ident = $meaning:expr) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $operator;

        impl Operator<Number, Number> for $operator {
            type Value = Number;

            #[inline(always)]
            fn apply(zx: &mut Basic, left: Number, right: Number) -> Outcome<Number> {
                Ok($meaning.apply(left, right, zx.meter())?)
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

            #[inline(always)]
            fn apply(zx: &mut Basic, left: Text, right: Text) -> Outcome<Number> {
                Ok(zx.compare_texts(left, Relation::$relation, right).into())
            }
        }
    )*};
}

infix!(Add: add = Add, Sub: sub = Subtract, Mul: mul = Multiply, Div: div = Divide);
methods!(Power: pow = Binary::Power, And: and = Binary::And, Or: or = Binary::Or);
comparisons!(Equal: eq, Unequal: ne, Less: lt, Greater: gt, AtMost: le, AtLeast: ge);

impl Operator<Text, Text> for Add {
    type Value = Text;

    #[inline(always)]
    fn apply(zx: &mut Basic, left: Text, right: Text) -> Outcome<Text> {
        zx.join(left, right)
    }
}

impl Operator<Text, Number> for And {
    type Value = Text;

    #[inline(always)]
    fn apply(_: &mut Basic, text: Text, condition: Number) -> Outcome<Text> {
        Ok(if condition.is_zero() {
            text.part(0..0)
        } else {
            text
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Negated<T>(T);

impl<T: Numeric> Expression for Negated<T> {
    type Value = Number;
    const MAY_CALL: bool = T::MAY_CALL;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        Ok(self.0.evaluate(zx)?.negated())
    }
}

impl<T> ops::Neg for Expr<T> {
    type Output = Expr<Negated<T>>;

    #[inline(always)]
    fn neg(self) -> Self::Output {
        Expr(Negated(self.0))
    }
}
