//! States a region's jumps and FOR loops in the terms of [`structure`], which shapes them.

use super::graph::{Graph, Node, Transfer};
use crate::analysis::structure::{self, Piece, Shape};
use recomp81_basic::syntax::Statement;
use std::ops::Range;

/// A FOR inside more than this many others is a plain statement, which bounds the indentation.
const DEEPEST_FOR: usize = 7;

pub struct Shaped {
    /// The node of each piece.
    pub nodes: Vec<usize>,
    pub pieces: Vec<Piece>,
    pub shapes: Vec<Shape>,
}

pub fn of(graph: &Graph, lines: &Range<usize>) -> Shaped {
    let nodes = without_bypassed_remarks(graph, lines);
    let piece = |&index: &usize| {
        let node = &graph.nodes[index];
        // A jump backwards that control cannot come round to again would only look like a loop.
        let is_shown = |&to: &usize| {
            lines.contains(&to) && (to > index || graph.reachable(to..index + 1)[index - to])
        };
        let target = node.target().filter(is_shown);
        Piece {
            jump: target.and_then(|to| nodes.binary_search(&to).ok()),
            falls_through: node.falls_through(),
        }
    };
    let pieces = Vec::from_iter(nodes.iter().map(piece));
    Shaped {
        shapes: structure::of(&pieces, &counted_loops(graph, &nodes)),
        nodes,
        pieces,
    }
}

/// Many programs jump to the line after a REM. If nothing leads to the REM itself it is left to the
/// interpreter, as it would otherwise stand between an `if` and its `else`.
fn without_bypassed_remarks(graph: &Graph, lines: &Range<usize>) -> Vec<usize> {
    let is_unused =
        |&index: &usize| graph.nodes[index].is_comment() && !graph.nodes[index].is_target();
    let may_go_anywhere = graph.nodes[lines.clone()]
        .iter()
        .any(Node::has_computed_jump);
    let (mut nodes, mut index) = (Vec::new(), lines.start);
    while index < lines.end {
        nodes.push(index);
        let landing = (index + 1..lines.end).find(|index| !is_unused(index));
        let landing = landing.filter(|&to| graph.nodes[to].is_target());
        let is_cut_off = !may_go_anywhere && !graph.nodes[index].falls_through();
        index = landing.filter(|_| is_cut_off).unwrap_or(index + 1);
    }
    nodes
}

/// Each FOR with the last of its NEXTs, where neither follows an IF.
fn counted_loops(graph: &Graph, nodes: &[usize]) -> Vec<Range<usize>> {
    let mut loops = Vec::<Range<usize>>::new();
    for (first, &index) in nodes.iter().enumerate() {
        let node = &graph.nodes[index];
        let is_for = matches!(node.statement(), Some(Statement::For { .. }));
        let depth = loops.iter().filter(|outer| outer.contains(&first)).count();
        if is_for && !node.is_conditional() && depth <= DEEPEST_FOR {
            let is_own = |next: &Node| {
                next.transfer == Transfer::Repeat(index + 1) && !next.is_conditional()
            };
            let last = nodes.iter().rposition(|&next| is_own(&graph.nodes[next]));
            loops.extend(last.map(|last| first..last + 1));
        }
    }
    loops
}
