//! Z80 machine code to Rust.
//!
//! Discovery finds the instructions, and liveness drops the flags that nothing can read.

mod discovery;
mod guesses;
mod instruction;
mod layout;
mod liveness;
mod roots;
pub(crate) mod trial;

use crate::code::{self, Image};
pub use crate::code::{Options, Patch};
use crate::rust;
use quote::quote;
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_z80::Decoded;
use recomp81_zx81::END_OF_CODE;
use std::collections::BTreeSet;

pub type Analysis = code::Analysis<Decoded>;
pub type Routine = code::Routine<Decoded>;
pub type Step = code::Step<Decoded>;
type Block = code::Block<Decoded>;

pub fn analyse(tape: &Tape, options: &Options) -> Analysis {
    let image = (VERSN..END_OF_CODE)
        .zip(tape.bytes().iter().copied())
        .collect();
    let roots = roots::of(tape);
    let analysis = analyse_image(&image, &roots.entries, &roots.poked, options);
    Analysis {
        computed_calls: roots.computed_calls,
        ..analysis
    }
}

fn analyse_image(
    image: &Image,
    entries: &BTreeSet<u16>,
    poked: &BTreeSet<u16>,
    options: &Options,
) -> Analysis {
    let mut analysis = code::analyse(image, entries, options, |image, found, analysis| {
        found.written.extend(poked);
        discovery::discover(image, found, analysis);
    });
    let layers = analysis
        .routines
        .chunk_by_mut(|one, other| one.layer == other.layer);
    layers.for_each(liveness::drop_unread_flags);
    analysis
}

/// The module `z80` of a ZX81 program's translation.
pub(crate) fn module(analysis: &Analysis, options: &Options) -> String {
    let heading = rust::comments([
        "`z.at(a)` is true if the block at a is the next to run and still matches memory. So a function",
        "can be entered at any of its blocks, and a jump forwards passes over those in between. An",
        "instruction's last argument is those of its flags that anything can read.",
    ]);
    let vocabulary = quote!(#heading use recomp81_zx81::prelude::z80::*;);
    code::module("z80", vocabulary, analysis, options)
}

/// Translates a program for a bare Z80, such as a test of the processor. The caller supplies
/// `recomp81_z80::prelude` and the types `Machine`, `Block` and `Layer`.
#[doc(hidden)]
pub fn translate_bare(origin: u16, bytes: &[u8], entry: u16, options: &Options) -> String {
    let image = (origin..=u16::MAX).zip(bytes.iter().copied()).collect();
    let analysis = analyse_image(&image, &[entry].into(), &BTreeSet::new(), options);
    rust::module(code::items(&analysis, options))
}
