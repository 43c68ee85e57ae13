//! The other programs of a ZX81 game: a module for each that is translated, and the list of them all.

use crate::analysis::{Analysis, PartCode};
use crate::emit::code::Names;
use crate::emit::{rust, zx81};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

impl Analysis<'_> {
    pub(super) fn part_modules(&self) -> String {
        let parts = self.program().parts();
        String::from_iter(self.parts().iter().map(|part| {
            let index = part.index;
            let items = zx81::translation(parts.tape(index), &part.z80, &self.names_in(part));
            let items = textwrap::indent(&items, "    ");
            format!("mod {} {{\n{items}}}\n\n", module_name(index))
        }))
    }

    pub(super) fn names_in<'a>(&self, part: &'a PartCode) -> Names<'a> {
        let tape = self.program().parts().tape(part.index);
        zx81::names(tape, &part.z80, &part.annotations)
    }

    /// The statements of `main` that define `parts`, if the game has several.
    pub(super) fn parts_table(&self) -> Option<TokenStream> {
        let parts = self.program().parts();
        let rows = (0..parts.len()).map(|index| {
            let (name, file) = (rust::string(parts.name(index)), file_name(index));
            if index == parts.own() {
                return quote!(Part::own(#name));
            }
            let module = self
                .part(index)
                .map(|_| format_ident!("{}", module_name(index)));
            let module = module.into_iter();
            quote!(Part::new(#name, include_bytes!(#file)) #(.translation(&#module::TRANSLATION))*)
        });
        let comment = rust::comments(["What LOAD finds, in the order of the cassette."]);
        (!parts.is_empty()).then(|| {
            quote! {
                use recomp81_zx81::Part;
                #comment
                let parts = [#(#rows),*];
            }
        })
    }

    /// The files that those include.
    pub(crate) fn part_files(&self) -> impl Iterator<Item = (String, &[u8])> {
        let parts = self.program().parts();
        let others = (0..parts.len()).filter(|&index| index != parts.own());
        others.map(|index| (file_name(index), parts.tape(index).bytes()))
    }
}

fn module_name(index: usize) -> String {
    format!("part_{}", index + 1)
}

fn file_name(index: usize) -> String {
    format!("part-{}.p", index + 1)
}
