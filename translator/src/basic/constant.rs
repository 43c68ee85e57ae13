//! The values of constant expressions, in the machine's own arithmetic.
//!
//! Small programs save memory by writing `VAL "100"`, `CODE "A"` or `NOT PI` for a number.

use recomp81_basic::cost::Meter;
use recomp81_basic::number::Number;
use recomp81_basic::syntax::{self, Measure, Numeric, Textual};

/// The value of `expression`, which was parsed from `codes`, if it is always the same.
pub fn value(expression: &Numeric, codes: &[u8]) -> Option<Number> {
    let meter = &mut Meter::default();
    match expression {
        Numeric::Literal(number) => Some(*number),
        Numeric::Pi => Some(Number::PI),
        Numeric::Unary(function, operand) => function.apply(value(operand, codes)?, meter)?.ok(),
        Numeric::Binary(operator, left, right) => operator
            .apply(value(left, codes)?, value(right, codes)?, meter)
            .ok(),
        Numeric::Measure(measure, text) => {
            let Textual::Literal(offsets) = &**text else {
                return None;
            };
            measured(*measure, &codes[offsets.clone()])
        }
        _ => None,
    }
}

fn measured(measure: Measure, text: &[u8]) -> Option<Number> {
    match measure {
        Measure::Code => Some(text.first().copied().unwrap_or(0).into()),
        Measure::Len => Some((text.len() as u16).into()),
        Measure::Val => {
            let parsed = syntax::typed_number(text);
            value(&parsed.tree, text).filter(|_| parsed.error.is_none())
        }
    }
}
