//! Machine code, for any processor.
//!
//! A processor's own module finds the instructions. Here they are gathered into blocks, and the
//! blocks into routines.

pub mod calls;
mod found;
mod gather;
pub mod group;
mod instruction;
pub mod plan;
mod routine;

pub use found::{Found, Gap};
pub use instruction::{Instruction, Patch, Step};
pub use routine::{CodeBlock, Routine};

use recomp81_engine::{Hints, LAYERS};
use std::collections::{BTreeMap, BTreeSet};

/// Some of memory, by address.
pub type Image = BTreeMap<u16, u8>;

/// Once this many instructions are translated, any further captures are left to the interpreter.
/// A full 16K tape has about 8,000, and each takes the compiler milliseconds.
pub const ENOUGH_INSTRUCTIONS: usize = 50_000;

#[derive(Debug)]
pub struct MachineCode<I> {
    /// In order of layer and then of address.
    pub routines: Vec<Routine<I>>,
    /// The bytes of each layer after the first.
    pub captures: Vec<Image>,
    /// Where control may go on in the interpreter, and why.
    pub gaps: BTreeSet<(u16, Gap)>,
    /// Each address in the firmware that is jumped to, and from where.
    pub firmware_calls: BTreeMap<u16, BTreeSet<u16>>,
    /// Those that the runtime lacks, and that are jumped to by bytes which cannot be data.
    pub surely_missing: BTreeSet<u16>,
}

/// Has `discover` search the program's image from `entries`, and each capture from its own.
pub fn analyse<I: Instruction>(
    image: &Image,
    entries: &BTreeSet<u16>,
    hints: &Hints,
    discover: impl Fn(&Image, &mut Found<I>),
) -> MachineCode<I> {
    let captures = hints.captures.iter();
    let mut code = MachineCode {
        routines: Vec::new(),
        captures: Vec::from_iter(captures.clone().map(|capture| capture.bytes.clone())),
        gaps: BTreeSet::new(),
        firmware_calls: BTreeMap::new(),
        surely_missing: BTreeSet::new(),
    };
    let captured = captures.map(|capture| (&capture.bytes, &capture.entries));
    let layers = [(image, entries)].into_iter().chain(captured);
    let mut instructions = 0;
    for (layer, (image, entries)) in (0..LAYERS as u8).zip(layers) {
        if instructions >= ENOUGH_INSTRUCTIONS {
            let first = entries.first();
            code.gaps
                .extend(first.map(|&entry| (entry, Gap::OverBudget { layer })));
            continue;
        }
        let mut found = Found::new(entries, hints);
        discover(image, &mut found);
        found.mark_patches();
        instructions += found.steps.len();
        code.routines.extend(gather::routines(&found, layer));
        code.gaps.extend(found.gaps);
        code.surely_missing.extend(found.surely_missing);
        for (callee, caller) in found.firmware_calls {
            code.firmware_calls
                .entry(callee)
                .or_default()
                .insert(caller);
        }
    }
    // Code that one layer lacks may be in another.
    let blocks = code.routines.iter().flat_map(|routine| &routine.blocks);
    for block in blocks {
        code.gaps.remove(&(block.start(), Gap::NotLoaded));
    }
    code
}
