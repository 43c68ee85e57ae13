//! Blocks of instructions, and routines of blocks.

use super::instruction::{Instruction, Step};
use recomp81_engine::Control;

/// The blocks that become one Rust function.
#[derive(Debug)]
pub struct Routine<I> {
    /// The address that it is named after.
    pub entry: u16,
    /// 0 for code that the program is loaded with, and otherwise the number of its capture.
    pub layer: u8,
    /// In order of address.
    pub blocks: Vec<CodeBlock<I>>,
}

/// A basic block: instructions that run one after another.
#[derive(Debug)]
pub struct CodeBlock<I> {
    pub steps: Vec<Step<I>>,
    /// Whether control comes to it by a way that no instruction names, such as a computed jump.
    pub is_arrival: bool,
}

impl<I: Instruction> Routine<I> {
    /// No other routine of the program has the same.
    pub fn key(&self) -> (u8, u16) {
        (self.layer, self.entry)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step<I>> {
        self.blocks.iter().flat_map(|block| &block.steps)
    }

    /// Whether `step` goes to one of its blocks.
    pub fn is_target_of(&self, step: &Step<I>) -> bool {
        let has_block = |start| self.blocks.binary_search_by_key(&start, CodeBlock::start);
        step.target().is_some_and(|start| has_block(start).is_ok())
    }

    /// Whether it could be copied into its callers.
    pub fn is_short_leaf(&self) -> bool {
        const LONGEST: usize = 32;
        let leaves = |step: &Step<I>| match step.decoded.flow() {
            Control::Jump | Control::Branch => !self.is_target_of(step),
            flow => flow == Control::ComputedJump || step.is_call(),
        };
        let returns = self.blocks.last().is_some_and(|block| {
            matches!(block.last().decoded.flow(), Control::Return | Control::Jump)
        });
        self.steps().nth(LONGEST).is_none() && !self.steps().any(leaves) && returns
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
