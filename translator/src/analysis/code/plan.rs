//! Each routine's structure, and the places at which it can resume.

use super::instruction::Instruction;
use super::routine::{CodeBlock, Routine};
use super::{Patch, Step};
use crate::analysis::structure::{self, Piece, Route, Shape};
use recomp81_engine::Control;
use std::collections::BTreeSet;

/// What a piece of a routine holds.
pub enum Part<'a, I> {
    Block(&'a CodeBlock<I>),
    /// The way out after a conditional jump, where the next instruction is not the next block.
    RunOn(u16),
}

impl<I: Instruction> Part<'_, I> {
    pub fn start(&self) -> u16 {
        match self {
            Self::Block(block) => block.start(),
            Self::RunOn(address) => *address,
        }
    }
}

pub struct Plan<'a, I> {
    pub routine: &'a Routine<I>,
    pub parts: Vec<Part<'a, I>>,
    /// One for each part.
    pub pieces: Vec<Piece>,
    pub shapes: Vec<Shape>,
    /// The blocks at which it can resume.
    pub entries: BTreeSet<u16>,
    /// Those of them that need a label to say so.
    pub labels: BTreeSet<u16>,
}

/// The plans of `routines`, which are in order of layer.
pub fn of<I: Instruction>(routines: &[Routine<I>]) -> Vec<Plan<'_, I>> {
    let layers = routines.chunk_by(|one, other| one.layer == other.layer);
    let plans = layers.flat_map(|routines| {
        let mut plans = Vec::from_iter(routines.iter().map(Plan::new));
        let arrivals = plans.iter().flat_map(Plan::departures).collect();
        plans
            .iter_mut()
            .for_each(|plan| plan.find_entries(&arrivals));
        plans
    });
    plans.collect()
}

impl<'a, I: Instruction> Plan<'a, I> {
    fn new(routine: &'a Routine<I>) -> Self {
        let (mut parts, mut goes_on) = (Vec::new(), Vec::new());
        for (index, block) in routine.blocks.iter().enumerate() {
            let (last, next) = (block.last().decoded, routine.blocks.get(index + 1));
            let is_adjacent = next.is_some_and(|next| next.start() == last.following());
            let is_branch = last.flow() == Control::Branch;
            parts.push(Part::Block(block));
            goes_on.push(is_branch || (is_adjacent && last.can_go_on()));
            if is_branch && !is_adjacent {
                parts.push(Part::RunOn(last.following()));
                goes_on.push(false);
            }
        }
        let position = |address| {
            let is_wanted =
                |part: &Part<I>| matches!(part, Part::Block(own) if own.start() == address);
            parts.iter().position(is_wanted)
        };
        let piece = |(part, falls_through): (&Part<I>, bool)| Piece {
            jump: match part {
                Part::Block(block) => block.last().jump().and_then(position),
                Part::RunOn(_) => None,
            },
            falls_through,
        };
        let pieces = Vec::from_iter(parts.iter().zip(goes_on).map(piece));
        Self {
            routine,
            shapes: structure::of(&pieces, &[]),
            parts,
            pieces,
            entries: BTreeSet::new(),
            labels: BTreeSet::new(),
        }
    }

    fn walk(&self, mut visit: impl FnMut(&Shape)) {
        self.shapes.iter().for_each(|shape| shape.walk(&mut visit));
    }

    /// Each instruction, with how many loops it is in.
    pub fn steps_in_loops(&self) -> Vec<(usize, &'a Step<I>)> {
        let mut depths = vec![0; self.parts.len()];
        self.walk(|shape| {
            if let Shape::Loop { pieces, .. } = shape {
                depths[pieces.clone()].iter_mut().for_each(|own| *own += 1);
            }
        });
        let steps = self.parts.iter().zip(depths).flat_map(|(part, depth)| {
            let steps = match *part {
                Part::Block(block) => &block.steps[..],
                Part::RunOn(_) => &[],
            };
            steps.iter().map(move |step| (depth, step))
        });
        steps.collect()
    }

    /// Each entry, with the end of the code that control can reach from it before it passes another.
    pub fn reaches(&self) -> Vec<(u16, usize)> {
        let mut ends = vec![0; self.parts.len()];
        let mut reaches = Vec::new();
        for (index, part) in self.parts.iter().enumerate().rev() {
            let Part::Block(block) = part else {
                continue;
            };
            // A jump backwards lands on an entry, or leaves the function.
            let piece = self.pieces[index];
            let onward = piece
                .jump
                .into_iter()
                .chain(piece.falls_through.then_some(index + 1));
            let onward = onward.filter(|&next| !self.entries.contains(&self.parts[next].start()));
            let end = onward
                .map(|next| ends[next])
                .fold(block.last().bytes().end, usize::max);
            ends[index] = end;
            reaches.extend(self.entries.get(&block.start()).map(|&entry| (entry, end)));
        }
        reaches.reverse();
        reaches
    }

    /// Where control goes when it leaves the function, so far as that is known.
    fn departures(&self) -> Vec<u16> {
        let calls = self.routine.steps().filter(|step| step.is_call());
        let mut addresses = Vec::from_iter(calls.filter_map(Step::target));
        self.walk(|shape| {
            let &Shape::Piece(index, Route::None) = shape else {
                return;
            };
            match self.parts[index] {
                Part::RunOn(address) => addresses.push(address),
                Part::Block(block) => {
                    let (last, falls_through) = (block.last(), self.pieces[index].falls_through);
                    let runs_on = last.decoded.can_go_on() && !falls_through;
                    addresses.extend(last.jump());
                    addresses.extend(runs_on.then(|| last.decoded.following()));
                }
            }
        });
        addresses
    }

    /// The clock can stop a routine at the top of a loop or a repeat, and after a call. An instruction
    /// that the program changes has an entry on each side, so that it alone is interpreted.
    fn find_entries(&mut self, arrivals: &BTreeSet<u16>) {
        let mut tops = BTreeSet::from([0]);
        self.walk(|shape| {
            if let Shape::Loop { pieces, .. } = shape {
                tops.insert(pieces.start);
            }
        });
        let targets = BTreeSet::from_iter(self.pieces.iter().filter_map(|piece| piece.jump));
        let mut before: Option<&Step<I>> = None;
        for (index, part) in self.parts.iter().enumerate() {
            let Part::Block(block) = part else {
                before = None;
                continue;
            };
            let (start, first) = (block.start(), &block.steps[0]);
            // A function that is resuming passes no call on a jump to the place after it.
            let follows_call = before.is_some_and(|step| step.decoded.comes_back());
            let marks_itself = (follows_call && !targets.contains(&index))
                || first.decoded.flow() == Control::Repeat;
            let is_entered = block.is_arrival
                || follows_call
                || first.patch == Patch::Opcode
                || arrivals.contains(&start)
                || before.is_some_and(|step| step.patch == Patch::Opcode)
                || (before.is_none() && !targets.contains(&index));
            if tops.contains(&index) || (is_entered && !marks_itself) {
                self.labels.insert(start);
            }
            if self.labels.contains(&start) || marks_itself {
                self.entries.insert(start);
            }
            before = self.pieces[index].falls_through.then(|| block.last());
        }
    }
}
