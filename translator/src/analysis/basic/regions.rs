//! Cuts the program into regions, each of which becomes a function.
//!
//! The cuts follow the program's subroutines and paragraphs, and keep its loops whole. They never
//! depend on a count from the top, so an edit to one region leaves the others as they were.

use super::graph::{Graph, Node, Transfer};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

/// The most lines in a function. The compiler's time grows faster than a function's size.
const LARGEST: usize = 64;
/// A jump forwards over more lines than this goes to another part of the program.
const LONGEST_BRANCH: usize = 24;
/// A REM with fewer statements than this on either side only comments on a line or two.
const SHORTEST_PARAGRAPH: usize = 3;
/// So many `IF … THEN GOTO`s in a row, each to lines of its own, make a menu.
const FEWEST_CHOICES: usize = 3;

pub struct Region {
    /// Whether it is entered by GOSUB.
    pub is_subroutine: bool,
    /// Their numbers rise, which resuming relies on.
    pub lines: Range<usize>,
}

pub fn of(graph: &Graph) -> Vec<Region> {
    let outline = Outline::of(graph);
    let (mut parts, mut start) = (Vec::new(), 0);
    for end in 1..=graph.nodes.len() {
        if end == graph.nodes.len() || outline.ends_region(start..end) {
            outline.divide(start..end, &mut parts);
            start = end;
        }
    }
    let region = |lines| Region {
        is_subroutine: outline.is_subroutine(&lines),
        lines,
    };
    parts.into_iter().map(region).collect()
}

/// What is known of the place just before each line.
struct Outline<'a> {
    nodes: &'a [Node<'a>],
    places: Vec<Place>,
}

#[derive(Clone, Default)]
struct Place {
    starts_subroutine: bool,
    starts_choice: bool,
    /// How many loops a cut here would break.
    loops: usize,
    is_in_for: bool,
}

impl<'a> Outline<'a> {
    fn of(graph: &'a Graph) -> Self {
        let mut outline = Self {
            nodes: &graph.nodes,
            places: vec![Place::default(); graph.nodes.len()],
        };
        let headings = outline.headings();
        let mut callees = BTreeSet::new();
        for node in &graph.nodes {
            if let Transfer::Call(Some(callee)) = node.transfer {
                outline.places[headings[callee]].starts_subroutine = true;
                callees.insert(callee);
            }
        }
        outline.mark_loops(graph, &callees);
        outline.mark_menus(&headings);
        outline
    }

    /// For each line, the first of the REMs of text just above it, or else itself.
    fn headings(&self) -> Vec<usize> {
        let mut start = 0;
        let heading = |(index, node): (usize, &Node)| {
            let own = start;
            if !node.is_comment() {
                start = index + 1;
            }
            own
        };
        self.nodes.iter().enumerate().map(heading).collect()
    }

    /// A loop is not worth keeping whole if it jumps over a subroutine.
    fn mark_loops(&mut self, graph: &Graph, callees: &BTreeSet<usize>) {
        for (last, node) in self.nodes.iter().enumerate() {
            let is_near = |&first: &usize| first <= last && last - first < LARGEST;
            let Some(first) = node.target().filter(is_near) else {
                continue;
            };
            let reachable = graph.reachable(first..last + 1);
            let mut inside = callees.range(first..last).chain([&last]);
            if inside.all(|line| reachable[line - first]) {
                let is_for = matches!(node.transfer, Transfer::Repeat(_));
                for place in &mut self.places[first + usize::from(!is_for)..=last] {
                    place.loops += 1;
                    place.is_in_for |= is_for;
                }
            }
        }
    }

    fn mark_menus(&mut self, headings: &[usize]) {
        let is_test =
            |node: &Node| node.is_conditional() && matches!(node.transfer, Transfer::Jump(_));
        let mut end = 0;
        for tests in self
            .nodes
            .chunk_by(|one, other| is_test(one) && is_test(other))
        {
            end += tests.len();
            let targets = tests.iter().filter_map(Node::target).map(|to| headings[to]);
            let is_apart = |&first: &usize| first > end && !self.nodes[first - 1].falls_through();
            let choices = BTreeSet::from_iter(targets.filter(is_apart));
            if choices.len() >= FEWEST_CHOICES {
                for first in choices {
                    self.places[first].starts_choice = true;
                }
            }
        }
    }

    /// Whether a new region starts after the lines `earlier`.
    fn ends_region(&self, earlier: Range<usize>) -> bool {
        let (cut, place) = (earlier.end, &self.places[earlier.end]);
        let (before, after) = (&self.nodes[cut - 1], &self.nodes[cut]);
        if after.number < before.number || place.starts_choice && !place.is_in_for {
            return true;
        }
        if place.loops > 0 {
            return false;
        }
        if place.starts_subroutine {
            return true;
        }
        if before.remark.is_some() {
            return false;
        }
        let ahead = || self.nodes[cut..].iter().take(LARGEST);
        let heading = ahead().take_while(|node| node.is_comment()).count();
        let has_title = ahead().take(heading).any(|node| node.words().is_some());
        let mut landings = self.branches_over(&earlier);
        if before.falls_through() {
            let paragraph = ahead()
                .skip(heading)
                .take_while(|node| node.remark.is_none());
            let own = self.nodes[earlier]
                .iter()
                .filter(|node| node.remark.is_none());
            return has_title
                && landings.next().is_none()
                && paragraph.count() >= SHORTEST_PARAGRAPH
                && own.take(SHORTEST_PARAGRAPH).count() == SHORTEST_PARAGRAPH;
        }
        // Lines that a branch goes to stay with it, unless they have a title and are no `else`.
        let straight = ahead().take_while(|node| node.falls_through()).count();
        let first = if has_title { heading + 1 } else { 0 };
        !landings.any(|to| (cut + first..=cut + straight).contains(&to))
    }

    /// The targets of the short jumps out of the end of `lines`.
    fn branches_over(&self, lines: &Range<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let (nodes, end) = (self.nodes, lines.end);
        (lines.start.max(end.saturating_sub(LONGEST_BRANCH))..end).filter_map(move |from| {
            let to = nodes[from].target()?;
            (end..=from + LONGEST_BRANCH).contains(&to).then_some(to)
        })
    }

    /// Halves `lines` until they are few enough: where that breaks least, and at the roundest number.
    fn divide(&self, lines: Range<usize>, parts: &mut Vec<Range<usize>>) {
        if lines.len() <= LARGEST {
            return parts.push(lines);
        }
        let merit = |&cut: &usize| {
            let (before, after) = (&self.nodes[cut - 1], &self.nodes[cut]);
            let units = [1000, 500, 100, 50, 10].into_iter();
            (
                Reverse(self.places[cut].loops),
                self.branches_over(&(lines.start..cut)).next().is_none(),
                after.is_comment() && !before.is_comment(),
                !before.falls_through(),
                units
                    .filter(|&unit| after.number.is_multiple_of(unit))
                    .count(),
                after.number.trailing_zeros(),
            )
        };
        let margin = lines.len() / 8;
        let cuts = lines.start + margin..lines.end - margin;
        let cut = cuts.max_by_key(merit).unwrap_or(lines.start + 1);
        self.divide(lines.start..cut, parts);
        self.divide(cut..lines.end, parts);
    }

    fn is_subroutine(&self, lines: &Range<usize>) -> bool {
        let nodes = &self.nodes[lines.clone()];
        let returns = nodes.iter().any(|node| node.transfer == Transfer::Return);
        let is_fallen_into = lines.start == 0 || self.nodes[lines.start - 1].falls_through();
        self.places[lines.start].starts_subroutine || returns && !is_fallen_into
    }
}
