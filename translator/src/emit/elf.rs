//! An Elf II program's translation.

use crate::analysis::code::MachineCode;
use crate::emit::code::{self, Names, Symbols};
use crate::emit::rust;
use crate::formats::annotations::Annotations;
use quote::quote;
use recomp81_cdp1802::Decoded;

pub fn names<'a>(
    image: &[u8],
    code: &MachineCode<Decoded>,
    annotations: &'a Annotations,
) -> Names<'a> {
    Names::new(
        &code.routines,
        Symbols {
            annotations,
            loaded: 0..image.len() + 1,
            built_in: |_, _| None,
            start: Some((0, "reset")),
        },
    )
}

/// The items of a module that defines `TRANSLATION`.
pub fn translation(code: &MachineCode<Decoded>, names: &Names) -> String {
    let module = code::module(quote!(recomp81_elf::prelude), code, names);
    let layers = match code.routines[..] {
        [] => quote!(&[]),
        _ => quote!(cdp1802::LAYERS),
    };
    let translation = rust::module([quote! {
        use recomp81_elf::Translation;
        pub static TRANSLATION: Translation = Translation::new(#layers);
    }]);
    format!("{module}\n{translation}")
}
