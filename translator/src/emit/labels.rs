//! What a binary knows of its program's labels and pokes. An address is written as the constant
//! that the module of machine code has for it, so moving code changes nothing here.

use crate::emit::code::{Names, Syntax};
use crate::emit::rust;
use crate::formats::{Content, Program};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_engine::LabelKind;

/// The module that defines `labels::ALL`, if there are any. A constant beside BASIC's could have the
/// name of a variable.
pub fn table(program: &Program, names: &Names) -> Option<TokenStream> {
    let labels = program.labels();
    let rows = labels.iter().map(|label| {
        let address = || address(program, names, label.name, 0, label.value);
        let (new, value) = match label.kind {
            LabelKind::Address => (quote!(new), address()),
            LabelKind::Constant => (quote!(constant), address()),
            LabelKind::Line => (quote!(line), rust::integer(label.value).into_token_stream()),
        };
        let (name, size) = (rust::string(label.name), label.size.map(rust::integer));
        let size = size.into_iter();
        quote!(Label::#new(#name, #value) #(.sized(#size))*)
    });
    let has_addresses = labels.iter().any(|label| label.kind != LabelKind::Line);
    let module = has_addresses.then(|| module(program)).into_iter();
    let comment = rust::documentation(["The names that `--trace`, `--watch` and `--poke` know."]);
    (!labels.is_empty()).then(|| {
        quote! {
            #comment
            mod labels {
                #(use super::#module;)*
                use recomp81_player::Label;
                pub const ALL: &[Label] = &[#(#rows),*];
            }
        }
    })
}

/// Each poke, as an address and a byte.
pub fn pokes(program: &Program, names: &Names) -> Vec<TokenStream> {
    let labels = program.indexed_labels();
    let row = |&(at, value): &(u16, u8)| {
        let address = match labels.place(at) {
            Some(place) => address(program, names, place.label, place.offset, at),
            None => rust::integer(at).into_token_stream(),
        };
        let value = rust::integer(value);
        quote!((#address, #value))
    };
    program.pokes().iter().map(row).collect()
}

/// The address `at`, which is `offset` from `label`.
fn address(program: &Program, names: &Names, label: &str, offset: u16, at: u16) -> TokenStream {
    let meaning = names.meaning(label);
    let Some(meaning) = meaning.filter(|own| own.value == i64::from(at - offset)) else {
        return rust::integer(at).into_token_stream();
    };
    let (module, name) = (module(program), format_ident!("{}", meaning.rust));
    let offset = (offset > 0).then(|| rust::integer(offset)).into_iter();
    quote!(#module::#name #(+ #offset)*)
}

fn module(program: &Program) -> Ident {
    let name = match program.content() {
        Content::Zx81 { .. } => recomp81_z80::Decoded::MODULE,
        Content::Elf { .. } => recomp81_cdp1802::Decoded::MODULE,
    };
    format_ident!("{name}")
}
