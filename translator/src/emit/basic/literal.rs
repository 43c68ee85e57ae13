//! Numbers and strings as Rust's literals.

use crate::emit::rust;
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use recomp81_basic::code::E;
use recomp81_basic::notation;
use recomp81_basic::number::{Digits, Number};
use recomp81_zx81::COLUMNS;

/// A longer string is written in pieces.
const WIDEST_STRING: usize = 100;

/// How a number is written, so that it has the five bytes that are on the tape.
#[derive(Clone, Copy)]
pub enum Spelling {
    Whole(i32),
    /// Its digits, which the runtime reads as the ZX81 does.
    Fraction {
        value: f64,
        has_exponent: bool,
    },
    /// The shortest number that rounds to it, where its digits would give another.
    Exact(f64),
}

impl Spelling {
    pub fn of(number: Number, digits: &[u8]) -> Self {
        let value = number.to_f64();
        let is_as_typed = Digits::new(digits).number(&mut 0) == Ok(number);
        if is_as_typed && f64::from(value as i32) == value {
            return Self::Whole(value as i32);
        }
        let typed = notation::show(digits).replace(' ', "").parse().ok();
        if let Some(value) = typed.filter(|&typed| is_as_typed && Number::typed(typed) == number) {
            let has_exponent = digits.contains(&E);
            return Self::Fraction {
                value,
                has_exponent,
            };
        }
        let mut roundings = (0..12).filter_map(|places| format!("{value:.places$e}").parse().ok());
        Self::Exact(
            roundings
                .find(|&short| Number::nearest(short) == number)
                .unwrap_or(value),
        )
    }

    /// Whether clippy might take it for a careless copy of one of Rust's constants.
    pub fn is_near_named_constant(self) -> bool {
        use std::f64::consts::*;
        let (Self::Fraction { value, .. } | Self::Exact(value)) = self else {
            return false;
        };
        let roots = [SQRT_2, FRAC_1_SQRT_2, FRAC_2_SQRT_PI];
        let logarithms = [E, LN_2, LN_10, LOG2_E, LOG2_10, LOG10_E, LOG10_2];
        let angles = [
            TAU, PI, FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, FRAC_PI_8, FRAC_1_PI, FRAC_2_PI,
        ];
        let is_near = |constant: &f64| (value.abs() / constant - 1.0).abs() < 0.003;
        roots.iter().chain(&logarithms).chain(&angles).any(is_near)
    }
}

impl ToTokens for Spelling {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let float = |text: String| {
            text.parse::<Literal>()
                .expect("a finite number is a literal")
        };
        match *self {
            Self::Whole(value) => rust::integer(value).to_tokens(tokens),
            Self::Fraction {
                value,
                has_exponent: true,
            } => float(format!("{value:E}")).to_tokens(tokens),
            Self::Fraction { value, .. } if value.fract() != 0.0 => {
                float(format!("{value}")).to_tokens(tokens)
            }
            Self::Fraction { value, .. } => float(format!("{value:?}")).to_tokens(tokens),
            Self::Exact(value) => {
                let value = float(format!("{value:?}"));
                tokens.extend(quote!(exact(#value)));
            }
        }
    }
}

/// A string in the notation of listings. A long one has a piece for each row that it would fill.
pub fn string(codes: &[u8]) -> TokenStream {
    let literal = |codes| rust::string(&notation::show(codes));
    let fits = |codes| literal(codes).to_string().len() <= WIDEST_STRING;
    if fits(codes) {
        return literal(codes).into_token_stream();
    }
    let rows = codes.chunks(COLUMNS.into());
    let pieces = rows.flat_map(|row| row.chunks(row.len().div_ceil(if fits(row) { 1 } else { 2 })));
    concatenated(pieces.map(literal))
}

pub fn concatenated(pieces: impl Iterator<Item = Literal>) -> TokenStream {
    match &Vec::from_iter(pieces)[..] {
        [only] => quote!(#only),
        pieces => quote!(concat!(#(#pieces),*)),
    }
}
