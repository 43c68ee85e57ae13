//! Cuts the program into regions, each of which becomes a function.
//!
//! The cuts follow the program's subroutines and paragraphs, and keep its loops whole. They never
//! depend on a count from the top, so an edit to one region leaves the others as they were.

use super::graph::{Graph, Node, Transfer};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

/// The most lines in a function. The compiler's time grows faster than a function's size.
const LARGEST: usize = 64;
/// A longer loop of GOTOs reads better as a function for each paragraph.
const LONGEST_LOOP_OF_PARAGRAPHS: usize = 32;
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
    let parts = parts
        .into_iter()
        .flat_map(|part| outline.cut_at_ways_in(part));
    parts.map(region).collect()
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

    /// A loop is not worth keeping whole if it jumps over a subroutine, or is the program's outline.
    fn mark_loops(&mut self, graph: &Graph, callees: &BTreeSet<usize>) {
        for (last, node) in self.nodes.iter().enumerate() {
            let is_near = |&first: &usize| first <= last && last - first < LARGEST;
            let Some(first) = node.target().filter(is_near) else {
                continue;
            };
            let is_for = matches!(node.transfer, Transfer::Repeat(_));
            let reachable = graph.reachable(first..last + 1);
            let mut inside = callees.range(first..last).chain([&last]);
            if inside.all(|line| reachable[line - first])
                && (is_for || !self.is_outline(first..last + 1))
            {
                for place in &mut self.places[first + usize::from(!is_for)..=last] {
                    place.loops += 1;
                    place.is_in_for |= is_for;
                }
            }
        }
    }

    /// Whether a loop has paragraphs and is long, or is entered in the middle and has one that only
    /// jumps lead to.
    fn is_outline(&self, lines: Range<usize>) -> bool {
        let inside = || lines.clone().skip(1);
        let mut titles = inside().filter(|&index| self.has_title(index));
        let is_entered = inside().any(|index| self.nodes[index].is_entered_from_outside(&lines));
        titles.any(|index| {
            lines.len() > LONGEST_LOOP_OF_PARAGRAPHS
                || is_entered && !self.nodes[index - 1].falls_through()
        })
    }

    /// The REMs of text that start here.
    fn heading(&self, first: usize) -> impl Iterator<Item = &'a Node<'a>> + use<'a> {
        let ahead = self.nodes[first..].iter().take(LARGEST);
        ahead.take_while(|node| node.is_comment())
    }

    fn has_title(&self, first: usize) -> bool {
        self.heading(first).any(|node| node.words().is_some())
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
        let opening = cut..=cut + self.heading(cut).count();
        let mut landings = self.branches_over(&earlier);
        if !before.falls_through() {
            // Lines stay with a branch that goes to them, unless they have a title and are no `else`.
            let is_branch = landings.any(|to| opening.contains(&to));
            return !is_branch || self.has_title(cut) && !self.is_else(&opening);
        }
        let ahead = self.nodes[*opening.end()..].iter().take(SHORTEST_PARAGRAPH);
        let is_paragraph = ahead.filter(|node| node.remark.is_none()).count() == SHORTEST_PARAGRAPH
            && earlier.len() > SHORTEST_PARAGRAPH;
        // A paragraph that another function goes to should be found by its name.
        let so_far = earlier.start..cut + LONGEST_BRANCH;
        let mut first_lines = opening.filter_map(|index| self.nodes.get(index));
        let is_jumped_to = first_lines.any(|node| node.is_entered_from_outside(&so_far));
        self.has_title(cut) && landings.next().is_none() && (is_paragraph || is_jumped_to)
    }

    /// Whether a test jumps to these lines over a few plain ones, which then jump over a few more.
    fn is_else(&self, opening: &RangeInclusive<usize>) -> bool {
        let (earlier, later) = self.nodes.split_at(*opening.start());
        let is_plain = |node: &&Node| matches!(node.transfer, Transfer::None | Transfer::Call(_));
        let mut jumps = earlier
            .iter()
            .rev()
            .take(LONGEST_BRANCH)
            .filter(|node| !is_plain(node));
        let [join, test] = [jumps.next(), jumps.next()].map(|node| node.and_then(Node::target));
        let arm = later
            .iter()
            .take(LONGEST_BRANCH)
            .take_while(is_plain)
            .count();
        test.is_some_and(|to| opening.contains(&to))
            && join.is_some_and(|to| (opening.end() + 1..=earlier.len() + arm).contains(&to))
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
                !before.is_comment(),
                self.branches_over(&(lines.start..cut)).next().is_none(),
                after.is_comment(),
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

    /// Cuts `lines` where another region jumps into them, if that breaks no loop and no branch. The
    /// jump then names a function that starts where it lands.
    fn cut_at_ways_in(&self, lines: Range<usize>) -> Vec<Range<usize>> {
        let (mut starts, mut furthest) = (vec![lines.start], 0);
        for cut in lines.start + 1..lines.end {
            let before = &self.nodes[cut - 1];
            let branch = before.target().filter(|to| lines.contains(to));
            furthest = furthest.max(branch.unwrap_or(0));
            let mut opening = self.nodes[cut..lines.end]
                .iter()
                .take(1 + self.heading(cut).count());
            if self.places[cut].loops == 0
                && furthest < cut
                && before.remark.is_none()
                && opening.any(|node| node.is_entered_from_outside(&lines))
            {
                starts.push(cut);
            }
        }
        starts.push(lines.end);
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    fn is_subroutine(&self, lines: &Range<usize>) -> bool {
        let nodes = &self.nodes[lines.clone()];
        let returns = nodes.iter().any(|node| node.transfer == Transfer::Return);
        let is_fallen_into = lines.start == 0 || self.nodes[lines.start - 1].falls_through();
        self.places[lines.start].starts_subroutine || returns && !is_fallen_into
    }
}
