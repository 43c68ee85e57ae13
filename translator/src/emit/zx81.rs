//! A ZX81 program's translation: its BASIC, and a module of its machine code.

use crate::analysis::code::MachineCode;
use crate::emit::code::{self, Symbols};
use crate::emit::{basic, rust};
use crate::formats::annotations::Annotations;
use quote::quote;
use recomp81_basic::tape::Tape;
use recomp81_z80::Decoded;
use recomp81_zx81::rom;
use std::collections::BTreeMap;

/// The items of a module that defines `TRANSLATION`.
pub fn translation(tape: &Tape, z80: &MachineCode<Decoded>, annotations: &Annotations) -> String {
    let context = basic::Context {
        annotations,
        path_of: &|_| None,
        routines: &z80.routines.iter().map(|routine| routine.entry).collect(),
    };
    let items = basic::items(tape, &context);
    let (new, machine_code) = match z80.routines[..] {
        [] => (quote!(new(REGIONS)), None),
        _ => (
            quote!(with_z80(REGIONS, z80::LAYERS)),
            Some(z80_module(z80, &annotations.label_names())),
        ),
    };
    let (heading, table) = (items.heading, items.table);
    let tables = [
        items.variables,
        quote!(pub static TRANSLATION: Translation = Translation::#new; #table),
    ];
    let preamble = [quote!(#heading use recomp81_zx81::prelude::*;)];
    let basic = rust::module(preamble.into_iter().chain(items.functions).chain(tables));
    Vec::from_iter([basic].into_iter().chain(machine_code)).join("\n")
}

fn z80_module(z80: &MachineCode<Decoded>, labels: &BTreeMap<u16, String>) -> String {
    let heading = rust::comments([
        "`z.at(a)` is true if the block at a is the next to run and still matches memory. So a function",
        "can be entered at any of its blocks, and a jump forwards passes over those in between. An",
        "instruction's last argument is those of its flags that anything can read.",
    ]);
    let vocabulary = quote!(#heading use recomp81_zx81::prelude::z80::*;);
    let symbols = Symbols {
        labels,
        firmware: rom::name,
    };
    code::module("z80", vocabulary, z80, symbols)
}
