//! An instruction as a call on the processor.

use super::{Patch, Step};
use crate::rust;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use recomp81_z80::prelude::NO_FLAGS;
use recomp81_z80::{Control, FlagSet, Operand, Operation};
use std::fmt::Debug;

/// `callee` is the function that a call starts with.
pub fn call(step: &Step, callee: Option<TokenStream>) -> TokenStream {
    let operation = step.decoded.instruction.operation;
    let method = format_ident!("{}", operation.method());
    let arguments = (0..2)
        .filter_map(|index| operand(step, index))
        .chain(flags(step))
        .chain(callee);
    quote!(z.#method(#(#arguments),*))
}

/// Whether the call gives a `Flow`.
pub fn can_exit(step: &Step) -> bool {
    use Operation::{Cpd, Cpi, Outd, Outi};
    let instruction = step.decoded.instruction;
    instruction.writes_memory()
        || step.decoded.control() != Control::Next
        || matches!(instruction.operation, Cpi | Cpd | Outi | Outd)
}

/// The runtime's name for a register or a condition is that of its variant.
fn named(variant: impl Debug) -> TokenStream {
    format_ident!("{}", format!("{variant:?}")).into_token_stream()
}

fn operand(step: &Step, index: usize) -> Option<TokenStream> {
    let (operand, number) = (
        step.decoded.instruction.operands[index],
        step.decoded.value(index),
    );
    let value = match operand {
        _ if step.patch == Patch::Operand && operand.size() > 0 => quote!(PATCHED),
        Operand::Byte => rust::hex(number as u32, 2).into_token_stream(),
        Operand::Number(_) if step.decoded.control() == Control::Call => {
            rust::hex(number as u32, 2).into_token_stream()
        }
        Operand::Word | Operand::AtWord | Operand::Relative => {
            rust::hex(number as u32, 4).into_token_stream()
        }
        _ => rust::integer(number).into_token_stream(),
    };
    Some(match operand {
        Operand::None => return None,
        Operand::Register(register) => named(register),
        Operand::Pair(pair) => named(pair),
        Operand::Condition(condition) => named(condition),
        Operand::Number(_) | Operand::Byte | Operand::Word | Operand::Relative => value,
        Operand::AtWord => quote!(at(#value)),
        Operand::AtPair(pair) => {
            let pair = named(pair);
            quote!(at(#pair))
        }
        Operand::Indexed(pair, copy) => {
            let (pair, copy) = (named(pair), copy.map(named).into_iter());
            quote!(indexed(#pair, #value) #(.and(#copy))*)
        }
    })
}

fn flags(step: &Step) -> Option<TokenStream> {
    let names = FlagSet::NAMED
        .iter()
        .filter(|(flag, _)| step.wanted.has(*flag))
        .map(|(_, name)| format_ident!("{name}"));
    Some(match step.decoded.instruction.operation.flags_set() {
        NO_FLAGS => return None,
        all if step.wanted == all => quote!(ALL_FLAGS),
        _ if step.wanted == NO_FLAGS => quote!(NO_FLAGS),
        _ => quote!(#(#names)|*),
    })
}
