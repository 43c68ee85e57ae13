//! A constant for each name. A routine's label is stated from that of the routine before, and any
//! other from the label before. So moving code changes only two of them.

use super::names::{Names, offset_from};
use super::{expression, operands};
use crate::analysis::code::Instruction;
use crate::analysis::code::plan::Plan;
use crate::emit::rust;
use crate::formats::annotations::{Constant, Expression, Label, LabelKind};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::collections::HashSet;

/// The compiler gives up on a chain of about 120 constants, each of which needs the one before. So
/// past these lengths, a label or an `equ` is written as its number.
const LONGEST_CHAIN_OF_LABELS: usize = 80;
const LONGEST_CHAIN_OF_EQUATES: usize = 16;

/// Not every name is used, and a source may well add 0 or multiply by 1.
pub fn allowances(names: &Names) -> Option<TokenStream> {
    let has_source = !names.is_empty() || !names.annotations().instructions.is_empty();
    has_source.then(|| quote!(#![allow(dead_code, unused_imports, clippy::identity_op)]))
}

/// The groups of items.
pub fn emit(names: &Names, plans: &[Plan<impl Instruction>]) -> Vec<TokenStream> {
    let near = near_equates(names);
    let constants = names
        .constants()
        .iter()
        .map(|(constant, name)| equate(constant, name, near.contains(&*constant.name), names));
    let heads = plans.iter().map(|plan| plan.routine.entry).collect();
    let built_in = names.built_in().iter().map(|(&address, name)| {
        let (name, address) = (format_ident!("{name}"), rust::hex(address.into(), 4));
        quote!(pub const #name: i32 = #address;)
    });
    let groups: [(_, TokenStream); 3] = [
        ("The source's constants.", constants.collect()),
        ("The machine's own addresses.", built_in.collect()),
        (
            "Labels. The data shown above one is in the program's tape or image.",
            labels(names, &heads),
        ),
    ];
    let groups = groups.into_iter().filter(|(_, items)| !items.is_empty());
    let groups = groups.flat_map(|(title, items)| [rust::paragraph([title]), items]);
    groups.collect()
}

/// The constants that are few steps from labels and numbers.
fn near_equates<'a>(names: &Names<'a>) -> HashSet<&'a str> {
    let constants = &names.annotations().constants;
    let mut far: HashSet<_> = constants.iter().map(|own| &*own.name).collect();
    let mut near = HashSet::new();
    for _ in 0..LONGEST_CHAIN_OF_EQUATES {
        let is_far =
            |part: &Expression| matches!(part, Expression::Name(name) if far.contains(&**name));
        let ready = constants.iter().filter(|own| !own.definition.has(&is_far));
        near.extend(ready.map(|own| &*own.name));
        far.retain(|name| !near.contains(name));
    }
    near
}

fn equate(constant: &Constant, name: &str, is_near: bool, names: &Names) -> TokenStream {
    let (name, comment) = (
        format_ident!("{name}"),
        rust::documentation(&constant.comment),
    );
    if let Expression::Register(number) = constant.definition {
        let register = operands::register(number);
        return quote!(#comment pub const #name: Register = #register;);
    }
    let term = expression::term(&constant.definition, names);
    let value = match term.filter(|term| is_near && i64::from(term.value) == constant.value) {
        Some(term) => term.code,
        None if constant.definition.is_near_here() && names.is_loaded(constant.value) => {
            names.address(constant.value as u16)
        }
        None => rust::integer(constant.value as i32).into_token_stream(),
    };
    quote!(#comment pub const #name: i32 = #value;)
}

/// A label that others can be stated from.
#[derive(Clone, Copy)]
struct Base<'a> {
    name: &'a str,
    address: u16,
    /// How many labels it depends on.
    chain: usize,
}

fn labels(names: &Names, heads: &HashSet<u16>) -> TokenStream {
    let (mut last, mut last_head) = (None::<Base>, None::<Base>);
    let mut items = TokenStream::new();
    for (label, name) in names.labels() {
        let (address, is_head) = (label.address, heads.contains(&label.address));
        let is_loaded = names.is_loaded(address.into());
        let base = last_head.filter(|_| is_head).or(last);
        // A label at the start of a page is likely to have been put there.
        let is_movable = is_loaded && !address.is_multiple_of(0x100);
        let base = base.filter(|base| is_movable && base.chain < LONGEST_CHAIN_OF_LABELS);
        let value = match base {
            Some(base) => offset_from(base.name, address - base.address),
            None => rust::hex(address.into(), 4).into_token_stream(),
        };
        let chain = base.map_or(0, |base| base.chain + 1);
        last = is_loaded.then_some(Base {
            name,
            address,
            chain,
        });
        if is_head {
            last_head = last;
        }
        let is_in_function =
            names.is_code(label.address) && names.label(label.address) == Some(label);
        let comment = (!is_in_function).then(|| rust::documentation(description(label)));
        let name = format_ident!("{name}");
        let data = rust::comments(label.data.iter().map(|row| format!("    {row}")));
        items.extend(quote!(#comment #data pub const #name: i32 = #value;));
    }
    items
}

/// Its comment, and what game.toml says of its data.
fn description(label: &Label) -> Vec<String> {
    let kind = match label.kind {
        Some(LabelKind::Text) => Some("Text"),
        Some(LabelKind::Data) => Some("Data"),
        Some(LabelKind::Routine) | None => None,
    };
    let summary = match (kind, label.size) {
        (kind, Some(1)) => Some(format!("{} of 1 byte.", kind.unwrap_or("A place"))),
        (kind, Some(size)) => Some(format!("{} of {size} bytes.", kind.unwrap_or("A place"))),
        (kind, None) => kind.map(|kind| format!("{kind}.")),
    };
    label.comment.iter().cloned().chain(summary).collect()
}
