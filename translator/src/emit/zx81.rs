//! A ZX81 program's translation: its BASIC, and a module of its machine code.

use crate::analysis::code::MachineCode;
use crate::emit::code::{self, Mention, Names, Symbols};
use crate::emit::{basic, rust};
use crate::formats::annotations::Annotations;
use quote::quote;
use recomp81_basic::system;
use recomp81_basic::tape::Tape;
use recomp81_z80::Decoded;
use recomp81_zx81::rom;

/// The items of a module that defines `TRANSLATION`.
pub fn translation(tape: &Tape, z80: &MachineCode<Decoded>, names: &Names) -> String {
    let items = basic_items(tape, z80, names);
    let (legend, table) = (items.legend, items.table);
    let preamble = [
        items.heading,
        quote!(#legend use recomp81_zx81::prelude::*;),
    ];
    let basic = preamble.into_iter().chain(items.functions);
    let mut texts = vec![rust::module(basic.chain([items.variables.declarations()]))];
    if !z80.routines.is_empty() || !names.is_empty() {
        texts.push(code::module(
            quote!(recomp81_zx81::prelude::z80),
            z80,
            names,
        ));
    }
    let new = match z80.routines[..] {
        [] => quote!(new(REGIONS)),
        _ => quote!(with_z80(REGIONS, z80::LAYERS)),
    };
    texts.push(rust::module([
        quote!(#table pub static TRANSLATION: Translation = Translation::#new;),
    ]));
    texts.join("\n")
}

pub fn basic_items(tape: &Tape, z80: &MachineCode<Decoded>, names: &Names) -> basic::Items {
    let context = basic::Context {
        annotations: names.annotations(),
        path_of: &|name, value| names.path::<Decoded>(name, value),
        routines: &z80.routines.iter().map(|routine| routine.entry).collect(),
    };
    basic::items(tape, &context)
}

pub fn names<'a>(
    tape: &Tape,
    z80: &MachineCode<Decoded>,
    annotations: &'a Annotations,
) -> Names<'a> {
    let symbols = Symbols {
        annotations,
        loaded: system::PROGRAM.into()..tape.word(system::D_FILE).into(),
        start: None,
        built_in: |address, mention| match mention {
            Mention::Code => rom::name(address),
            Mention::Data => system::name(address),
        },
    };
    Names::new(&z80.routines, symbols)
}
