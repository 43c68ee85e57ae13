//! Loops from jumps backwards, for any language whose code is a sequence of numbered pieces.

use std::ops::Range;

/// The loops of up to `largest` pieces that the jumps to `target` make, in order of their starts.
/// Of two that overlap, the first is stretched around the second.
pub fn find(
    pieces: &Range<usize>,
    largest: usize,
    target: impl Fn(usize) -> Option<usize>,
) -> Vec<Range<usize>> {
    let back_edges = pieces
        .clone()
        .filter_map(|tail| Some(target(tail)?..tail + 1));
    let mut loops: Vec<_> = back_edges
        .filter(|edge| pieces.contains(&edge.start) && (1..=largest).contains(&edge.len()))
        .collect();
    loops.sort_by_key(|body| (body.start, std::cmp::Reverse(body.end)));
    loops.dedup_by_key(|body| body.start);
    for outer in (0..loops.len()).rev() {
        for inner in outer + 1..loops.len() {
            if loops[inner].start < loops[outer].end {
                loops[outer].end = loops[outer].end.max(loops[inner].end);
            }
        }
    }
    loops
}
