//! BASIC's functions, under their own names.

use super::{Expr, Expression, Numeric, Textual};
use crate::basic::{Basic, Operand, Outcome, Text};
use recomp81_basic::number::Number;
use recomp81_basic::syntax::Unary;

pub const PI: Expr<Number> = Expr(Number::PI);
pub const RND: Expr<Rnd> = Expr(Rnd);
pub const INKEY: Expr<Inkey> = Expr(Inkey);

#[derive(Clone, Copy, Debug)]
pub struct Rnd;

impl Expression for Rnd {
    type Value = Number;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        Ok(zx.rnd())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Inkey;

impl Expression for Inkey {
    type Value = Text;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        Ok(zx.inkey())
    }
}

/// A function and its operand. `CALLS` says that the function itself may run machine code.
struct Call<F, T, const CALLS: bool = false>(F, T);

impl<F, T: Expression, V: Copy + Into<Operand>, const CALLS: bool> Expression for Call<F, T, CALLS>
where
    F: FnOnce(&mut Basic, T::Value) -> Outcome<V>,
{
    type Value = V;
    const MAY_CALL: bool = CALLS || T::MAY_CALL;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<V> {
        let operand = self.1.evaluate(zx)?;
        self.0(zx, operand)
    }
}

macro_rules! numeric_functions {
    ($($name:ident: $function:ident),*) => {$(
        #[inline(always)]
        pub fn $name(operand: impl Numeric) -> Expr<impl Numeric> {
            #[inline]
            fn apply(zx: &mut Basic, operand: Number) -> Outcome<Number> {
                zx.apply(Unary::$function, operand)
            }
            Expr(Call::<_, _, { matches!(Unary::$function, Unary::Usr) }>(apply, operand))
        }
    )*};
}

numeric_functions! {
    not: Not, sin: Sin, cos: Cos, tan: Tan, asn: Asn, acs: Acs, atn: Atn, ln: Ln, exp: Exp,
    int: Int, sqr: Sqr, sgn: Sgn, abs: Abs, peek: Peek, usr: Usr
}

macro_rules! string_functions {
    ($($name:ident: $from:ident -> $to:ident),*; calls: $calls:literal) => {$(
        #[inline(always)]
        pub fn $name(operand: impl $from) -> Expr<impl $to> {
            Expr(Call::<_, _, $calls>(Basic::$name, operand))
        }
    )*};
}

string_functions! {
    code: Textual -> Numeric, len: Textual -> Numeric,
    chr: Numeric -> Textual, str: Numeric -> Textual;
    calls: false
}
string_functions!(val: Textual -> Numeric; calls: true);
