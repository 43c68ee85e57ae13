//! Which translated blocks match memory now.

use crate::{ADDRESSES, table};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The most layers in a translation.
pub const LAYERS: usize = u32::BITS as usize;

/// A block's bytes, the routine that it is part of, and the blocks that it relies on: it leaves out
/// work that they make unnecessary, so it is valid only while they are unchanged too.
pub type Block<F> = (Range<u32>, F, &'static [u16]);

/// A layer's blocks, the addresses of operands that they read from memory, and the bytes that they
/// came from, as runs in hex. Layer 0 has no bytes here, since it came from the program itself.
pub type Layer<F> = (
    &'static [Block<F>],
    &'static [u16],
    &'static [(u16, &'static str)],
);

struct Guarded<F> {
    start: u16,
    layer: u8,
    routine: F,
    expected: Vec<(u16, u8)>,
}

/// `F` is the type of a translated routine.
pub struct CodeMap<F> {
    /// For each address, a bit for each layer that has a valid block there.
    valid: Box<[u32; ADDRESSES]>,
    /// For each address, the first block in `blocks` that starts there.
    first: Box<[u32; ADDRESSES]>,
    /// In order of address and then of layer.
    blocks: Vec<Guarded<F>>,
    /// Each guarded address with a block that it guards, in order.
    guards: Vec<(u16, u32)>,
}

impl<F: Copy> CodeMap<F> {
    /// `program` gives the bytes that layer 0 came from. No block is valid until it is checked.
    pub fn new(layers: &[Layer<F>], program: impl Fn(u16) -> u8) -> Self {
        let mut blocks = Vec::new();
        for (layer, &(own, patched, runs)) in (0..LAYERS as u8).zip(layers) {
            let captured: HashMap<u16, u8> = runs
                .iter()
                .flat_map(|&(start, hex)| from_hex(start, hex))
                .collect();
            let original = |address| {
                (
                    address,
                    captured
                        .get(&address)
                        .copied()
                        .unwrap_or_else(|| program(address)),
                )
            };
            let ranges: HashMap<_, _> = own
                .iter()
                .map(|(range, ..)| (range.start as u16, range))
                .collect();
            let patched: HashSet<_> = patched.iter().collect();
            for (range, routine, relied_on) in own {
                let others = relied_on
                    .iter()
                    .filter_map(|start| ranges.get(start).copied());
                let addresses = others
                    .chain([range])
                    .cloned()
                    .flatten()
                    .map(|address| address as u16);
                let expected = addresses
                    .filter(|address| !patched.contains(address))
                    .map(original)
                    .collect();
                blocks.push(Guarded {
                    start: range.start as u16,
                    layer,
                    routine: *routine,
                    expected,
                });
            }
        }
        blocks.sort_by_key(|block| (block.start, block.layer));
        let (mut first, mut guards) = (table(0), Vec::new());
        for (index, block) in (0..blocks.len() as u32).zip(&blocks).rev() {
            first[usize::from(block.start)] = index;
            guards.extend(block.expected.iter().map(|&(address, _)| (address, index)));
        }
        guards.sort_unstable();
        Self {
            valid: table(0),
            first,
            blocks,
            guards,
        }
    }

    #[inline(always)]
    pub fn is_valid(&self, layer: u8, address: u16) -> bool {
        self.valid[usize::from(address)] & 1 << layer != 0
    }

    #[inline(always)]
    pub fn has_entry(&self, address: u16) -> bool {
        self.valid[usize::from(address)] != 0
    }

    /// A routine that has a valid block at `address`.
    #[inline]
    pub fn routine(&self, address: u16) -> Option<F> {
        let candidates = self
            .has_entry(address)
            .then(|| &self.blocks[self.first[usize::from(address)] as usize..])?;
        candidates
            .iter()
            .find(|block| self.is_valid(block.layer, address))
            .map(|block| block.routine)
    }

    /// The addresses at which a write must be reported, with repeats.
    pub fn guarded(&self) -> impl Iterator<Item = u16> {
        self.guards.iter().map(|&(address, _)| address)
    }

    /// Compares `memory` with each block that is guarded by a byte in `changed`.
    pub fn check(&mut self, changed: Range<usize>, memory: &[u8]) {
        let position = |bound| {
            self.guards
                .partition_point(|&(address, _)| usize::from(address) < bound)
        };
        let guards = self
            .guards
            .get(position(changed.start)..position(changed.end))
            .unwrap_or_default();
        let mut last = None;
        for &(_, index) in guards {
            if last.replace(index) == Some(index) {
                continue;
            }
            let block = &self.blocks[index as usize];
            let matches = block
                .expected
                .iter()
                .all(|&(address, byte)| memory[usize::from(address)] == byte);
            let layers = &mut self.valid[usize::from(block.start)];
            *layers = *layers & !(1 << block.layer) | u32::from(matches) << block.layer;
        }
    }
}

fn from_hex(start: u16, hex: &str) -> impl Iterator<Item = (u16, u8)> {
    let bytes = (0..hex.len())
        .step_by(2)
        .filter_map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok());
    (start..=u16::MAX).zip(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ON_TAPE: Layer<char> = (
        &[(0..2, 'a', &[2]), (2..4, 'b', &[]), (4..6, 'c', &[])],
        &[5],
        &[],
    );
    const CAPTURED: Layer<char> = (&[(2..3, 'd', &[])], &[], &[(2, "FF")]);

    fn routines(memory: [u8; 6]) -> String {
        let mut map = CodeMap::new(&[ON_TAPE, CAPTURED], |address| address as u8);
        map.check(0..6, &[0, 1, 2, 3, 4, 5]);
        map.check(0..6, &memory);
        (0..6).filter_map(|address| map.routine(address)).collect()
    }

    #[test]
    fn a_change_invalidates_its_block_and_those_that_rely_on_it() {
        assert_eq!(routines([0, 1, 2, 3, 4, 5]), "abc");
        assert_eq!(routines([9, 1, 2, 3, 4, 5]), "bc");
        assert_eq!(routines([0, 1, 2, 9, 4, 5]), "c");
    }

    #[test]
    fn a_patched_operand_invalidates_nothing() {
        assert_eq!(routines([0, 1, 2, 3, 4, 9]), "abc");
    }

    #[test]
    fn captured_code_runs_while_its_bytes_are_there() {
        assert_eq!(routines([0, 1, 0xFF, 3, 4, 5]), "dc");
    }
}
