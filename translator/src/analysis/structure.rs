//! Turns jumps into loops, branches and labelled blocks, for any language.
//!
//! A function is a row of *pieces*, lines or basic blocks, which keep their order. A jump that no
//! Rust can show, such as one from afar into the middle of a loop, leaves the function.
//!
//! A function can also *resume* at any piece. Those before it then do nothing, a jump backwards is
//! not taken, and a conditional jump forwards is taken unless it would go too far. That alone cannot
//! get past a `return` or an endless loop, so those are *guarded* where anything follows them.

mod loops;
mod shape;
#[cfg(test)]
mod tests;

pub use shape::{Route, Shape};

use loops::Nest;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Beyond this, code is harder to follow than the jumps that it stands for.
const DEEPEST: usize = 9;
/// More tests than this with one target read better as a row of `break`s than as nested `if`s.
const MOST_NESTED_TESTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The piece that it ends by jumping to, if that is in the same function.
    pub jump: Option<usize>,
    /// Whether control can go on to the next. With a jump, that makes the jump conditional.
    pub falls_through: bool,
}

/// Each of `counted` is a loop whose first piece starts it and whose last goes round again, as FOR
/// and NEXT do. They are in order of their starts.
pub fn of(pieces: &[Piece], counted: &[Range<usize>]) -> Vec<Shape> {
    let mut pieces = pieces.to_vec();
    loop {
        let nest = Nest::of(&pieces, counted);
        let shapes = Builder::new(&pieces, &nest).function();
        let longest = (0..pieces.len()).filter_map(|from| {
            let to = nest.shown_jump(&pieces, from)?;
            Some((to > from, to.abs_diff(from), from))
        });
        match longest.max() {
            Some((.., from)) if shape::depth(&shapes) > DEEPEST => pieces[from].jump = None,
            _ => return shapes,
        }
    }
}

/// The same for a language that can also jump into the loop just after the jump, as code does whose
/// test is at the loop's end. It falls into the loop, and passes over pieces as if it were resuming.
///
/// Each such piece is changed to one that falls through. The map has the piece that it jumped to.
pub fn with_loop_jumps(pieces: &mut Vec<Piece>) -> (Vec<Shape>, BTreeMap<usize, usize>) {
    let loop_jumps = |shapes: &[Shape]| {
        let mut jumps = BTreeMap::new();
        let mut visit = |shape: &Shape| {
            if let Shape::Loop { pieces: own, .. } = shape
                && let Some(from) = own.start.checked_sub(1)
                && let Some(to) = pieces[from].jump.filter(|_| !pieces[from].falls_through)
                && (own.start + 1..own.end).contains(&to)
            {
                jumps.insert(from, to);
            }
        };
        shapes.iter().for_each(|shape| shape.walk(&mut visit));
        jumps
    };
    let plain = of(pieces, &[]);
    let jumps = loop_jumps(&plain);
    if jumps.is_empty() {
        return (plain, jumps);
    }
    let mut changed = pieces.clone();
    for &from in jumps.keys() {
        (changed[from].jump, changed[from].falls_through) = (None, true);
    }
    let shapes = of(&changed, &[]);
    // Code that nests too deeply may have lost one of the loops.
    if loop_jumps(&shapes) != jumps {
        return (plain, BTreeMap::new());
    }
    *pieces = changed;
    (shapes, jumps)
}

struct Builder<'a> {
    pieces: &'a [Piece],
    nest: &'a Nest,
    /// The jump of each piece, if structure can show it.
    jumps: Vec<Option<usize>>,
    /// The loops around the piece that is being placed, outermost first.
    open: Vec<&'a loops::Loop>,
}

/// A run of pieces that becomes the statements between two braces.
struct Sequence {
    pieces: Range<usize>,
    /// Where control goes from the closing brace.
    after: usize,
    /// The furthest that an `if` among them may reach.
    limit: usize,
}

impl Sequence {
    fn new(pieces: Range<usize>, after: usize) -> Self {
        let limit = pieces.end;
        Self {
            pieces,
            after,
            limit,
        }
    }

    /// Where an `if` must end for control to go on at `target`.
    fn end_for(&self, target: usize) -> Option<usize> {
        let end = match target == self.after {
            true => self.pieces.end,
            false => target,
        };
        (end <= self.limit).then_some(end)
    }
}

/// The pieces that a shape jumps to with a `break` that has no block yet.
type Pending = BTreeSet<usize>;

impl<'a> Builder<'a> {
    fn new(pieces: &'a [Piece], nest: &'a Nest) -> Self {
        let jumps = (0..pieces.len()).map(|from| nest.shown_jump(pieces, from));
        Self {
            pieces,
            nest,
            jumps: jumps.collect(),
            open: Vec::new(),
        }
    }

    fn function(mut self) -> Vec<Shape> {
        let count = self.pieces.len();
        self.sequence(&Sequence::new(0..count, count), &mut Pending::new())
    }

    fn sequence(&mut self, sequence: &Sequence, pending: &mut Pending) -> Vec<Shape> {
        let (mut shapes, mut waiting) = (Vec::new(), Vec::<Pending>::new());
        let mut next = sequence.pieces.start;
        while next < sequence.pieces.end {
            if let Some(first) = waiting.iter().position(|own| own.contains(&next)) {
                let onward = waiting.drain(first..).flatten();
                let onward = onward.filter(|&target| target != next).collect();
                let block = Shape::block(shapes.split_off(first), next);
                shapes.push(block);
                waiting.push(onward);
            }
            let earlier = shapes.pop();
            shapes.extend(earlier.map(|shape: Shape| shape.passable(self.pieces, next)));
            let mut own = Pending::new();
            let (shape, end) = self.shape(next, sequence, &mut own);
            shapes.push(shape);
            waiting.push(own);
            next = end;
        }
        pending.extend(waiting.into_iter().flatten());
        shapes
    }

    /// The largest shape that starts at `first`, and its end.
    fn shape(&mut self, first: usize, within: &Sequence, pending: &mut Pending) -> (Shape, usize) {
        let mut starting = self.nest.starting_at(first);
        if let Some(own) = starting.find(|own| !self.open.contains(own)) {
            return (self.looping(own, pending), own.pieces.end);
        }
        self.branch(first, within, pending).unwrap_or_else(|| {
            let route = self.route(first, within, pending);
            (Shape::Piece(first, route), first + 1)
        })
    }

    fn looping(&mut self, own: &'a loops::Loop, pending: &mut Pending) -> Shape {
        let (pieces, last) = (own.pieces.clone(), own.pieces.end - 1);
        self.open.push(own);
        let shape = if own.is_counted {
            let body = self.sequence(&Sequence::new(pieces.start + 1..last, last), pending);
            Shape::Counted { pieces, body }
        } else {
            let mut sequence = Sequence::new(pieces.clone(), pieces.end);
            sequence.limit = last;
            Shape::Loop {
                body: self.sequence(&sequence, pending),
                pieces,
                is_guarded: false,
            }
        };
        self.open.pop();
        shape
    }

    /// An `if` around what a conditional jump at `test` passes over, if nothing else jumps into that.
    fn branch(
        &mut self,
        test: usize,
        within: &Sequence,
        pending: &mut Pending,
    ) -> Option<(Shape, usize)> {
        let target = self.jumps[test].filter(|_| self.pieces[test].falls_through)?;
        let skipped = test + 1..within.end_for(target)?;
        let shares_target =
            |&from: &usize| self.pieces[from].falls_through && self.jumps[from] == Some(target);
        if skipped.is_empty()
            || self.jumps_between(0..test, &skipped)
            || (0..target).filter(shares_target).count() > MOST_NESTED_TESTS
        {
            return None;
        }
        let (other, after) = self
            .alternative(&skipped, within)
            .unwrap_or((skipped.end..skipped.end, target));
        let end = other.end;
        let shape = Shape::If {
            test,
            then: self.sequence(&Sequence::new(skipped, after), pending),
            otherwise: self.sequence(&Sequence::new(other, after), pending),
        };
        Some((shape, end))
    }

    /// The pieces that the last of `then` jumps over, if they can be its `else`, and where it goes.
    fn alternative(&self, then: &Range<usize>, within: &Sequence) -> Option<(Range<usize>, usize)> {
        let (test, last) = (then.start - 1, then.end - 1);
        let target = self.jumps[last].filter(|_| !self.pieces[last].falls_through)?;
        let other = then.end..within.end_for(target)?;
        let ending = other.clone().last()?;
        let joins = self.pieces[ending].falls_through || self.jumps[ending] == Some(target);
        let is_entered = |from| self.jumps_between(from, &other);
        (joins && !is_entered(0..test) && !is_entered(then.clone())).then_some((other, target))
    }

    fn jumps_between(&self, from: Range<usize>, to: &Range<usize>) -> bool {
        let mut targets = self.jumps[from].iter().flatten();
        targets.any(|target| to.contains(target))
    }

    fn route(&self, from: usize, within: &Sequence, pending: &mut Pending) -> Route {
        let Some(target) = self.jumps[from] else {
            return Route::None;
        };
        let onward = match from + 1 == within.pieces.end {
            true => within.after,
            false => from + 1,
        };
        let is_next = |own: &&loops::Loop| own.is_counted && own.pieces.end - 1 == target;
        if target <= from {
            Route::Repeat(target)
        } else if target == onward {
            Route::Onward
        } else if self.open.iter().any(|own| own.pieces.end == target) {
            Route::Break(target)
        } else if self.open.iter().any(is_next) {
            Route::Next(target)
        } else {
            pending.insert(target);
            Route::Break(target)
        }
    }
}
