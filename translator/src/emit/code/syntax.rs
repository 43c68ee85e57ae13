//! What the shared emitter needs to know of a processor.

use crate::analysis::code::{Instruction, Step};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use std::collections::BTreeMap;

/// How a processor's instructions are written, in assembly language and in Rust.
pub trait Syntax: Instruction {
    /// What generated code calls the processor.
    const CPU: &str;

    /// Its assembly language.
    fn source(&self, labels: &BTreeMap<u16, String>) -> String;

    /// The call that carries it out, by `method` if that is not the usual one. For a call
    /// instruction, `callee` is the function that has its target.
    fn call(step: &Step<Self>, method: Option<&str>, callee: Option<Ident>) -> TokenStream;

    /// Whether that call gives a `Flow`.
    fn can_exit(&self) -> bool;

    /// The runtime's function that runs a routine's body, and so decides where its registers are
    /// kept. `work` has the routine's instructions, each with how many loops it is in.
    fn start(_work: &[(usize, &Step<Self>)]) -> TokenStream {
        quote!(Cpu::in_locals)
    }
}
