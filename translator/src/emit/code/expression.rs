//! An operand of assembly language as a Rust expression of type `i32`.

use super::names::Names;
use crate::emit::rust;
use crate::formats::annotations::{BinaryOperator, Expression, Radix, UnaryOperator};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

/// An expression with more levels than this is written as its value.
const DEEPEST: usize = 8;

pub struct Term {
    pub code: TokenStream,
    /// What Rust will make of it, to compare with the bytes.
    pub value: i32,
    binding: Binding,
}

/// From the loosest to the tightest. Readers disagree on the order of the operators on bits, so
/// those are all alike and get brackets.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Bits,
    Sum,
    Product,
    Sign,
    Whole,
}

impl Term {
    fn new(code: impl ToTokens, value: i32, binding: Binding) -> Self {
        Self {
            code: code.into_token_stream(),
            value,
            binding,
        }
    }

    fn bracketed_if(self, is_needed: bool) -> TokenStream {
        let code = self.code;
        if is_needed { quote!((#code)) } else { code }
    }
}

/// `None` if it has `$` in it, or Rust cannot work it out as the assembler did.
pub fn term(expression: &Expression, names: &Names) -> Option<Term> {
    nested(expression, names, DEEPEST)
}

fn nested(expression: &Expression, names: &Names, levels: usize) -> Option<Term> {
    let inner = |expression| nested(expression, names, levels.checked_sub(1)?);
    match expression {
        &Expression::Number(value, radix) => {
            let value = i32::try_from(value).ok().filter(|&value| value >= 0)?;
            Some(Term::new(literal(value, radix), value, Binding::Whole))
        }
        Expression::Name(name) => {
            let meaning = names.meaning(name).filter(|own| !own.is_register)?;
            let (name, value) = (format_ident!("{}", meaning.rust), meaning.value);
            Some(Term::new(name, value.try_into().ok()?, Binding::Whole))
        }
        Expression::Here(_) | Expression::Register(_) => None,
        Expression::Unary(operator, operand) => unary(*operator, inner(operand)?),
        Expression::Binary(operator, left, right) => binary(*operator, inner(left)?, inner(right)?),
    }
}

fn literal(value: i32, radix: Radix) -> Literal {
    let digits = if value > 0xFF { 4 } else { 2 };
    match radix {
        Radix::Decimal => rust::integer(value),
        Radix::Hex => rust::hex(value as u32, digits),
        Radix::Binary => format!("0b{value:08b}").parse().expect("it is a literal"),
    }
}

fn unary(operator: UnaryOperator, operand: Term) -> Option<Term> {
    let (value, is_loose) = (operand.value, operand.binding < Binding::Whole);
    let is_sign = matches!(operator, UnaryOperator::Negate | UnaryOperator::Not);
    let code = operand.bracketed_if(is_sign && is_loose);
    Some(match operator {
        UnaryOperator::Negate => Term::new(quote!(-#code), value.checked_neg()?, Binding::Sign),
        UnaryOperator::Not => Term::new(quote!(!#code), !value, Binding::Sign),
        UnaryOperator::Low => Term::new(
            quote!(low(#code)),
            recomp81_engine::low(value),
            Binding::Whole,
        ),
        UnaryOperator::High => Term::new(
            quote!(high(#code)),
            recomp81_engine::high(value),
            Binding::Whole,
        ),
    })
}

fn binary(operator: BinaryOperator, left: Term, right: Term) -> Option<Term> {
    use {BinaryOperator::*, Binding::*};
    let (a, b) = (left.value, right.value);
    let (sign, binding, value) = match operator {
        Or => (quote!(|), Bits, Some(a | b)),
        Xor => (quote!(^), Bits, Some(a ^ b)),
        And => (quote!(&), Bits, Some(a & b)),
        ShiftLeft => (quote!(<<), Bits, a.checked_shl(b.try_into().ok()?)),
        ShiftRight => (quote!(>>), Bits, a.checked_shr(b.try_into().ok()?)),
        Add => (quote!(+), Sum, a.checked_add(b)),
        Subtract => (quote!(-), Sum, a.checked_sub(b)),
        Multiply => (quote!(*), Product, a.checked_mul(b)),
        Divide => (quote!(/), Product, a.checked_div(b)),
        Remainder => (quote!(%), Product, a.checked_rem(b)),
    };
    // To clippy these are mistakes, so they are written as their values.
    let offends_clippy = match operator {
        Multiply | And if a == 0 || b == 0 => true,
        Multiply => a == -1 || b == -1,
        Divide if a == 0 => true,
        Remainder => b.unsigned_abs() == 1,
        Add | ShiftLeft | ShiftRight => false,
        _ => a == b,
    };
    if offends_clippy {
        return Some(Term::new(rust::integer(value?), value?, Sign));
    }
    let (left_is_loose, right_is_loose) = match binding {
        Bits => (left.binding < Sign, right.binding < Sign),
        _ => (left.binding < binding, right.binding <= binding),
    };
    let (left, right) = (
        left.bracketed_if(left_is_loose),
        right.bracketed_if(right_is_loose),
    );
    Some(Term::new(quote!(#left #sign #right), value?, binding))
}
