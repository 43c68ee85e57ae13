//! Machine code as Rust, for any processor. Each routine becomes one function.

mod function;
mod names;
mod syntax;
mod tables;

pub use names::{FunctionNames, Symbols};
pub use syntax::Syntax;

use crate::analysis::code::MachineCode;
use crate::emit::rust;
use proc_macro2::TokenStream;
use quote::quote;

/// The groups of items that define `LAYERS`, given the vocabulary of the processor's generated code.
pub fn items<I: Syntax>(code: &MachineCode<I>, symbols: Symbols) -> Vec<TokenStream> {
    let names = FunctionNames::new(&code.routines, symbols.labels);
    let mut items = tables::emit(code, &names);
    let emit = function::emitter(&code.routines, &names, symbols);
    items.extend(code.routines.iter().map(|routine| emit(routine, &quote!())));
    items
}

/// The same as a module that starts with `vocabulary`. Its functions are in parts that take about
/// as long as each other to lay out and to compile.
pub fn module<I: Syntax<Note: Sync> + Sync>(
    name: &str,
    vocabulary: TokenStream,
    code: &MachineCode<I>,
    symbols: Symbols,
) -> String {
    const INSTRUCTIONS_IN_A_PART: usize = 1000;
    let (mut parts, mut earlier) = (Vec::new(), 0);
    for routine in &code.routines {
        let part = earlier / INSTRUCTIONS_IN_A_PART;
        parts.resize_with(part + 1, Vec::new);
        parts[part].push(routine);
        earlier += routine.steps().count();
    }
    let names = FunctionNames::new(&code.routines, symbols.labels);
    let mut heading = tables::emit(code, &names);
    heading.insert(0, vocabulary);
    let emit = function::emitter(&code.routines, &names, symbols);
    rust::inner_module(name, heading, &parts, |routine, visibility| {
        emit(routine, visibility)
    })
}
