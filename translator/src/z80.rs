//! Z80 machine code to Rust.
//!
//! Discovery finds the instructions, which are gathered into blocks and routines. Flags that nothing
//! can read are dropped, and each routine becomes one function.

mod discovery;
mod function;
mod guesses;
mod instruction;
mod liveness;
mod roots;
mod routines;
mod tables;

use crate::rust;
use proc_macro2::TokenStream;
use quote::quote;
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_code::{Hints, LAYERS};
use recomp81_z80::{Decoded, FlagSet};
use std::collections::{BTreeMap, BTreeSet};

/// What is known of a program's machine code beyond its tape.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub hints: Hints,
    pub labels: BTreeMap<u16, String>,
}

/// Some of memory, by address.
type Image = BTreeMap<u16, u8>;

#[derive(Debug, Default)]
pub struct Analysis {
    /// In order of layer and then of address.
    pub routines: Vec<Routine>,
    /// Where control goes on in the interpreter, and why.
    pub unresolved: Vec<(u16, String)>,
    /// The BASIC lines that call an address which is not known until they run.
    pub computed_calls: Vec<u16>,
    /// Each address in the ROM that is jumped to, and from where.
    pub rom_calls: BTreeMap<u16, BTreeSet<u16>>,
}

#[derive(Debug)]
pub struct Routine {
    pub name: String,
    /// The address that it is named after.
    pub entry: u16,
    /// 0 for code on the tape, and otherwise the number of its capture.
    pub layer: u8,
    /// In order of address.
    pub blocks: Vec<Block>,
}

/// Instructions that run one after another, and are guarded together.
#[derive(Debug)]
pub struct Block {
    pub steps: Vec<Step>,
    /// The blocks that show some of this one's flags to be unread.
    relies_on: BTreeSet<u16>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub decoded: Decoded,
    pub patch: Patch,
    /// The flags that may be read after it.
    wanted: FlagSet,
}

/// What the program is known to change in an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    None,
    /// It stays native, and reads its operands from memory.
    Operand,
    /// It is a block of its own, which is interpreted while it differs.
    Opcode,
}

impl Step {
    /// Where it jumps or calls, unless that is patched.
    fn target(&self) -> Option<u16> {
        self.decoded
            .target()
            .filter(|_| self.patch != Patch::Operand)
    }

    /// The addresses of its operands' bytes.
    fn operand_addresses(decoded: &Decoded) -> impl Iterator<Item = u16> {
        let offsets = decoded.value_range(0).start..decoded.value_range(1).end;
        offsets.map(|offset| decoded.address.wrapping_add(offset as u16))
    }
}

impl Block {
    fn start(&self) -> u16 {
        self.steps[0].decoded.address
    }

    fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }
}

pub fn analyse(tape: &Tape, options: &Options) -> Analysis {
    let image = (VERSN..=u16::MAX)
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
    let Hints {
        entries: arrivals,
        patched,
        captures,
    } = &options.hints;
    let written = poked | patched;
    let captured = captures
        .iter()
        .map(|capture| (&capture.bytes, &capture.entries));
    let mut analysis = Analysis::default();
    for (layer, (image, entries)) in
        (0..LAYERS as u8).zip([(image, entries)].into_iter().chain(captured))
    {
        let found = discovery::discover(image, entries, arrivals, &written, &mut analysis);
        let mut routines = routines::gather(&found, layer, &options.labels);
        liveness::drop_unread_flags(&mut routines);
        analysis.routines.extend(routines);
    }
    let native: BTreeSet<_> = analysis
        .routines
        .iter()
        .flat_map(|routine| &routine.blocks)
        .map(Block::start)
        .collect();
    analysis
        .unresolved
        .retain(|(address, why)| why != discovery::NOT_ON_TAPE || !native.contains(address));
    analysis.unresolved.sort();
    analysis.unresolved.dedup();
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
    rust::inner_module(
        "z80",
        [vocabulary].into_iter().chain(items(analysis, options)),
    )
}

/// The groups of items that define `LAYERS`, given the vocabulary of generated machine code.
fn items(analysis: &Analysis, options: &Options) -> Vec<TokenStream> {
    let mut items = tables::emit(&analysis.routines, &options.hints);
    items.extend(function::emit_all(&analysis.routines, &options.labels));
    items
}

/// Translates a program for a bare Z80, such as a test of the processor. The caller supplies
/// `recomp81_z80::prelude` and the types `Machine`, `Block` and `Layer`.
#[doc(hidden)]
pub fn translate_bare(origin: u16, bytes: &[u8], entry: u16, options: &Options) -> String {
    let image = (origin..=u16::MAX).zip(bytes.iter().copied()).collect();
    let analysis = analyse_image(&image, &[entry].into(), &BTreeSet::new(), options);
    rust::module(items(&analysis, options))
}
