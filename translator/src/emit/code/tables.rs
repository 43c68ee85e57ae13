//! The tables from which the runtime finds and guards each function.

use super::function::callee;
use super::names::{self, Names};
use crate::analysis::code::calls::Calls;
use crate::analysis::code::plan::{Part, Plan};
use crate::analysis::code::{Image, Instruction, MachineCode, Patch, Step};
use crate::emit::rust;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::collections::BTreeSet;
use std::ops::Range;

/// The groups of items that define `LAYERS`.
pub fn emit<I: Instruction>(
    code: &MachineCode<I>,
    plans: &[Plan<I>],
    calls: &Calls<I>,
    names: &Names,
) -> Vec<TokenStream> {
    let mut legend = Some(rust::comments([
        "The rest is for the runtime, which finds and guards the functions by it.",
    ]));
    let (mut layers, mut tables) = (Vec::new(), Vec::new());
    for plans in plans.chunk_by(|one, other| one.routine.layer == other.routine.layer) {
        let capture = usize::from(plans[0].routine.layer).checked_sub(1);
        let name = format_ident!("{}", names::table(plans[0].routine.layer));
        let (rows, legend) = (
            plans.iter().map(|plan| row(plan, calls, names)),
            legend.take(),
        );
        tables.push(quote!(#legend const #name: &[Routine] = &[#(#rows),*];));
        let patched = patched(plans).into_iter().map(|byte| names.address(byte));
        let patched = listed("patched", patched);
        let runs = capture.map(|index| runs(&code.captures[index]));
        let captured = listed("captured", runs.into_iter().flatten());
        let layer = plans[0].routine.layer;
        let function = format_ident!("{}", names::group(layer));
        let has_group = calls.groups().iter().any(|group| group.layer() == layer);
        let group = has_group.then(|| quote!(.group(group_function!(#function))));
        layers.push(quote!(Layer::new(#name) #group #patched #captured));
    }
    tables.push(quote!(pub const LAYERS: &[Layer] = &[#(#layers),*];));
    tables
}

/// A call of `method` with a list, unless that is empty.
fn listed(method: &str, items: impl Iterator<Item = TokenStream>) -> Option<TokenStream> {
    let (method, items) = (format_ident!("{method}"), Vec::from_iter(items));
    (!items.is_empty()).then(|| quote!(.#method(&[#(#items),*])))
}

fn row<I: Instruction>(plan: &Plan<I>, calls: &Calls<I>, names: &Names) -> TokenStream {
    let mut runs = Vec::<Range<usize>>::new();
    for bytes in plan.routine.steps().map(Step::bytes) {
        match runs.last_mut() {
            Some(last) if last.end == bytes.start => last.end = bytes.end,
            _ => runs.push(bytes),
        }
    }
    let code = runs.into_iter().map(|run| {
        let (start, size) = (
            names.address(run.start as u16),
            rust::integer(run.len() as i64),
        );
        quote!((#start, #size))
    });
    let (mut distances, mut before) = (Vec::new(), usize::from(plan.parts[0].start()));
    for (index, part) in plan.parts.iter().enumerate() {
        if matches!(part, Part::Block(block) if plan.entries.contains(&block.start())) {
            let (entry, reach) = (usize::from(part.start()), plan.reach(index));
            distances.extend([entry - before, entry - reach.start, reach.end - entry]);
            before = entry;
        }
    }
    let distances = distances.into_iter().map(|own| rust::integer(own as i64));
    if calls.is_grouped(plan.routine) {
        return quote!(Routine::in_group(&[#(#code),*], &[#(#distances),*]));
    }
    let function = callee(plan.routine, calls, names);
    quote!(Routine::new(|z| #function.run(z), &[#(#code),*], &[#(#distances),*]))
}

/// An operand that one instruction reads from memory stays guarded if another has it built in.
fn patched<I: Instruction>(plans: &[Plan<I>]) -> BTreeSet<u16> {
    let operands = |is_patched: bool| -> BTreeSet<u16> {
        let steps = plans.iter().flat_map(|plan| plan.routine.steps());
        let steps = steps.filter(|step| (step.patch == Patch::Operand) == is_patched);
        steps
            .flat_map(|step| step.decoded.operand_addresses())
            .collect()
    };
    &operands(true) - &operands(false)
}

fn runs(bytes: &Image) -> Vec<TokenStream> {
    const ROW: usize = 16;
    let bytes: Vec<_> = bytes.iter().collect();
    let rows = bytes
        .chunk_by(|before, after| before.0 + 1 == *after.0)
        .flat_map(|run| run.chunks(ROW));
    let row = |row: &[(&u16, &u8)]| {
        let start = rust::hex((*row[0].0).into(), 4);
        let hex: String = row.iter().map(|(_, byte)| format!("{byte:02X}")).collect();
        quote!((#start, #hex))
    };
    rows.map(row).collect()
}
