//! Cuts the program into regions, each of which becomes a function.
//!
//! The cuts follow the program's own structure and line numbers, never a count from the top, so
//! that an edit to one region leaves the others as they were.

use super::graph::{Graph, Transfer};
use crate::analysis::loops;
use std::collections::HashSet;
use std::ops::Range;

/// The most lines in a function. The compiler's time grows faster than a function's size.
const LARGEST: usize = 64;

pub struct Region {
    /// Whether it is entered by GOSUB.
    pub is_subroutine: bool,
    pub lines: Range<usize>,
    /// Any two are nested or apart, and they are in order of their first lines.
    pub loops: Vec<Range<usize>>,
}

pub fn of(graph: &Graph) -> Vec<Region> {
    let callee = |transfer| {
        if let Transfer::Call(callee) = transfer {
            callee
        } else {
            None
        }
    };
    let callees: HashSet<usize> = graph
        .nodes
        .iter()
        .filter_map(|node| callee(node.transfer))
        .collect();
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in 1..=graph.nodes.len() {
        if end == graph.nodes.len() || starts_routine(graph, &callees, start..end) {
            divide(graph, start..end, &mut pieces);
            start = end;
        }
    }
    let region = |lines: Range<usize>| Region {
        is_subroutine: is_subroutine(graph, &callees, &lines),
        loops: loops(graph, &lines),
        lines,
    };
    pieces.into_iter().map(region).collect()
}

/// Whether a new routine starts after the lines `earlier`. Control must not fall into it, and it must
/// either be a GOSUB's target or have no jump from `earlier` into its first straight run of lines.
fn starts_routine(graph: &Graph, callees: &HashSet<usize>, earlier: Range<usize>) -> bool {
    let first = earlier.end;
    if graph.nodes[first - 1].falls_through() {
        return false;
    }
    let run = first
        ..=first
            + graph.nodes[first..]
                .iter()
                .take_while(|node| node.falls_through())
                .count();
    let mut targets = graph.nodes[earlier].iter().filter_map(|node| node.target());
    is_called(graph, callees, first) || !targets.any(|target| run.contains(&target))
}

/// Whether a GOSUB goes to this line, or to the first after the remarks that start here.
fn is_called(graph: &Graph, callees: &HashSet<usize>, first: usize) -> bool {
    let remarks = graph.nodes[first..]
        .iter()
        .take_while(|node| node.is_remark())
        .count();
    (first..=first + remarks).any(|index| callees.contains(&index))
}

/// Halves a routine until it is small enough: outside its loops, and at the roundest line number.
fn divide(graph: &Graph, lines: Range<usize>, pieces: &mut Vec<Range<usize>>) {
    if lines.len() <= LARGEST {
        return pieces.push(lines);
    }
    let loops = loops(graph, &lines);
    let merit = |&cut: &usize| {
        let number = graph.nodes[cut].number;
        let is_outside_loops = !loops
            .iter()
            .any(|lines| lines.start < cut && cut < lines.end);
        let roundness = [1000, 500, 100, 50, 10]
            .iter()
            .filter(|&&unit| number.is_multiple_of(unit))
            .count();
        (is_outside_loops, roundness, number.trailing_zeros())
    };
    let margin = lines.len() / 8;
    let cut = (lines.start + margin..lines.end - margin)
        .max_by_key(merit)
        .unwrap_or(lines.start + 1);
    divide(graph, lines.start..cut, pieces);
    divide(graph, cut..lines.end, pieces);
}

fn loops(graph: &Graph, lines: &Range<usize>) -> Vec<Range<usize>> {
    loops::find(lines, LARGEST, |index| graph.nodes[index].target())
}

fn is_subroutine(graph: &Graph, callees: &HashSet<usize>, lines: &Range<usize>) -> bool {
    let nodes = &graph.nodes[lines.clone()];
    let returns = nodes.iter().any(|node| node.transfer == Transfer::Return);
    let is_fallen_into = lines.start == 0 || graph.nodes[lines.start - 1].falls_through();
    is_called(graph, callees, lines.start) || returns && !is_fallen_into
}
