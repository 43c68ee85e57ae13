//! Finds a function's loops, and makes them nest.

use super::Piece;
use std::cmp::Reverse;
use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub struct Loop {
    pub pieces: Range<usize>,
    pub is_counted: bool,
}

impl Loop {
    /// Whether a jump comes from outside and lands past the first piece.
    fn is_entered_by(&self, from: usize, to: usize) -> bool {
        !self.pieces.contains(&from) && self.pieces.start < to && to < self.pieces.end
    }
}

/// Loops that are nested or apart, in order of their starts and with the outer first.
pub struct Nest(Vec<Loop>);

impl Nest {
    /// Of two counted loops that cross, the second becomes a plain jump. Of any other two, the first
    /// is stretched around the second.
    pub fn of(pieces: &[Piece], counted: &[Range<usize>]) -> Self {
        let mut nest = Self(Vec::new());
        for own in counted {
            let crosses = |outer: &Loop| (own.start + 1..=own.end).contains(&outer.pieces.end);
            if !nest.0.iter().any(crosses) {
                let (pieces, is_counted) = (own.clone(), true);
                nest.0.push(Loop { pieces, is_counted });
            }
        }
        let plain = (0..pieces.len()).filter_map(|last| {
            let first = nest.shown_jump(pieces, last).filter(|&to| to <= last)?;
            let (pieces, is_counted) = (first..last + 1, false);
            Some(Loop { pieces, is_counted })
        });
        let plain = Vec::from_iter(plain);
        let mut loops = nest.0;
        loops.extend(plain);
        loops.sort_by_key(|own| (own.pieces.start, own.is_counted, Reverse(own.pieces.end)));
        loops.dedup_by_key(|own| (own.pieces.start, own.is_counted));
        for outer in (0..loops.len()).rev() {
            for inner in outer + 1..loops.len() {
                if loops[inner].pieces.start < loops[outer].pieces.end {
                    loops[outer].pieces.end = loops[outer].pieces.end.max(loops[inner].pieces.end);
                }
            }
        }
        Self(loops)
    }

    pub fn starting_at(&self, first: usize) -> impl Iterator<Item = &Loop> {
        self.0.iter().filter(move |own| own.pieces.start == first)
    }

    /// Where the piece at `from` jumps, unless that is into a loop or is a counted loop's own turn.
    pub fn shown_jump(&self, pieces: &[Piece], from: usize) -> Option<usize> {
        let to = pieces[from].jump?;
        let hides = |own: &Loop| {
            own.is_entered_by(from, to) || (own.is_counted && own.pieces.end == from + 1)
        };
        (!self.0.iter().any(hides)).then_some(to)
    }
}
