//! The tables from which the runtime guards each block.

use super::names::FunctionNames;
use crate::analysis::code::{Instruction, MachineCode, Patch, Routine, Step};
use crate::emit::rust;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::collections::{BTreeMap, BTreeSet};

pub fn emit<I: Instruction>(code: &MachineCode<I>, names: &FunctionNames) -> Vec<TokenStream> {
    let routines = &code.routines;
    let layers = 0..=routines
        .iter()
        .map(|routine| routine.layer)
        .max()
        .unwrap_or(0);
    let (mut rows, mut tables) = (Vec::new(), Vec::new());
    for layer in layers {
        let routines: Vec<_> = routines
            .iter()
            .filter(|routine| routine.layer == layer)
            .collect();
        let mut table = TokenStream::new();
        let mut declare = |name: &str, kind: TokenStream, rows: Vec<TokenStream>| {
            let name = if layer == 0 {
                format_ident!("{name}")
            } else {
                format_ident!("CAPTURE_{layer}_{name}")
            };
            if rows.is_empty() && name != "BLOCKS" {
                return quote!(&[]);
            }
            table.extend(quote!(const #name: &[#kind] = &[#(#rows),*];));
            quote!(#name)
        };
        let captured = layer
            .checked_sub(1)
            .map(|index| &code.captures[usize::from(index)]);
        let blocks = declare("BLOCKS", quote!(Block), blocks(&routines, names));
        let patched = declare("PATCHED_BYTES", quote!(u16), patched(&routines));
        let bytes = declare(
            "BYTES",
            quote!((u16, &str)),
            captured.map(runs).unwrap_or_default(),
        );
        rows.push(quote!((#blocks, #patched, #bytes)));
        tables.push(table);
    }
    let legend =
        rust::comments(["Each block's bytes, its function, and the blocks that it relies on."]);
    tables[0] = legend.into_iter().chain(tables[0].clone()).collect();
    tables.insert(0, quote!(pub const LAYERS: &[Layer] = &[#(#rows),*];));
    tables
}

fn blocks<I: Instruction>(routines: &[&Routine<I>], names: &FunctionNames) -> Vec<TokenStream> {
    let rows = routines.iter().flat_map(|routine| {
        routine.blocks.iter().map(|block| {
            let last = block.last().decoded;
            let end = u32::from(last.address()) + last.codes().len() as u32;
            let (start, end) = (rust::hex(block.start().into(), 4), rust::hex(end, 4));
            let relied_on = block
                .relies_on
                .iter()
                .map(|&other| rust::hex(other.into(), 4));
            let function = format_ident!("{}", names.of(routine));
            quote!((#start..#end, #function, &[#(#relied_on),*]))
        })
    });
    rows.collect()
}

/// An operand that one instruction reads from memory stays guarded if another has it built in.
fn patched<I: Instruction>(routines: &[&Routine<I>]) -> Vec<TokenStream> {
    let steps = routines.iter().flat_map(|routine| routine.steps());
    let (patched, fixed): (Vec<_>, Vec<_>) = steps.partition(|step| step.patch == Patch::Operand);
    let operands = |steps: Vec<&Step<I>>| -> BTreeSet<u16> {
        steps
            .into_iter()
            .flat_map(|step| step.decoded.operand_addresses())
            .collect()
    };
    let unguarded = (&operands(patched) - &operands(fixed))
        .into_iter()
        .map(|address| rust::hex(address.into(), 4));
    unguarded.map(|address| quote!(#address)).collect()
}

fn runs(bytes: &BTreeMap<u16, u8>) -> Vec<TokenStream> {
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
