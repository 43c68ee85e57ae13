//! An 1802 instruction as a call on the processor.

use crate::analysis::code::{Patch, Step};
use crate::emit::code::Syntax;
use crate::emit::rust;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_cdp1802::{Decoded, Operand};
use std::collections::BTreeMap;

impl Syntax for Decoded {
    const CPU: &str = "cpu";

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
