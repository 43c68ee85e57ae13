//! Works out which flags can be read after each instruction.
//!
//! A write to memory may change any instruction after it, so every flag counts as read there. A
//! block that drops a flag because of a later block relies on that one staying as it is.

use crate::analysis::code::{CodeBlock, Routine};
use recomp81_z80::prelude::ALL_FLAGS;
use recomp81_z80::{Control, Decoded, FlagSet};
use std::collections::{BTreeSet, HashMap};

/// How many blocks ahead are looked at.
const FURTHEST: usize = 2;

pub fn drop_unread_flags(routines: &mut [Routine<Decoded>]) {
    let blocks: HashMap<_, _> = routines
        .iter()
        .flat_map(|routine| &routine.blocks)
        .map(|block| (block.start(), block))
        .collect();
    let plans: HashMap<_, _> = blocks
        .iter()
        .map(|(&start, block)| (start, plan(&blocks, block)))
        .collect();
    for block in routines.iter_mut().flat_map(|routine| &mut routine.blocks) {
        let (wanted, relies_on) = plans[&block.start()].clone();
        block
            .steps
            .iter_mut()
            .zip(wanted)
            .for_each(|(step, wanted)| step.note = wanted);
        block.relies_on = relies_on;
    }
}

/// The flags that each step must set, looking no further ahead than helps.
fn plan(
    blocks: &HashMap<u16, &CodeBlock<Decoded>>,
    block: &CodeBlock<Decoded>,
) -> (Vec<FlagSet>, BTreeSet<u16>) {
    let looking_ahead = |distance| {
        let mut relies_on = BTreeSet::new();
        let (wanted, _) = through(block, needed_after(blocks, block, distance, &mut relies_on));
        relies_on.remove(&block.start());
        (wanted, relies_on)
    };
    let best = looking_ahead(FURTHEST);
    (0..FURTHEST)
        .map(looking_ahead)
        .find(|nearer| nearer.0 == best.0)
        .unwrap_or(best)
}

/// The flags that each step must set, and those needed before the first.
fn through(block: &CodeBlock<Decoded>, mut needed: FlagSet) -> (Vec<FlagSet>, FlagSet) {
    let mut wanted = Vec::new();
    for step in block.steps.iter().rev() {
        let instruction = step.decoded.instruction;
        if instruction.writes_memory()
            || !matches!(
                step.decoded.control(),
                Control::Next | Control::Jump | Control::Branch
            )
        {
            needed = ALL_FLAGS;
        }
        wanted.push(needed.among(instruction.operation.flags_set()));
        needed = instruction.flags_needed(needed);
    }
    wanted.reverse();
    (wanted, needed)
}

fn needed_after(
    blocks: &HashMap<u16, &CodeBlock<Decoded>>,
    block: &CodeBlock<Decoded>,
    distance: usize,
    relies_on: &mut BTreeSet<u16>,
) -> FlagSet {
    let last = block.last();
    let successors = match last.decoded.control() {
        Control::Next if distance > 0 => vec![Some(last.decoded.next())],
        Control::Jump if distance > 0 => vec![last.target()],
        Control::Branch if distance > 0 => vec![last.target(), Some(last.decoded.next())],
        _ => return ALL_FLAGS,
    };
    let mut seen = BTreeSet::new();
    let needs =
        successors
            .into_iter()
            .map(|start| match start.and_then(|start| blocks.get(&start)) {
                Some(next) => {
                    seen.insert(next.start());
                    through(next, needed_after(blocks, next, distance - 1, &mut seen)).1
                }
                None => ALL_FLAGS,
            });
    let needed = needs.reduce(|one, other| one | other).unwrap_or(ALL_FLAGS);
    if needed != ALL_FLAGS {
        relies_on.extend(seen);
    }
    needed
}
