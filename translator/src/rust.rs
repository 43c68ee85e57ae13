//! Rust text from tokens, laid out so that rustfmt leaves it alone.

mod layout;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

pub fn integer(value: impl Into<i64>) -> Literal {
    Literal::i64_unsuffixed(value.into())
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
    let texts = groups
        .into_iter()
        .filter(|group| !group.is_empty())
        .map(|group| {
            let items = syn::parse2(group).expect("the emitters write valid Rust");
            layout::as_rustfmt_would(&prettyplease::unparse(&items))
        });
    texts.collect::<Vec<_>>().join("\n")
}
