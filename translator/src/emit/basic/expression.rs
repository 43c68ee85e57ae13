//! BASIC expressions as Rust expressions.

use super::Module;
use super::literal::{self, Spelling};
use super::names::VariableNames;
use crate::analysis::basic::graph::Node;
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use recomp81_basic::number::{Number, Relation};
use recomp81_basic::syntax::{Binary, Numeric, NumericPlace, Subscript, TextPlace, Textual, Unary};
use recomp81_zx81::LOW_RAM;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::ops::Range;
use std::slice;

/// An expression that might be laid out wider than this is given a name, and so starts at the left.
const WIDEST: usize = 112;
/// The most by which a pair of brackets can indent what is in it.
const INDENT: usize = 8;

/// Writes the parts of one line, from left to right.
pub struct LineWriter<'a> {
    pub module: &'a Module<'a>,
    pub node: &'a Node<'a>,
    pub names: &'a mut VariableNames,
    lints: &'a mut BTreeSet<&'static str>,
    /// Those of the literals that are still to come.
    digits: slice::Iter<'a, Range<usize>>,
    /// The `let` of each part of the present operand that has been given a name.
    parts: Vec<TokenStream>,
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

    pub fn method(self, name: &str, argument: impl ToTokens) -> Self {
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

impl<'a> LineWriter<'a> {
    pub fn new(
        module: &'a Module<'a>,
        node: &'a Node<'a>,
        names: &'a mut VariableNames,
        lints: &'a mut BTreeSet<&'static str>,
    ) -> Self {
        Self {
            module,
            node,
            names,
            lints,
            digits: node.digits.iter(),
            parts: Vec::new(),
        }
    }

    /// An operand of a statement, in a block with the parts that were taken out of it.
    pub fn with_parts(&mut self, operand: TokenStream) -> TokenStream {
        match &std::mem::take(&mut self.parts)[..] {
            [] => operand,
            parts => quote!({ #(#parts)* #operand }),
        }
    }

    /// An expression is only a description, so naming a part changes no order of evaluation.
    fn narrowed(&mut self, fragment: Fragment) -> Fragment {
        if fragment.form > Form::Postfix || width(fragment.tokens.clone()) <= WIDEST {
            return fragment;
        }
        let name = format_ident!("part_{}", self.parts.len() + 1);
        self.parts.push(quote!(let #name = #fragment;));
        Fragment::postfix(name)
    }

    pub fn numeric(&mut self, expression: &Numeric) -> Fragment {
        let fragment = match expression {
            Numeric::Literal(number) => self.number(*number, None),
            Numeric::Place(place) => self.numeric_place(place),
            Numeric::Rnd => Fragment::postfix(quote!(RND)),
            Numeric::Pi => Fragment::postfix(quote!(PI)),
            Numeric::Unary(Unary::Negate, operand) => {
                let written = self.numeric(operand);
                // Rust's own minus will do for a literal, as the machine's takes no time of its own.
                let (written, form) = match **operand {
                    Numeric::Literal(_) if written.form == Form::NumberLiteral => {
                        (written, Form::NumberLiteral)
                    }
                    _ => (
                        written.with_operators().at_least(Form::Postfix),
                        Form::Negation,
                    ),
                };
                let tokens = quote!(-#written);
                Fragment { tokens, form }
            }
            Numeric::Unary(function @ (Unary::Usr | Unary::Peek), operand) => {
                Fragment::function(function, self.address(operand))
            }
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
        };
        self.narrowed(fragment)
    }

    /// The same for an address, in which a term that equals a label is written as that label.
    pub fn address(&mut self, expression: &Numeric) -> Fragment {
        match expression {
            Numeric::Literal(number) => {
                let address = number.to_word().ok().filter(|&word| word >= LOW_RAM.start);
                let label = address.and_then(|address| self.module.labels.get(&address));
                self.number(*number, label.map(String::as_str))
            }
            Numeric::Binary(operator @ (Binary::Add | Binary::Subtract), left, right) => {
                let (left, right) = (self.address(left), self.address(right));
                let sum = self.binary(left, *operator, right);
                self.narrowed(sum)
            }
            _ => self.numeric(expression),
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

    /// The next literal, by the name that the listing gives it or else by `label`.
    fn number(&mut self, number: Number, label: Option<&str>) -> Fragment {
        let digits = self.digits.next().expect("the parser notes each literal");
        let spelling = Spelling::of(number, &self.node.codes[digits.clone()]);
        if spelling.is_near_named_constant() {
            self.lints.insert("approx_constant");
        }
        let name = self.module.reference(self.node, digits.start).or(label);
        let path =
            name.and_then(|name| (self.module.context.path_of)(name, number.to_f64() as i32));
        let (tokens, form) = match (spelling, path) {
            (Spelling::Whole(_), Some(path)) => (path, Form::NumberLiteral),
            (Spelling::Exact(_), _) => (quote!(#spelling), Form::Postfix),
            _ => (quote!(#spelling), Form::NumberLiteral),
        };
        Fragment { tokens, form }
    }

    pub fn textual(&mut self, expression: &Textual) -> Fragment {
        let fragment = match expression {
            Textual::Literal(offsets) => Fragment {
                tokens: literal::string(&self.node.codes[offsets.clone()]),
                form: Form::TextLiteral,
            },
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
        };
        self.narrowed(fragment)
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

/// How far to the right the tokens reach, if each is on a line of its own.
fn width(tokens: TokenStream) -> usize {
    let widths = tokens.into_iter().map(|token| match token {
        TokenTree::Group(group) => INDENT + width(group.stream()),
        token => token.to_string().len(),
    });
    widths.max().unwrap_or(0)
}
