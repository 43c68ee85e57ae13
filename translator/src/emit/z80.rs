//! A Z80 instruction as a call on the processor.

mod registers;

use crate::analysis::code::{Patch, Step};
use crate::emit::code::Syntax;
use crate::emit::rust;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_z80::prelude::NO_FLAGS;
use recomp81_z80::{Control, Decoded, FlagSet, Operand, Operation};
use std::collections::BTreeMap;
use std::fmt::Debug;

impl Syntax for Decoded {
    const CPU: &str = "z";

    fn source(&self, labels: &BTreeMap<u16, String>) -> String {
        self.text(|address| labels.get(&address).cloned())
    }

    fn call(step: &Step<Decoded>, method: Option<&str>, callee: Option<Ident>) -> TokenStream {
        let method = format_ident!(
            "{}",
            method.unwrap_or(step.decoded.instruction.operation.method())
        );
        let arguments = (0..2)
            .filter_map(|index| operand(step, index))
            .chain(flags(step))
            .chain(callee.map(Ident::into_token_stream));
        quote!(z.#method(#(#arguments),*))
    }

    fn start(work: &[(usize, &Step<Decoded>)]) -> TokenStream {
        registers::choose(work)
    }

    fn can_exit(&self) -> bool {
        use Operation::{Cpd, Cpi, Outd, Outi};
        let is_block_step = matches!(self.instruction.operation, Cpi | Cpd | Outi | Outd);
        self.instruction.writes_memory() || self.control() != Control::Next || is_block_step
    }
}

/// The runtime's name for a register or a condition is that of its variant.
fn named(variant: impl Debug) -> TokenStream {
    format_ident!("{}", format!("{variant:?}")).into_token_stream()
}

fn operand(step: &Step<Decoded>, index: usize) -> Option<TokenStream> {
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

fn flags(step: &Step<Decoded>) -> Option<TokenStream> {
    let names = FlagSet::NAMED
        .iter()
        .filter(|(flag, _)| step.note.has(*flag))
        .map(|(_, name)| format_ident!("{name}"));
    Some(match step.decoded.instruction.operation.flags_set() {
        NO_FLAGS => return None,
        all if step.note == all => quote!(ALL_FLAGS),
        _ if step.note == NO_FLAGS => quote!(NO_FLAGS),
        _ => quote!(#(#names)|*),
    })
}
