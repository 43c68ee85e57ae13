//! An instruction as a call on the processor.

use super::{Patch, Step};
use crate::code::Instruction;
use crate::rust;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_z80::prelude::NO_FLAGS;
use recomp81_z80::{Control, Decoded, FlagSet, Operand, Operation};
use recomp81_zx81::rom;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::Range;

impl Instruction for Decoded {
    /// The flags that may be read after it.
    type Note = FlagSet;
    const CPU: &str = "z";

    fn address(&self) -> u16 {
        self.address
    }

    fn codes(&self) -> &[u8] {
        self.bytes()
    }

    fn operand_offsets(&self) -> Range<usize> {
        self.value_range(0).start..self.value_range(1).end
    }

    fn flow(&self) -> Control {
        self.control()
    }

    fn destination(&self) -> Option<u16> {
        self.target()
    }

    fn source(&self, labels: &BTreeMap<u16, String>) -> String {
        let text = self.text(|address| labels.get(&address).cloned());
        match self.target().and_then(rom::name) {
            Some(name) => format!("{text} ; {name}"),
            None => text,
        }
    }

    fn call(step: &Step, method: Option<&str>, callee: Option<Ident>) -> TokenStream {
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

    fn start(work: &[(usize, &Step)]) -> TokenStream {
        super::layout::choose(work)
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
        .filter(|(flag, _)| step.note.has(*flag))
        .map(|(_, name)| format_ident!("{name}"));
    Some(match step.decoded.instruction.operation.flags_set() {
        NO_FLAGS => return None,
        all if step.note == all => quote!(ALL_FLAGS),
        _ if step.note == NO_FLAGS => quote!(NO_FLAGS),
        _ => quote!(#(#names)|*),
    })
}
