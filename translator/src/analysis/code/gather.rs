//! Gathers instructions into blocks, and blocks into routines of bounded size.

use super::found::Found;
use super::instruction::Instruction;
use super::routine::{CodeBlock, Routine};
use recomp81_engine::Control;
use std::collections::BTreeMap;

/// The compiler's time grows faster than a function's size.
const LONGEST_BLOCK: usize = 48;
const LARGEST_ROUTINE: usize = 120;

pub fn routines<I: Instruction>(found: &Found<I>, layer: u8) -> Vec<Routine<I>> {
    let mut unclaimed = blocks(found);
    let mut claimed: BTreeMap<u16, Vec<CodeBlock<I>>> = BTreeMap::new();
    // A block goes to the nearest routine before it that reaches it, or else to any that does.
    for &head in found.heads.iter().rev() {
        claimed.insert(head, claim(found, &mut unclaimed, vec![head], head));
    }
    // An 1802 routine's way out often lies just before its start, and would seem to run first.
    let is_way_out = |block: &CodeBlock<I>| {
        let last = block.last().decoded;
        matches!(last.flow(), Control::Return | Control::ComputedJump)
            && found.heads.contains(&last.following())
            && found.successors[&last.address()].contains(&last.following())
    };
    for head in Vec::from_iter(
        unclaimed
            .values()
            .filter(|own| is_way_out(own))
            .map(CodeBlock::start),
    ) {
        claimed
            .entry(head)
            .or_default()
            .extend(unclaimed.remove(&head));
    }
    for blocks in claimed.values_mut() {
        let onward = blocks
            .iter()
            .flat_map(|block| successors(found, block))
            .collect();
        blocks.extend(claim(found, &mut unclaimed, onward, 0));
    }
    while let Some(&head) = unclaimed.keys().next() {
        claimed
            .entry(head)
            .or_default()
            .extend(claim(found, &mut unclaimed, vec![head], head));
    }
    let mut routines = Vec::new();
    for (head, mut blocks) in claimed {
        blocks.sort_by_key(CodeBlock::start);
        for blocks in divide(blocks) {
            let start = if blocks.iter().any(|block| block.start() == head) {
                head
            } else {
                blocks[0].start()
            };
            routines.push(Routine {
                entry: start,
                layer,
                blocks,
            });
        }
    }
    routines
}

fn blocks<I: Instruction>(found: &Found<I>) -> BTreeMap<u16, CodeBlock<I>> {
    let goes_on = |control| {
        matches!(
            control,
            Control::Next | Control::Repeat | Control::ConditionalReturn
        )
    };
    let (mut unplaced, arrivals) = (found.steps.clone(), found.arrivals());
    let mut blocks = BTreeMap::new();
    while let Some((start, first)) = unplaced.pop_first() {
        let mut block = CodeBlock {
            steps: vec![first],
            is_arrival: arrivals.contains(&start),
        };
        while let last = block.last().decoded
            && goes_on(last.flow())
            && block.steps.len() < LONGEST_BLOCK
            && !found.leaders.contains(&last.following())
            && let Some(next) = unplaced.remove(&last.following())
        {
            block.steps.push(next);
        }
        blocks.insert(start, block);
    }
    blocks
}

fn successors<I: Instruction>(found: &Found<I>, block: &CodeBlock<I>) -> Vec<u16> {
    block
        .steps
        .iter()
        .flat_map(|step| &found.successors[&step.decoded.address()])
        .copied()
        .collect()
}

/// Takes the blocks from `lowest` up that can be reached from `pending`.
fn claim<I: Instruction>(
    found: &Found<I>,
    unclaimed: &mut BTreeMap<u16, CodeBlock<I>>,
    mut pending: Vec<u16>,
    lowest: u16,
) -> Vec<CodeBlock<I>> {
    let mut blocks = Vec::new();
    while let Some(address) = pending.pop() {
        if let Some(block) = unclaimed.remove(&address) {
            pending.extend(
                successors(found, &block)
                    .into_iter()
                    .filter(|&next| next >= lowest),
            );
            blocks.push(block);
        }
    }
    blocks
}

/// Halves a routine until it is small enough, where the fewest jumps backwards cross the cut. A jump's
/// target is the best place, since that is likely to have a label.
fn divide<I: Instruction>(mut blocks: Vec<CodeBlock<I>>) -> Vec<Vec<CodeBlock<I>>> {
    if blocks.iter().map(|block| block.steps.len()).sum::<usize>() <= LARGEST_ROUTINE {
        return Vec::from_iter(Some(blocks).filter(|blocks| !blocks.is_empty()));
    }
    let crossings = |&cut: &usize| {
        let (earlier, later) = blocks.split_at(cut);
        let (first, start) = (earlier[0].start(), later[0].start());
        let jump = |block: &CodeBlock<I>| block.last().jump();
        let from_earlier = earlier.iter().rev().take(LARGEST_ROUTINE).filter_map(jump);
        let from_later = later.iter().take(LARGEST_ROUTINE).filter_map(jump);
        let is_target = (from_earlier.clone().chain(from_later.clone())).any(|to| to == start);
        (
            from_later.filter(|to| (first..start).contains(to)).count(),
            !is_target,
            from_earlier.filter(|&to| to > start).count(),
            cut.abs_diff(blocks.len() / 2),
        )
    };
    let margin = (blocks.len() / 4).max(1);
    let cut = (margin..=blocks.len() - margin)
        .min_by_key(crossings)
        .unwrap_or(1);
    let later = blocks.split_off(cut);
    divide(blocks).into_iter().chain(divide(later)).collect()
}
