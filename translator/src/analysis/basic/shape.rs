//! States a region's jumps and FOR loops in the terms of [`structure`], which shapes them.

use super::graph::{Graph, Transfer};
use crate::analysis::structure::{self, Piece, Shape};
use recomp81_basic::syntax::Statement;
use std::ops::Range;

/// A FOR inside more than this many others is a plain statement, which bounds the indentation.
const DEEPEST_FOR: usize = 7;

/// A piece for each of `lines`, and their shapes.
pub fn of(graph: &Graph, lines: &Range<usize>) -> (Vec<Piece>, Vec<Shape>) {
    let piece = |index: usize| {
        let node = &graph.nodes[index];
        // A jump backwards that control cannot come round to again would only look like a loop.
        let is_shown = |&to: &usize| {
            lines.contains(&to) && (to > index || graph.reachable(to..index + 1)[index - to])
        };
        Piece {
            jump: node.target().filter(is_shown).map(|to| to - lines.start),
            falls_through: node.falls_through(),
        }
    };
    let pieces = Vec::from_iter(lines.clone().map(piece));
    let shapes = structure::of(&pieces, &counted_loops(graph, lines));
    (pieces, shapes)
}

/// Each FOR with the last of its NEXTs, where neither follows an IF.
fn counted_loops(graph: &Graph, lines: &Range<usize>) -> Vec<Range<usize>> {
    let nodes = &graph.nodes[lines.clone()];
    let mut loops = Vec::<Range<usize>>::new();
    for (first, node) in nodes.iter().enumerate() {
        let is_for = matches!(node.statement(), Some(Statement::For { .. }));
        let depth = loops.iter().filter(|outer| outer.contains(&first)).count();
        if is_for && !node.is_conditional() && depth <= DEEPEST_FOR {
            let own = Transfer::Repeat(lines.start + first + 1);
            let last =
                (nodes.iter()).rposition(|next| next.transfer == own && !next.is_conditional());
            loops.extend(last.map(|last| first..last + 1));
        }
    }
    loops
}
