//! The names of functions, from the REMs that open them.

use super::Module;
use crate::analysis::basic::graph::Transfer;
use crate::analysis::basic::regions::Region;
use crate::emit::rust;
use heck::ToSnakeCase;
use proc_macro2::Ident;
use quote::format_ident;
use std::collections::{HashMap, HashSet};

const MOST_WORDS: usize = 6;
const LONGEST: usize = 32;
/// A title that is too long is cut before one of these.
const JOINING_WORDS: [&str; 19] = [
    "a", "an", "and", "as", "is", "that", "at", "by", "for", "from", "if", "in", "of", "on", "or",
    "the", "to", "with", "written",
];
/// The functions of the prelude, and other names in a translation.
pub const TAKEN: [&str; 34] = [
    "abs",
    "acs",
    "array",
    "asn",
    "at",
    "atn",
    "chr",
    "code",
    "cos",
    "exact",
    "exp",
    "int",
    "len",
    "ln",
    "main",
    "not",
    "num",
    "peek",
    "sgn",
    "sin",
    "span",
    "span_from",
    "span_to",
    "sqr",
    "str",
    "string",
    "tab",
    "tan",
    "text",
    "usr",
    "val",
    "variable",
    "whole",
    "zx",
];

/// A name for each region. Only a region with the same title can change another's.
pub fn function_names(module: &Module) -> Vec<Ident> {
    let untitled = |region: &Region| match region.is_subroutine {
        true => format!("subroutine_{}", module.first_line(region)),
        false => format!("from_line_{}", module.first_line(region)),
    };
    let mut taken = HashSet::<_>::from_iter(module.regions.iter().map(untitled));
    taken.extend(TAKEN.map(String::from));
    let targets = targets(module);
    let name = |region| {
        let Some(mut name) = title(module, region, &targets) else {
            return format_ident!("{}", untitled(region));
        };
        while !rust::is_identifier(&name) || !taken.insert(name.clone()) {
            name += &format!("_{}", module.first_line(region));
        }
        format_ident!("{name}")
    };
    module.regions.iter().map(name).collect()
}

/// Each node that a GOTO or a GOSUB goes to, with the listing's label for it.
type Targets<'a> = HashMap<usize, Option<&'a str>>;

fn targets<'a>(module: &'a Module) -> Targets<'a> {
    let mut targets = Targets::new();
    for node in &module.graph.nodes {
        if let Transfer::Jump(target) | Transfer::Call(Some(target)) = node.transfer {
            let is_literal = node.has_literal_target();
            let digits = node.digits.last().filter(|_| is_literal);
            let label = digits.and_then(|digits| module.reference(node, digits.start));
            let known = targets.entry(target).or_default();
            *known = known.or(label);
        }
    }
    targets
}

/// Of several REMs, one that is jumped to has the best claim.
fn title(module: &Module, region: &Region, targets: &Targets) -> Option<String> {
    let mut heading = module.heading(&region.lines);
    heading.sort_by_key(|(index, _)| !targets.contains_key(index));
    if heading.is_empty() && region.lines.start == 0 {
        // A program's title may come after a FAST or a RAND.
        heading = module.heading(&(1..region.lines.end));
    }
    let label = targets.get(&region.lines.start).copied().flatten();
    let label = label.map(|label| label.to_snake_case());
    let mut texts = heading
        .iter()
        .map(|&(_, text)| text)
        .chain(label.as_deref());
    texts.find_map(identifier)
}

/// The first few words of the first clause.
fn identifier(text: &str) -> Option<String> {
    let text = text.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    let clause = text.split([':', ';', ',', '(', '?']).next()?;
    let clause = clause
        .split(". ")
        .next()?
        .split(" - ")
        .next()?
        .to_ascii_lowercase();
    let words = clause.split(|c: char| !c.is_ascii_alphanumeric());
    let all = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let mut words = &all[..all.len().min(MOST_WORDS)];
    while words.join("_").len() > LONGEST {
        words = &words[..words.len() - 1];
    }
    if words.len() < all.len() {
        let joins = |word: &&str| JOINING_WORDS.contains(word);
        let mut cuts = (2..=words.len()).filter(|&cut| joins(&all[cut]) && !joins(&all[cut - 1]));
        words = &words[..cuts.next_back().unwrap_or(words.len())];
    }
    (!words.is_empty()).then(|| words.join("_"))
}
