//! Blocks of instructions, and routines of blocks.

use super::instruction::{Instruction, Step};
use std::collections::BTreeSet;

/// The blocks that become one Rust function.
#[derive(Debug)]
pub struct Routine<I: Instruction> {
    /// The address that it is named after.
    pub entry: u16,
    /// 0 for code that the program is loaded with, and otherwise the number of its capture.
    pub layer: u8,
    /// In order of address.
    pub blocks: Vec<CodeBlock<I>>,
}

/// A basic block: instructions that run one after another, and are guarded together.
#[derive(Debug)]
pub struct CodeBlock<I: Instruction> {
    pub steps: Vec<Step<I>>,
    /// The later blocks that overwrite flags which this one therefore does not compute. If one of
    /// them changes, this one is no longer native either.
    pub relies_on: BTreeSet<u16>,
}

impl<I: Instruction> Routine<I> {
    /// No other routine of the program has the same.
    pub fn key(&self) -> (u8, u16) {
        (self.layer, self.entry)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step<I>> {
        self.blocks.iter().flat_map(|block| &block.steps)
    }
}

impl<I: Instruction> CodeBlock<I> {
    pub fn start(&self) -> u16 {
        self.steps[0].decoded.address()
    }

    pub fn last(&self) -> &Step<I> {
        &self.steps[self.steps.len() - 1]
    }
}
