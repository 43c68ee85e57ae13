//! Each routine's structure, and the places at which it can resume.

use super::instruction::Instruction;
use super::routine::{CodeBlock, Routine};
use super::{Patch, Step};
use crate::analysis::structure::{self, Piece, Route, Shape};
use recomp81_engine::Control;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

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

/// A statement that marks a place. Each time that control passes an entry's, its guards are checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    EntryInBlock,
    EntryAboveLoop,
    /// Only for a jump into the loop that it is in.
    Label,
}

pub struct Plan<'a, I> {
    pub routine: &'a Routine<I>,
    pub parts: Vec<Part<'a, I>>,
    /// One for each part.
    pub pieces: Vec<Piece>,
    pub shapes: Vec<Shape>,
    /// The pieces that jump into the loop just after them, and where each lands.
    pub loop_jumps: BTreeMap<usize, usize>,
    /// The blocks at which it can resume.
    pub entries: BTreeSet<u16>,
    pub markers: BTreeMap<u16, Marker>,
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
        let mut pieces = Vec::from_iter(parts.iter().zip(goes_on).map(piece));
        let (shapes, loop_jumps) = structure::with_loop_jumps(&mut pieces);
        Self {
            routine,
            shapes,
            loop_jumps,
            parts,
            pieces,
            entries: BTreeSet::new(),
            markers: BTreeMap::new(),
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

    /// The block at `index` and the next, if the one branches just over the other, to which there is no
    /// other way.
    pub fn skipped_by(&self, index: usize) -> Option<(&'a CodeBlock<I>, &'a CodeBlock<I>)> {
        let &[Part::Block(block), Part::Block(skipped)] = self.parts.get(index..index + 2)? else {
            return None;
        };
        let (piece, next) = (self.pieces[index], self.pieces[index + 1]);
        let is_skipped = piece.jump == Some(index + 2) && piece.falls_through;
        let is_straight = next.falls_through && next.jump.is_none();
        let is_entered = || {
            self.entries.contains(&skipped.start())
                || self.loop_jumps.values().any(|&to| to == index + 1)
                || self.pieces.iter().any(|own| own.jump == Some(index + 1))
        };
        (is_skipped && is_straight && !is_entered()).then_some((block, skipped))
    }

    /// The code that control can reach from the part at `entry` before it passes another entry.
    pub fn reach(&self, entry: usize) -> Range<usize> {
        let (mut pending, mut seen) = (vec![entry], BTreeSet::from([entry]));
        let start = usize::from(self.parts[entry].start());
        let mut reach = start..start;
        while let Some(index) = pending.pop() {
            let (Part::Block(block), piece) = (&self.parts[index], self.pieces[index]) else {
                continue;
            };
            reach = reach.start.min(block.start().into())..reach.end.max(block.last().bytes().end);
            if let Some(&next) = self.loop_jumps.get(&index) {
                pending.extend(seen.insert(next).then_some(next));
                continue;
            }
            for next in piece
                .jump
                .into_iter()
                .chain(piece.falls_through.then_some(index + 1))
            {
                let address = self.parts[next].start();
                let skips_marker =
                    next <= index && self.markers.get(&address) == Some(&Marker::EntryAboveLoop);
                if (skips_marker || !self.entries.contains(&address)) && seen.insert(next) {
                    pending.push(next);
                }
            }
        }
        reach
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
                _ if self.loop_jumps.contains_key(&index) => {}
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

    /// `arrivals` are where other functions, and jumps that structure cannot show, go on.
    fn find_entries(&mut self, arrivals: &BTreeSet<u16>) {
        let mut loop_tops = BTreeSet::new();
        self.walk(|shape| {
            if let Shape::Loop { pieces, .. } = shape {
                loop_tops.insert(pieces.start);
            }
        });
        let targets = BTreeSet::from_iter(self.pieces.iter().filter_map(|piece| piece.jump));
        for (index, part) in self.parts.iter().enumerate() {
            let Part::Block(block) = part else {
                continue;
            };
            let (start, first, before) = (block.start(), &block.steps[0], self.step_before(index));
            let is_target = targets.contains(&index);
            // The clock can stop the code at these three.
            let is_loop_top = loop_tops.contains(&index);
            let follows_call = before.is_some_and(|step| step.decoded.comes_back());
            let repeats = first.decoded.flow() == Control::Repeat;
            // An entry on each side of a changing instruction lets it alone be interpreted.
            let changes = first.patch == Patch::Opcode;
            let follows_change = before.is_some_and(|step| step.patch == Patch::Opcode);
            let is_way_in =
                block.is_arrival || arrivals.contains(&start) || (before.is_none() && !is_target);
            let is_start = index == 0 || start == self.routine.entry;
            if !(is_loop_top
                || follows_call
                || repeats
                || changes
                || follows_change
                || is_way_in
                || is_start)
            {
                continue;
            }
            self.entries.insert(start);
            // A repeat marks itself, and a call the place after it. But a jump to there passes no call.
            let is_marked = repeats || (follows_call && !is_target);
            if is_loop_top && !changes {
                self.markers.insert(start, Marker::EntryAboveLoop);
            } else if is_loop_top || is_start || !is_marked {
                self.markers.insert(start, Marker::EntryInBlock);
            }
        }
        for &index in self.loop_jumps.values() {
            let start = self.parts[index].start();
            self.markers.entry(start).or_insert(Marker::Label);
        }
    }

    /// The instruction from which control runs on to the part at `index`.
    fn step_before(&self, index: usize) -> Option<&'a Step<I>> {
        let before = index.checked_sub(1)?;
        match self.parts[before] {
            Part::Block(block) if self.pieces[before].falls_through => Some(block.last()),
            _ => None,
        }
    }
}
