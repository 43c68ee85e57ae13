//! What a binary knows of its program's labels and pokes. An address is written as the constant
//! that the module of machine code has for it, so moving code changes nothing here.

use crate::emit::code::{Names, Syntax};
use crate::emit::rust;
use crate::formats::{Content, Program};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

/// The item `LABELS`, if there are any.
pub fn table(program: &Program, names: &Names) -> Option<TokenStream> {
    let labels = program.labels();
    let rows = labels.iter().map(|label| {
        let new = match label.is_constant {
            true => quote!(constant),
            false => quote!(new),
        };
        let address = address(program, names, label.name, 0, label.address);
        let (name, size) = (rust::string(label.name), label.size.map(rust::integer));
        let size = size.into_iter();
        quote!(Label::#new(#name, #address) #(.sized(#size))*)
    });
    let comment = rust::documentation(["The names that `--trace`, `--watch` and `--poke` know."]);
    (!labels.is_empty()).then(|| {
        quote! {
            use recomp81_player::Label;
            #comment
            const LABELS: &[Label] = &[#(#rows),*];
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
    let module = match program.content() {
        Content::Zx81 { .. } => recomp81_z80::Decoded::MODULE,
        Content::Elf { .. } => recomp81_cdp1802::Decoded::MODULE,
    };
    let meaning = names.meaning(label);
    let Some(meaning) = meaning.filter(|own| own.value == i64::from(at - offset)) else {
        return rust::integer(at).into_token_stream();
    };
    let (module, name) = (format_ident!("{module}"), format_ident!("{}", meaning.rust));
    let offset = (offset > 0).then(|| rust::integer(offset)).into_iter();
    quote!(#module::#name #(+ #offset)*)
}
