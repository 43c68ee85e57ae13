//! BASIC expressions as Rust expressions.

use super::names::VariableNames;
use crate::emit::rust;
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_basic::notation;
use recomp81_basic::number::{Number, Relation};
use recomp81_basic::syntax::{Binary, Numeric, NumericPlace, Subscript, TextPlace, Textual, Unary};
use std::collections::BTreeSet;
use std::fmt::Debug;

/// Writes the parts of one line.
pub struct LineWriter<'a> {
    pub codes: &'a [u8],
    pub names: &'a mut VariableNames,
    pub lints: &'a mut BTreeSet<&'static str>,
}

/// A Rust expression, and what must be known to build on it.
pub struct Fragment {
    tokens: TokenStream,
    form: Form,
}

/// From the loosest binding to the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Form {
    Sum,
    Product,
    Negation,
    Postfix,
    /// Literals are Rust's own types, which lack BASIC's operators.
    NumberLiteral,
    TextLiteral,
}

impl ToTokens for Fragment {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}

impl Fragment {
    fn postfix(tokens: impl ToTokens) -> Self {
        Self {
            tokens: tokens.into_token_stream(),
            form: Form::Postfix,
        }
    }

    fn at_least(self, form: Form) -> Self {
        if self.form < form {
            Self::postfix(quote!((#self)))
        } else {
            self
        }
    }

    fn with_operators(self) -> Self {
        match self.form {
            Form::NumberLiteral => Self::postfix(quote!(num(#self))),
            Form::TextLiteral => Self::postfix(quote!(text(#self))),
            _ => self,
        }
    }

    fn method(self, name: &str, argument: impl ToTokens) -> Self {
        let (receiver, name) = (
            self.with_operators().at_least(Form::Postfix),
            format_ident!("{name}"),
        );
        Self::postfix(quote!(#receiver.#name(#argument)))
    }

    fn infix(self, operator: TokenStream, form: Form, right: Self) -> Self {
        let needs_operators = self.form == Form::TextLiteral || right.form == Form::NumberLiteral;
        let left = if needs_operators {
            self.with_operators()
        } else {
            self
        }
        .at_least(form);
        // Rounding makes even a sum's order matter, so an equal on the right keeps its brackets.
        let right = right.at_least(if form == Form::Sum {
            Form::Product
        } else {
            Form::Negation
        });
        Self {
            tokens: quote!(#left #operator #right),
            form,
        }
    }

    /// A function of the runtime, which has the name of the tree's node in lower case.
    fn function(node: impl Debug, operand: Self) -> Self {
        let name = format_ident!("{}", format!("{node:?}").to_lowercase());
        Self::postfix(quote!(#name(#operand)))
    }
}

impl LineWriter<'_> {
    pub fn numeric(&mut self, expression: &Numeric) -> Fragment {
        match expression {
            Numeric::Literal(number) => self.number(*number),
            Numeric::Place(place) => self.numeric_place(place),
            Numeric::Rnd => Fragment::postfix(quote!(RND)),
            Numeric::Pi => Fragment::postfix(quote!(PI)),
            Numeric::Unary(Unary::Negate, operand) => match **operand {
                Numeric::Literal(number) => self.number(number.negated()),
                _ => {
                    let operand = self
                        .numeric(operand)
                        .with_operators()
                        .at_least(Form::Postfix);
                    Fragment {
                        tokens: quote!(-#operand),
                        form: Form::Negation,
                    }
                }
            },
            Numeric::Unary(function, operand) => {
                Fragment::function(function, self.numeric(operand))
            }
            Numeric::Measure(function, text) => Fragment::function(function, self.textual(text)),
            Numeric::Binary(operator, left, right) => {
                let (left, right) = (self.numeric(left), self.numeric(right));
                self.binary(left, *operator, right)
            }
            Numeric::CompareTexts(relation, left, right) => self
                .textual(left)
                .method(comparison(*relation), self.textual(right)),
            Numeric::Nonsense => unreachable!("a line with an error is left to the interpreter"),
        }
    }

    fn binary(&mut self, left: Fragment, operator: Binary, right: Fragment) -> Fragment {
        let cancels = matches!(operator, Binary::Subtract | Binary::Divide);
        if cancels
            && left.form <= Form::Postfix
            && left.tokens.to_string() == right.tokens.to_string()
        {
            self.lints.insert("eq_op");
        }
        match operator {
            Binary::Add => left.infix(quote!(+), Form::Sum, right),
            Binary::Subtract => left.infix(quote!(-), Form::Sum, right),
            Binary::Multiply => left.infix(quote!(*), Form::Product, right),
            Binary::Divide => left.infix(quote!(/), Form::Product, right),
            Binary::Power => left.method("pow", right),
            Binary::And => left.method("and", right),
            Binary::Or => left.method("or", right),
            Binary::Compare(relation) => left.method(comparison(relation), right),
        }
    }

    /// The shortest literal that stands for exactly this number, whatever digits the listing shows.
    fn number(&mut self, number: Number) -> Fragment {
        let value = number.to_f64();
        let literal = if f64::from(value as i32) == value && value as i32 != i32::MIN {
            rust::integer(value as i32)
        } else {
            let roundings = (0..12).filter_map(|places| format!("{value:.places$e}").parse().ok());
            let shortest = roundings
                .into_iter()
                .find(|&short| Number::nearest(short) == number)
                .unwrap_or(value);
            if is_near_named_constant(shortest) {
                self.lints.insert("approx_constant");
            }
            format!("{shortest:?}")
                .parse()
                .unwrap_or_else(|_| Literal::f64_unsuffixed(shortest))
        };
        Fragment {
            tokens: literal.into_token_stream(),
            form: Form::NumberLiteral,
        }
    }

    pub fn textual(&mut self, expression: &Textual) -> Fragment {
        match expression {
            Textual::Literal(offsets) => {
                let literal = rust::string(&notation::show(&self.codes[offsets.clone()]));
                Fragment {
                    tokens: literal.into_token_stream(),
                    form: Form::TextLiteral,
                }
            }
            Textual::Place(place) => self.text_place(place),
            Textual::Inkey => Fragment::postfix(quote!(INKEY)),
            Textual::Chr(code) => Fragment::function(format_args!("chr"), self.numeric(code)),
            Textual::Str(number) => Fragment::function(format_args!("str"), self.numeric(number)),
            Textual::Join(left, right) => {
                self.textual(left)
                    .infix(quote!(+), Form::Sum, self.textual(right))
            }
            Textual::And(text, condition) => {
                self.textual(text).method("and", self.numeric(condition))
            }
            Textual::Slice(text, slice) => {
                self.textual(text).method("slice", self.subscript(slice))
            }
            Textual::Nonsense => unreachable!("a line with an error is left to the interpreter"),
        }
    }

    pub fn numeric_place(&mut self, place: &NumericPlace) -> Fragment {
        match place {
            NumericPlace::Variable(spelling) => Fragment::postfix(self.names.variable(spelling)),
            NumericPlace::Element(letter, indices) => {
                Fragment::postfix(self.names.array(*letter)).method("at", self.indices(indices))
            }
        }
    }

    pub fn text_place(&mut self, place: &TextPlace) -> Fragment {
        let mut code = Fragment::postfix(self.names.string(place.letter));
        if !place.subscripts.is_empty() {
            code = code.method(
                "at",
                tuple(place.subscripts.iter().map(|part| self.subscript(part))),
            );
        }
        place.slices.iter().fold(code, |code, slice| {
            code.method("slice", self.subscript(slice))
        })
    }

    pub fn indices(&mut self, indices: &[Numeric]) -> TokenStream {
        tuple(indices.iter().map(|index| self.numeric(index)))
    }

    fn subscript(&mut self, subscript: &Subscript) -> Fragment {
        let (first, last) = match subscript {
            Subscript::Index(index) => return self.numeric(index),
            Subscript::Range(first, last) => (first, last),
        };
        Fragment::postfix(
            match [first, last].map(|bound| bound.as_ref().map(|bound| self.numeric(bound))) {
                [Some(first), Some(last)] => quote!(span(#first, #last)),
                [Some(first), None] => quote!(span_from(#first)),
                [None, Some(last)] => quote!(span_to(#last)),
                [None, None] => quote!(whole()),
            },
        )
    }
}

fn tuple(parts: impl Iterator<Item = Fragment>) -> TokenStream {
    match &parts.collect::<Vec<_>>()[..] {
        [only] => quote!(#only),
        parts => quote!((#(#parts),*)),
    }
}

fn comparison(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "eq",
        Relation::Unequal => "ne",
        Relation::Less => "lt",
        Relation::Greater => "gt",
        Relation::AtMost => "le",
        Relation::AtLeast => "ge",
    }
}

/// Whether clippy might take `value` for a careless copy of one of Rust's constants.
fn is_near_named_constant(value: f64) -> bool {
    use std::f64::consts::*;
    let roots = [SQRT_2, FRAC_1_SQRT_2, FRAC_2_SQRT_PI];
    let logarithms = [E, LN_2, LN_10, LOG2_E, LOG2_10, LOG10_E, LOG10_2];
    let angles = [
        TAU, PI, FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, FRAC_PI_8, FRAC_1_PI, FRAC_2_PI,
    ];
    let is_near = |constant: &f64| (value.abs() / constant - 1.0).abs() < 0.003;
    roots.iter().chain(&logarithms).chain(&angles).any(is_near)
}
