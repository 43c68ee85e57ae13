//! An instruction as a call on the processor.

use crate::code::{Instruction, Patch, Step};
use crate::rust;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_cdp1802::{Decoded, Operand};
use recomp81_engine::Control;
use std::collections::BTreeMap;
use std::ops::Range;

impl Instruction for Decoded {
    type Note = ();
    const CPU: &str = "cpu";

    fn address(&self) -> u16 {
        self.address
    }

    fn codes(&self) -> &[u8] {
        self.bytes()
    }

    fn operand_offsets(&self) -> Range<usize> {
        1..self.bytes().len()
    }

    fn flow(&self) -> Control {
        self.operation.control()
    }

    fn destination(&self) -> Option<u16> {
        self.target()
    }

    fn source(&self, labels: &BTreeMap<u16, String>) -> String {
        self.text(|address| labels.get(&address).cloned())
    }

    fn call(step: &Step<Self>, _: Option<&str>, _: Option<Ident>) -> TokenStream {
        let (operation, value) = (step.decoded.operation, step.decoded.value());
        let argument = match operation.operand() {
            _ if step.patch == Patch::Operand => quote!(PATCHED),
            Operand::None | Operand::Skip(_) => quote!(),
            Operand::Register => format_ident!("R{value:X}").into_token_stream(),
            Operand::Port => rust::integer(value).into_token_stream(),
            Operand::Byte => rust::hex(value.into(), 2).into_token_stream(),
            Operand::Short | Operand::Long => rust::hex(value.into(), 4).into_token_stream(),
        };
        let method = format_ident!("{}", operation.mnemonic());
        quote!(cpu.#method(#argument))
    }

    fn can_exit(&self) -> bool {
        true
    }
}
