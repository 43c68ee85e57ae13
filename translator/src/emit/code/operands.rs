//! An instruction's operands, as its source wrote them if it has one.

use super::expression;
use super::names::Names;
use crate::analysis::code::{Instruction, Patch, Step};
use crate::emit::rust;
use crate::formats::annotations::{Expression, SourceInstruction};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::slice;

/// The source of an instruction, unless other bytes have come to be at its address.
pub fn source<'a>(decoded: &impl Instruction, names: &Names<'a>) -> Option<&'a SourceInstruction> {
    let source = names.annotations().instructions.get(&decoded.address());
    source.filter(|source| source.bytes == decoded.codes())
}

/// Writes each of an instruction's numbers in turn. What the source wrote is used only if it has the
/// value that the bytes have.
pub struct Operands<'a> {
    names: &'a Names<'a>,
    written: slice::Iter<'a, Expression>,
    is_patched: bool,
}

impl<'a> Operands<'a> {
    pub fn new(step: &Step<impl Instruction>, names: &'a Names) -> Self {
        let written = source(&step.decoded, names).map_or(&[][..], |own| &own.operands);
        Self {
            names,
            written: written.iter(),
            is_patched: step.patch == Patch::Operand,
        }
    }

    fn as_written(&mut self, value: i32, mask: i32) -> Option<TokenStream> {
        let written = self.written.next()?;
        // The machine's name for an address says more than its number.
        let has_name = mask > 0xFF && self.names.built_in().contains_key(&(value as u16));
        if has_name && matches!(written, Expression::Number(..)) {
            return None;
        }
        let term = expression::term(written, self.names)?;
        (term.value & mask == value & mask).then_some(term.code)
    }

    /// A number in the bytes after the opcode, which the program may change.
    fn stored(&mut self, value: i32, mask: i32) -> Option<TokenStream> {
        let written = self.as_written(value, mask);
        self.is_patched.then(|| quote!(PATCHED)).or(written)
    }

    /// A number in the opcode itself.
    pub fn small(&mut self, value: u8) -> TokenStream {
        let plain = || rust::integer(value).into_token_stream();
        self.as_written(value.into(), 0xFF).unwrap_or_else(plain)
    }

    /// An address in the opcode itself.
    pub fn restart(&mut self, address: u16) -> TokenStream {
        let written = self.as_written(address.into(), 0xFFFF);
        written.unwrap_or_else(|| self.names.word(address))
    }

    pub fn byte(&mut self, value: u8) -> TokenStream {
        let plain = || match value {
            0..10 => rust::integer(value).into_token_stream(),
            _ => rust::hex(value.into(), 2).into_token_stream(),
        };
        self.stored(value.into(), 0xFF).unwrap_or_else(plain)
    }

    pub fn displacement(&mut self, value: i8) -> TokenStream {
        let plain = || rust::integer(value).into_token_stream();
        self.stored(value.into(), 0xFF).unwrap_or_else(plain)
    }

    pub fn word(&mut self, value: u16) -> TokenStream {
        let is_relative = self
            .written
            .as_slice()
            .first()
            .is_some_and(Expression::is_near_here);
        self.stored(value.into(), 0xFFFF)
            .unwrap_or_else(|| match is_relative {
                true => self.names.address(value),
                false => self.names.word(value),
            })
    }

    pub fn target(&mut self, address: u16) -> TokenStream {
        let written = self.stored(address.into(), 0xFFFF);
        written.unwrap_or_else(|| self.names.address(address))
    }

    /// One of the 1802's registers.
    pub fn register(&mut self, number: u8) -> TokenStream {
        let alias = match self.written.next() {
            Some(Expression::Name(name)) => self.names.meaning(name),
            _ => None,
        };
        match alias.filter(|own| own.is_register && own.value % 16 == i64::from(number)) {
            Some(alias) => format_ident!("{}", alias.rust).into_token_stream(),
            None => register(number),
        }
    }
}

pub fn register(number: u8) -> TokenStream {
    format_ident!("R{number:X}").into_token_stream()
}
