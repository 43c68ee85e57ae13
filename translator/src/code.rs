//! Machine code to Rust, for any processor.
//!
//! A processor's own module finds the instructions and says how to write each. Here they are
//! gathered into blocks and routines, and each routine becomes one function.

mod calls;
mod found;
mod function;
mod routines;
mod tables;

pub use found::Found;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use recomp81_engine::{Control, Hints, LAYERS};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What is known of a program's machine code beyond its bytes.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub hints: Hints,
    pub labels: BTreeMap<u16, String>,
}

/// Some of memory, by address.
pub type Image = BTreeMap<u16, u8>;

pub const NOT_LOADED: &str = "the code here is not there when the program is loaded";

/// Once this many instructions are translated, any further captures are left to the interpreter.
/// A full 16K tape has about 8,000, and each takes the compiler milliseconds.
const ENOUGH_INSTRUCTIONS: usize = 50_000;

/// A decoded instruction.
pub trait Instruction: Copy {
    /// What analysis finds out about it.
    type Note: Clone + std::fmt::Debug;
    /// What generated code calls the processor.
    const CPU: &str;

    fn address(&self) -> u16;

    fn codes(&self) -> &[u8];

    /// Which of its bytes are operands.
    fn operand_offsets(&self) -> Range<usize>;

    fn flow(&self) -> Control;

    /// Where it jumps or calls.
    fn destination(&self) -> Option<u16>;

    /// Its assembly language.
    fn source(&self, labels: &BTreeMap<u16, String>) -> String;

    /// The call that carries it out, by `method` if that is not the usual one. `callee` is the
    /// function that a call starts with.
    fn call(step: &Step<Self>, method: Option<&str>, callee: Option<Ident>) -> TokenStream;

    /// The function that runs a routine, which decides where its registers are. `work` has the
    /// routine's instructions, each with how many loops it is in.
    fn start(_work: &[(usize, &Step<Self>)]) -> TokenStream {
        quote!(Cpu::in_locals)
    }

    /// Whether that call gives a `Flow`.
    fn can_exit(&self) -> bool;

    fn following(&self) -> u16 {
        self.address().wrapping_add(self.codes().len() as u16)
    }

    fn operand_addresses(self) -> impl Iterator<Item = u16> {
        self.operand_offsets()
            .map(move |offset| self.address().wrapping_add(offset as u16))
    }
}

#[derive(Debug)]
pub struct Analysis<I: Instruction> {
    /// In order of layer and then of address.
    pub routines: Vec<Routine<I>>,
    /// Where control goes on in the interpreter, and why.
    pub unresolved: Vec<(u16, String)>,
    /// The BASIC lines that call an address which is not known until they run.
    pub computed_calls: Vec<u16>,
    /// Each address in the ROM that is jumped to, and from where.
    pub rom_calls: BTreeMap<u16, BTreeSet<u16>>,
}

#[derive(Debug)]
pub struct Routine<I: Instruction> {
    pub name: String,
    /// The address that it is named after.
    pub entry: u16,
    /// 0 for code that the program is loaded with, and otherwise the number of its capture.
    pub layer: u8,
    /// In order of address.
    pub blocks: Vec<Block<I>>,
}

/// Instructions that run one after another, and are guarded together.
#[derive(Debug)]
pub struct Block<I: Instruction> {
    pub steps: Vec<Step<I>>,
    /// The blocks that show some of this one's work to be needless.
    pub relies_on: BTreeSet<u16>,
}

#[derive(Clone, Debug)]
pub struct Step<I: Instruction> {
    pub decoded: I,
    pub patch: Patch,
    pub note: I::Note,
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

impl<I: Instruction> Step<I> {
    /// Where it jumps or calls, unless that is patched.
    pub fn target(&self) -> Option<u16> {
        self.decoded
            .destination()
            .filter(|_| self.patch != Patch::Operand)
    }
}

impl<I: Instruction> Block<I> {
    pub fn start(&self) -> u16 {
        self.steps[0].decoded.address()
    }

    pub fn last(&self) -> &Step<I> {
        &self.steps[self.steps.len() - 1]
    }
}

/// Has `discover` search the program's image from `entries`, and each capture from its own.
pub fn analyse<I: Instruction>(
    image: &Image,
    entries: &BTreeSet<u16>,
    options: &Options,
    discover: impl Fn(&Image, &mut Found<I>, &mut Analysis<I>),
) -> Analysis<I> {
    let hints = &options.hints;
    let captured = hints
        .captures
        .iter()
        .map(|capture| (&capture.bytes, &capture.entries));
    let mut analysis = Analysis {
        routines: Vec::new(),
        unresolved: Vec::new(),
        computed_calls: Vec::new(),
        rom_calls: BTreeMap::new(),
    };
    let mut instructions = 0;
    for (layer, (image, entries)) in
        (0..LAYERS as u8).zip([(image, entries)].into_iter().chain(captured))
    {
        if instructions >= ENOUGH_INSTRUCTIONS {
            let why = format!("capture {layer} comes after {ENOUGH_INSTRUCTIONS} instructions");
            let first = entries.first().map(|&entry| (entry, why));
            analysis.unresolved.extend(first);
            continue;
        }
        let mut found = Found::new(entries, hints);
        discover(image, &mut found, &mut analysis);
        found.mark_patches();
        instructions += found.steps.len();
        analysis
            .routines
            .extend(routines::gather(&found, layer, &options.labels));
    }
    let native: BTreeSet<_> = analysis
        .routines
        .iter()
        .flat_map(|routine| &routine.blocks)
        .map(Block::start)
        .collect();
    analysis
        .unresolved
        .retain(|(address, why)| why != NOT_LOADED || !native.contains(address));
    analysis.unresolved.sort();
    analysis.unresolved.dedup();
    analysis
}

/// The groups of items that define `LAYERS`, given the vocabulary of the processor's generated code.
pub fn items<I: Instruction>(analysis: &Analysis<I>, options: &Options) -> Vec<TokenStream> {
    let mut items = tables::emit(&analysis.routines, &options.hints);
    let emit = function::emitter(&analysis.routines, &options.labels);
    items.extend(
        analysis
            .routines
            .iter()
            .map(|routine| emit(routine, &quote!())),
    );
    items
}

/// The same as a module that starts with `vocabulary`. Its functions are in parts that take about
/// as long as each other to lay out and to compile.
pub(crate) fn module<I: Instruction<Note: Sync> + Sync>(
    name: &str,
    vocabulary: TokenStream,
    analysis: &Analysis<I>,
    options: &Options,
) -> String {
    const INSTRUCTIONS_IN_A_PART: usize = 1000;
    let (mut parts, mut earlier) = (Vec::new(), 0);
    for routine in &analysis.routines {
        let part = earlier / INSTRUCTIONS_IN_A_PART;
        parts.resize_with(part + 1, Vec::new);
        parts[part].push(routine);
        earlier += routine.blocks.iter().flat_map(|block| &block.steps).count();
    }
    let mut heading = tables::emit(&analysis.routines, &options.hints);
    heading.insert(0, vocabulary);
    let emit = function::emitter(&analysis.routines, &options.labels);
    crate::rust::inner_module(name, heading, &parts, |routine, visibility| {
        emit(routine, visibility)
    })
}
