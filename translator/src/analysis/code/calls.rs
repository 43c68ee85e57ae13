//! Decides how each call is made. A call between Rust functions must spill and reload every register,
//! so calls in loops to short leaf routines are inlined, and recursion becomes a loop.

use super::instruction::{Instruction, Step};
use super::routine::{CodeBlock, Routine};
use crate::analysis::loops;
use recomp81_engine::Control;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The most instructions in a routine that is copied into its callers, and the most copies in one.
const LONGEST_IN_LINE: usize = 32;
const MOST_IN_LINE: usize = 4;

pub enum Call<'a, I: Instruction> {
    /// To the function that has the target, if any does.
    Ordinary(Option<&'a Routine<I>>),
    Recursive,
    InLine(&'a Routine<I>),
}

pub struct Calls<'a, I: Instruction> {
    /// The routine that has each block, by layer and address.
    owners: HashMap<(u8, u16), &'a Routine<I>>,
    /// The calls that are made in line, by layer and address, and the routines that they call.
    in_line: HashSet<(u8, u16)>,
    copied: HashSet<(u8, u16)>,
}

impl<'a, I: Instruction> Calls<'a, I> {
    pub fn new(routines: &'a [Routine<I>]) -> Self {
        let owners = routines.iter().flat_map(|routine| {
            let starts = routine.blocks.iter().map(CodeBlock::start);
            starts.map(move |start| ((routine.layer, start), routine))
        });
        let mut calls = Self {
            owners: owners.collect(),
            in_line: HashSet::new(),
            copied: HashSet::new(),
        };
        for routine in routines {
            for (step, callee) in calls.worth_copying(routine) {
                calls
                    .in_line
                    .insert((routine.layer, step.decoded.address()));
                calls.copied.insert(callee.key());
            }
        }
        calls
    }

    /// The calls that a routine makes to short leaves from its loops, innermost first.
    fn worth_copying(&self, routine: &'a Routine<I>) -> Vec<(&'a Step<I>, &'a Routine<I>)> {
        let loops = loops(routine);
        let calls = routine
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(index, block)| {
                let step =
                    Some(block.last()).filter(|step| step.decoded.flow() == Control::Call)?;
                let callee = self
                    .owner(routine, step)
                    .filter(|callee| is_short_leaf(callee))?;
                Some((depth(&loops, index), (step, callee))).filter(|&(depth, _)| depth > 0)
            });
        let mut calls = Vec::from_iter(calls);
        calls.sort_by_key(|&(depth, _)| std::cmp::Reverse(depth));
        calls
            .into_iter()
            .map(|(_, call)| call)
            .take(MOST_IN_LINE)
            .collect()
    }

    fn owner(&self, caller: &Routine<I>, step: &Step<I>) -> Option<&'a Routine<I>> {
        self.owners.get(&(caller.layer, step.target()?)).copied()
    }

    pub fn of(&self, caller: &Routine<I>, step: &Step<I>) -> Option<Call<'a, I>> {
        is_call(step).then(|| match self.owner(caller, step) {
            _ if is_recursive(caller, step) => Call::Recursive,
            Some(callee)
                if self
                    .in_line
                    .contains(&(caller.layer, step.decoded.address())) =>
            {
                Call::InLine(callee)
            }
            callee => Call::Ordinary(callee),
        })
    }

    pub fn is_copied(&self, routine: &Routine<I>) -> bool {
        self.copied.contains(&routine.key())
    }

    /// The instructions that run with a routine's registers, each with how many loops it is in.
    pub fn work(&self, routine: &'a Routine<I>) -> Vec<(usize, &'a Step<I>)> {
        let (loops, mut work) = (loops(routine), Vec::new());
        for (index, block) in routine.blocks.iter().enumerate() {
            let depth = depth(&loops, index);
            for step in &block.steps {
                match self.of(routine, step) {
                    Some(Call::Recursive) => {}
                    Some(Call::InLine(callee)) => {
                        work.extend(
                            self.work(callee)
                                .into_iter()
                                .map(|(own, step)| (depth + own, step)),
                        );
                    }
                    _ => work.push((depth, step)),
                }
            }
        }
        work
    }
}

fn is_call<I: Instruction>(step: &Step<I>) -> bool {
    matches!(
        step.decoded.flow(),
        Control::Call | Control::ConditionalCall
    )
}

fn is_short_leaf<I: Instruction>(routine: &Routine<I>) -> bool {
    let leaves = |step: &Step<I>| match step.decoded.flow() {
        Control::Jump | Control::Branch => block_at(routine, step).is_none(),
        flow => flow == Control::ComputedJump || is_call(step),
    };
    let returns = routine.blocks.last().is_some_and(|block| {
        matches!(block.last().decoded.flow(), Control::Return | Control::Jump)
    });
    routine.steps().nth(LONGEST_IN_LINE).is_none() && !routine.steps().any(leaves) && returns
}

/// The index of the routine's own block that `step` goes to.
fn block_at<I: Instruction>(routine: &Routine<I>, step: &Step<I>) -> Option<usize> {
    routine
        .blocks
        .binary_search_by_key(&step.target()?, CodeBlock::start)
        .ok()
}

fn is_recursive<I: Instruction>(routine: &Routine<I>, step: &Step<I>) -> bool {
    is_call(step) && step.decoded.codes().len() > 1 && block_at(routine, step).is_some()
}

pub fn recurses<I: Instruction>(routine: &Routine<I>) -> bool {
    routine.steps().any(|step| is_recursive(routine, step))
}

/// The routine's own block that the block at `index` jumps to.
pub fn jump_from<I: Instruction>(routine: &Routine<I>, index: usize) -> Option<usize> {
    block_at(
        routine,
        Some(routine.blocks[index].last()).filter(|last| !is_call(last))?,
    )
}

/// A routine's loops, as ranges of blocks with the outer first. A recursive routine is wrapped in one
/// more, so that a call to itself or a return is a `continue`, and uses none of the host's stack.
pub fn loops<I: Instruction>(routine: &Routine<I>) -> Vec<Range<usize>> {
    let count = routine.blocks.len();
    let mut loops = loops::find(&(0..count), count, |index| jump_from(routine, index));
    if recurses(routine) {
        loops.retain(|body| body.start > 0);
        loops.insert(0, 0..count);
    }
    loops
}

fn depth(loops: &[Range<usize>], index: usize) -> usize {
    loops.iter().filter(|body| body.contains(&index)).count()
}
