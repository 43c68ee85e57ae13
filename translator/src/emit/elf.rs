//! An Elf II program's translation.

use crate::analysis::code::MachineCode;
use crate::emit::code::{self, Symbols};
use crate::emit::rust;
use quote::quote;
use recomp81_cdp1802::Decoded;
use std::collections::BTreeMap;

/// The items of a module that defines `TRANSLATION`.
pub fn translation(program: &MachineCode<Decoded>, labels: &BTreeMap<u16, String>) -> String {
    let heading = rust::comments([
        "`cpu.at(a)` is true if the block at a is the next to run and still matches memory. So a function",
        "can be entered at any of its blocks, and a branch forwards passes over those in between. Any",
        "instruction can be interrupted, and one that changes the program counter leaves the function.",
    ]);
    let preamble = [
        quote!(#heading use recomp81_elf::prelude::*;),
        quote!(
            pub static TRANSLATION: Translation = Translation::new(LAYERS);
        ),
    ];
    let items = code::items(program, Symbols::of_labels(labels));
    rust::module(preamble.into_iter().chain(items))
}
