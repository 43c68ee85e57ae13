//! BASIC's functions, under their own names.

use super::{Expr, Expression, Numeric, Textual};
use crate::basic::{Basic, Outcome, Speculation, Text};
use recomp81_basic::cost::Meter;
use recomp81_basic::number::Number;
use recomp81_basic::syntax::Unary;

pub const PI: Expr<Number> = Expr(Number::PI);
pub const RND: Expr<Rnd> = Expr(Rnd);
pub const INKEY: Expr<Inkey> = Expr(Inkey);

#[derive(Clone, Copy, Debug)]
pub struct Rnd;

impl Expression for Rnd {
    type Value = Number;
    const CAN_SPECULATE: bool = true;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        Ok(zx.rnd())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Number> {
        Some(zx.rnd())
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

/// Defines a function of one operand. It can speculate if it says how, and it `calls` if it may run
/// machine code itself.
macro_rules! function {
    ($name:ident: $from:ident -> $to:ident($value:ty), calls: $calls:literal, $apply:expr
        $(, |$zx:pat_param, $operand:ident| $speculate:expr)?) => {
        #[inline(always)]
        pub fn $name(operand: impl $from) -> Expr<impl $to> {
            struct Call<T>(T);

            impl<T: $from> Expression for Call<T> {
                type Value = $value;
                const MAY_CALL: bool = $calls || T::MAY_CALL;

                #[cfg_attr(not(debug_assertions), inline(always))]
                fn evaluate(self, zx: &mut Basic) -> Outcome<$value> {
                    let operand = self.0.evaluate(zx)?;
                    $apply(zx, operand)
                }

                $(
                    const CAN_SPECULATE: bool = T::CAN_SPECULATE;

                    #[cfg_attr(not(debug_assertions), inline(always))]
                    fn speculate(&self, zx: &mut Speculation) -> Option<$value> {
                        let ($operand, $zx) = (self.0.speculate(zx)?, zx);
                        $speculate
                    }
                )?
            }

            Expr(Call(operand))
        }
    };
}

macro_rules! arithmetic_functions {
    ($($name:ident: $function:ident),*) => {$(
        function!(
            $name: Numeric -> Numeric(Number), calls: false,
            |zx: &mut Basic, operand| zx.apply(Unary::$function, operand),
            |zx, operand| speculate(zx, Unary::$function, operand)
        );
    )*};
}

/// The meter is a local, so that a call out of line does not force the speculation into memory.
#[cfg_attr(not(debug_assertions), inline(always))]
fn speculate(zx: &mut Speculation, function: Unary, operand: Number) -> Option<Number> {
    let mut meter = Meter::default();
    let result = function.apply(operand, &mut meter)?.ok();
    zx.spend(meter);
    result
}

arithmetic_functions! {
    not: Not, sin: Sin, cos: Cos, tan: Tan, asn: Asn, acs: Acs, atn: Atn, ln: Ln, exp: Exp,
    int: Int, sqr: Sqr, sgn: Sgn, abs: Abs
}

function!(peek: Numeric -> Numeric(Number), calls: false, Basic::peek, |zx, address| zx.peek(address));
function!(code: Textual -> Numeric(Number), calls: false, Basic::code, |zx, text| {
    Some(text.code(zx.memory()).into())
});
function!(len: Textual -> Numeric(Number), calls: false, Basic::len, |_, text| {
    Some((text.len() as u16).into())
});
function!(chr: Numeric -> Textual(Text), calls: false, Basic::chr, |zx, code| zx.chr(code));
function!(str: Numeric -> Textual(Text), calls: false, Basic::str);
function!(usr: Numeric -> Numeric(Number), calls: true, Basic::usr);
function!(val: Textual -> Numeric(Number), calls: true, Basic::val);
