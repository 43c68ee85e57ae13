//! Rust text from tokens, laid out so that rustfmt leaves it alone.

mod layout;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

pub fn integer(value: impl Into<i64>) -> Literal {
    Literal::i64_unsuffixed(value.into())
}

/// A number in hex, with at least this many digits.
pub fn hex(value: u32, digits: usize) -> Literal {
    format!("0x{value:0digits$X}")
        .parse()
        .expect("it is a literal")
}

/// A string literal, raw if that saves doubling its backslashes.
pub fn string(text: &str) -> Literal {
    let is_plain = |character: char| character != '"' && !character.is_control();
    let raw = (text.contains('\\') && text.chars().all(is_plain)).then(|| format!("r\"{text}\""));
    raw.and_then(|raw| raw.parse().ok())
        .unwrap_or_else(|| Literal::string(text))
}

/// Line comments for the item or statement that follows.
pub fn comments<'a>(lines: impl IntoIterator<Item = &'a str>) -> TokenStream {
    let texts = lines.into_iter().map(|line| {
        let line: String = line
            .chars()
            .filter(|character| !character.is_control())
            .collect();
        format!(" {line}").trim_end().to_owned()
    });
    quote!(#(#[comment = #texts])*)
}

/// The text of each group of items, with an empty line between groups.
pub fn module(groups: impl IntoIterator<Item = TokenStream>) -> String {
    indented(groups, 0)
}

/// The same inside `mod name`.
pub fn inner_module(name: &str, groups: impl IntoIterator<Item = TokenStream>) -> String {
    format!("mod {name} {{\n{}}}\n", indented(groups, 1))
}

fn indented(groups: impl IntoIterator<Item = TokenStream>, depth: usize) -> String {
    let texts = groups
        .into_iter()
        .filter(|group| !group.is_empty())
        .map(|group| {
            let items = syn::parse2(group).expect("the emitters write valid Rust");
            layout::as_rustfmt_would(&prettyplease::unparse(&items), depth)
        });
    texts.collect::<Vec<_>>().join("\n")
}
