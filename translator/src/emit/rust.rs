//! Rust text from tokens. prettyplease lays out each item.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use std::panic::resume_unwind;
use std::{iter, thread};

/// As much as a main thread has, since the parser recurses through nested loops.
const STACK_FOR_A_PART: usize = 8 << 20;
/// Longer lines of a comment are broken.
pub const WIDEST_COMMENT: usize = 100;
/// Each has such a stack, and a heap of its own.
const MOST_THREADS: usize = 8;

/// Whether `word` can be a name. syn does not know that `gen` is a keyword.
pub fn is_identifier(word: &str) -> bool {
    word != "gen" && syn::parse_str::<syn::Ident>(word).is_ok()
}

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
    let fence = if text.contains('"') { "#" } else { "" };
    let can_be_raw = !text.contains(char::is_control) && !text.contains("\"#");
    let raw = (text.contains('\\') && can_be_raw).then(|| format!("r{fence}\"{text}\"{fence}"));
    raw.and_then(|raw| raw.parse().ok())
        .unwrap_or_else(|| Literal::string(text))
}

/// Line comments for the item or statement that follows.
pub fn comments(lines: impl IntoIterator<Item: AsRef<str>>) -> TokenStream {
    let texts = comment_lines(lines);
    quote!(#(#[comment = #texts])*)
}

/// The same as a group of its own, which belongs to no item.
pub fn paragraph(lines: impl IntoIterator<Item: AsRef<str>>) -> TokenStream {
    let texts = comment_lines(lines);
    quote!(#(#![comment = #texts])*)
}

/// The same as an item's documentation, unless Markdown would take some of it for a list or code.
pub fn documentation(lines: impl IntoIterator<Item: AsRef<str>>) -> TokenStream {
    let texts = comment_lines(lines);
    let is_prose = |text: &String| {
        let line = text.strip_prefix(' ').unwrap_or(text);
        let first_word = line.split(' ').next().unwrap_or_default();
        let is_numbered = first_word.trim_start_matches(|c: char| c.is_ascii_digit());
        !line.starts_with([' ', '-', '+', '*', '>', '[', '#', '~', '='])
            && !line.starts_with("```")
            && ![".", ")"].contains(&is_numbered)
    };
    match texts.iter().all(is_prose) {
        true => quote!(#(#[doc = #texts])*),
        false => quote!(#(#[comment = #texts])*),
    }
}

fn comment_lines(lines: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    // The compiler refuses the marks that reverse the direction of text.
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut texts = Vec::new();
    for line in lines {
        let line = line.as_ref().replace('\t', "    ").replace(is_hidden, "");
        let rows = textwrap::wrap(&line, WIDEST_COMMENT).into_iter();
        texts.extend(rows.map(|row| format!(" {row}").trim_end().to_owned()));
    }
    texts
}

/// The text of each group of items, with an empty line between groups.
pub fn module(groups: impl IntoIterator<Item = TokenStream>) -> String {
    indented(groups, 0)
}

/// An inner module.
pub struct Module<'a, T> {
    pub name: &'a str,
    /// The groups of items before the functions.
    pub heading: Vec<TokenStream>,
    /// Lists of functions. Where there are several, each has a module of its own, because the
    /// compiler gives each module to one thread.
    pub parts: &'a [Vec<T>],
    pub ending: Vec<TokenStream>,
}

impl<T: Sync> Module<'_, T> {
    /// `function` gives the groups of items for one, with a visibility.
    pub fn write(self, function: impl Fn(&T, &TokenStream) -> Vec<TokenStream> + Sync) -> String {
        let write_part = |index: usize| {
            let part = self.parts[index].iter();
            if self.parts.len() == 1 {
                return indented(part.flat_map(|item| function(item, &quote!())), 1);
            }
            let functions = part.flat_map(|item| function(item, &quote!(pub)));
            let body = indented(
                iter::once(quote!(
                    use super::*;
                ))
                .chain(functions),
                2,
            );
            let number = index + 1;
            format!("    use part_{number}::*;\n    mod part_{number} {{\n{body}    }}\n")
        };
        let mut texts = in_parallel(self.parts.len(), write_part);
        texts.insert(0, indented(self.heading, 1));
        texts.push(indented(self.ending, 1));
        texts.retain(|text| !text.is_empty());
        format!("mod {} {{\n{}}}\n", self.name, texts.join("\n"))
    }
}

/// Laying out is most of the time that a large translation takes.
fn in_parallel(count: usize, write: impl Fn(usize) -> String + Sync) -> Vec<String> {
    let (size, write) = (count.div_ceil(MOST_THREADS).max(1), &write);
    let share = |first: usize| move || Vec::from_iter((first..count.min(first + size)).map(write));
    thread::scope(|scope| {
        let start = |task| {
            let builder = thread::Builder::new().stack_size(STACK_FOR_A_PART);
            builder.spawn_scoped(scope, task).map_err(|_| task)
        };
        let started = Vec::from_iter((0..count).step_by(size).map(share).map(start));
        let texts = started.into_iter().flat_map(|started| match started {
            Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(task) => task(),
        });
        texts.collect()
    })
}

fn indented(groups: impl IntoIterator<Item = TokenStream>, depth: usize) -> String {
    let texts = groups
        .into_iter()
        .filter(|group| !group.is_empty())
        .map(|group| {
            let items = syn::parse2(group).expect("the emitters write valid Rust");
            textwrap::indent(&prettyplease::unparse(&items), &"    ".repeat(depth))
        });
    texts.collect::<Vec<_>>().join("\n")
}
