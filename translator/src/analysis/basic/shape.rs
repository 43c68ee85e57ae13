//! Arranges a region's lines into loops and branches.

use super::graph::{Graph, Transfer};
use super::regions::Region;
use std::ops::Range;

/// Branches inside branches soon read worse than the jumps that they stand for.
const DEEPEST_BRANCH: usize = 3;

pub enum Shape {
    Line(usize),
    /// An `IF … THEN GOTO`, and the lines that it jumps over.
    Skip(usize, Vec<Shape>),
    Loop(Range<usize>, Vec<Shape>),
}

pub fn of(graph: &Graph, region: &Region) -> Vec<Shape> {
    sequence(graph, region.lines.clone(), &region.loops, 0)
}

/// `loops` are those that have not been opened yet.
fn sequence(
    graph: &Graph,
    lines: Range<usize>,
    loops: &[Range<usize>],
    depth: usize,
) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut index = lines.start;
    while index < lines.end {
        let ahead = &loops[loops.partition_point(|lines| lines.start < index)..];
        if let Some((body, inner)) = ahead.split_first().filter(|(body, _)| body.start == index) {
            shapes.push(Shape::Loop(
                body.clone(),
                sequence(graph, body.clone(), inner, depth),
            ));
            index = body.end;
        } else if let Some(end) =
            end_of_skip(graph, index..lines.end, ahead).filter(|_| depth < DEEPEST_BRANCH)
        {
            shapes.push(Shape::Skip(
                index,
                sequence(graph, index + 1..end, ahead, depth + 1),
            ));
            index = end;
        } else {
            shapes.push(Shape::Line(index));
            index += 1;
        }
    }
    shapes
}

/// The line to which the first of `lines` may jump, if the lines in between can be a block.
fn end_of_skip(graph: &Graph, lines: Range<usize>, loops: &[Range<usize>]) -> Option<usize> {
    let node = &graph.nodes[lines.start];
    let Transfer::Jump(target) = node.transfer else {
        return None;
    };
    let enters_loop = loops
        .iter()
        .any(|body| body.start < target && target < body.end);
    let is_ahead = (lines.start + 2..lines.end).contains(&target);
    (node.is_conditional() && is_ahead && !enters_loop).then_some(target)
}
