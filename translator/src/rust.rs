//! Rust text from tokens, laid out so that rustfmt leaves it alone.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// rustfmt breaks up the arguments of a call when they are wider than this. prettyplease does not.
const WIDEST_ARGUMENTS: usize = 60;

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
            let text = unparse(group.clone());
            if text.contains("#[rustfmt::skip]\n") || text.lines().all(is_beyond_dispute) {
                text
            } else {
                unparse(quote!(#[rustfmt::skip] #group))
            }
        });
    texts.collect::<Vec<_>>().join("\n")
}

fn unparse(items: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(items).expect("the emitters write valid Rust"))
}

/// The two formatters agree on a line that is a whole statement with short arguments.
fn is_beyond_dispute(line: &str) -> bool {
    let code = line.trim_start();
    if code.starts_with("//") {
        return true;
    }
    let is_whole = code.ends_with([';', '{', '}', ']']) || code == "Ok(())";
    let is_wrapped = code.starts_with(['.', '&', '+', '-', '*', '/', ')', '(', '{']);
    is_whole && !is_wrapped && widest_brackets(code) <= WIDEST_ARGUMENTS
}

/// The width of the widest text in round brackets. Those left open count as too wide.
fn widest_brackets(code: &str) -> usize {
    let (mut open, mut widest, mut in_string) = (Vec::new(), 0, false);
    for (column, character) in code.char_indices() {
        match character {
            '"' => in_string = !in_string,
            '(' if !in_string => open.push(column + 1),
            ')' if !in_string => widest = widest.max(open.pop().map_or(0, |start| column - start)),
            _ => {}
        }
    }
    let opens_a_closure = open.len() == 1 && code.ends_with("| {");
    if in_string || !(open.is_empty() || opens_a_closure) {
        usize::MAX
    } else {
        widest
    }
}
