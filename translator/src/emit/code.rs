//! Machine code as Rust, for any processor. Each routine becomes one function.

mod comments;
mod constants;
mod expression;
mod function;
mod group;
mod names;
mod operands;
mod syntax;
mod tables;

pub use names::{Names, Symbols, in_capitals};
pub use operands::Operands;
pub use syntax::{Mention, Syntax};

use crate::analysis::code::calls::Calls;
use crate::analysis::code::{MachineCode, plan};
use crate::emit::rust;
use proc_macro2::TokenStream;
use quote::quote;
use std::iter;

/// Functions are in parts of this size, which are laid out and compiled in parallel.
const INSTRUCTIONS_IN_A_PART: usize = 1000;

/// The module that defines `LAYERS` and a constant for each name. `vocabulary` is the path of the
/// processor's prelude.
pub fn module<I: Syntax + Sync>(
    vocabulary: TokenStream,
    code: &MachineCode<I>,
    names: &Names,
) -> String {
    let plans = plan::of(&code.routines);
    let calls = Calls::new(&plans, I::HAS_GROUPS);
    let mut headings = names.annotations().assembly_headings.iter().peekable();
    let (mut parts, mut earlier) = (Vec::new(), 0);
    for plan in &plans {
        let is_due = |(start, _): &(&u16, _)| **start <= plan.routine.entry;
        let own = Vec::from_iter(iter::from_fn(|| headings.next_if(is_due)));
        let part = earlier / INSTRUCTIONS_IN_A_PART;
        parts.resize_with(part + 1, Vec::new);
        parts[part].push((own, plan));
        earlier += plan.routine.steps().count();
    }
    let mut heading = Vec::from_iter(constants::allowances(names));
    let mut ending = Vec::from_iter(headings.map(|(_, comment)| rust::paragraph(comment)));
    let groups = calls.groups().iter();
    ending.extend(groups.map(|own| group::emit(own, &calls, names)));
    ending.extend(constants::emit(names, &plans));
    let legend = (!plans.is_empty()).then(|| rust::comments(LEGEND.iter().chain(I::LEGEND)));
    heading.push(quote!(#legend use #vocabulary::*;));
    if !plans.is_empty() {
        ending.extend(tables::emit(code, &plans, &calls, names));
    }
    let module = rust::Module {
        name: I::MODULE,
        heading,
        parts: &parts,
        ending,
    };
    module.write(|(headings, plan), visibility| {
        let headings = headings
            .iter()
            .map(|&(_, comment)| rust::paragraph(comment));
        let function = function::emit(plan, &calls, names, visibility);
        headings.chain([function]).collect()
    })
}

const LEGEND: [&str; 4] = [
    "Each call is one instruction, and a conditional jump says whether it is taken. The host may take",
    "control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The",
    "instructions before that place then do nothing, and `resuming_from` says whether it is that far",
    "on. At all other times it is false. Constants and addresses are at the end.",
];
