//! The statements of a structured function.

use super::Piece;
use std::ops::Range;

/// A statement. Each number is the index of a piece.
#[derive(Debug, PartialEq, Eq)]
pub enum Shape {
    Piece(usize, Route),
    /// `then` runs when the jump at `test` is not taken.
    If {
        test: usize,
        then: Vec<Shape>,
        otherwise: Vec<Shape>,
    },
    /// Control that comes to the end of `body` leaves the loop.
    Loop {
        pieces: Range<usize>,
        body: Vec<Shape>,
        is_guarded: bool,
    },
    /// `body` is what lies between the first piece and the last.
    Counted {
        pieces: Range<usize>,
        body: Vec<Shape>,
    },
    /// A labelled block, out of which a `break` goes to `end`.
    Block {
        end: usize,
        body: Vec<Shape>,
        is_guarded: bool,
    },
    /// A shape that is left out when the function resumes at `end` or beyond.
    Guard {
        end: usize,
        body: Box<Shape>,
    },
}

/// How a piece's jump gets to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// It has no jump, or the jump leaves the function.
    None,
    /// The target is what comes next anyway.
    Onward,
    /// Back to the top of the loop that starts here.
    Repeat(usize),
    /// On to this last piece of a counted loop.
    Next(usize),
    /// Out of the innermost loop or block that ends here.
    Break(usize),
}

impl Shape {
    pub(super) fn block(body: Vec<Self>, end: usize) -> Self {
        Self::Block {
            end,
            body,
            is_guarded: false,
        }
    }

    /// The same, with a guard if it needs one for the function to resume at `end` or beyond.
    pub(super) fn passable(mut self, pieces: &[Piece], end: usize) -> Self {
        if self.is_passable(pieces) {
            return self;
        }
        if let Self::Loop { is_guarded, .. } | Self::Block { is_guarded, .. } = &mut self {
            *is_guarded = true;
            return self;
        }
        let body = Box::new(self);
        Self::Guard { end, body }
    }

    fn is_passable(&self, pieces: &[Piece]) -> bool {
        let ends_open = |body: &[Self]| body.last().is_none_or(|last| last.is_passable(pieces));
        let has_exit = |body: &[Self], end: usize| {
            body.iter().any(|shape| match *shape {
                Self::Piece(index, route) => {
                    pieces[index].falls_through && route == Route::Break(end)
                }
                _ => false,
            })
        };
        match self {
            &Self::Piece(index, route) => pieces[index].falls_through || route == Route::Onward,
            Self::If { otherwise, .. } => ends_open(otherwise),
            Self::Loop {
                pieces: Range { end, .. },
                body,
                is_guarded,
            }
            | Self::Block {
                end,
                body,
                is_guarded,
            } => *is_guarded || ends_open(body) || has_exit(body, *end),
            Self::Counted { .. } | Self::Guard { .. } => true,
        }
    }

    /// The shapes directly inside it.
    fn children(&self) -> [&[Self]; 2] {
        match self {
            Self::Piece(..) => [&[], &[]],
            Self::If {
                then, otherwise, ..
            } => [then, otherwise],
            Self::Loop { body, .. } | Self::Counted { body, .. } | Self::Block { body, .. } => {
                [body, &[]]
            }
            Self::Guard { body, .. } => [std::slice::from_ref(body), &[]],
        }
    }

    /// Calls `visit` with it and with each shape inside it, in order.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        for child in self.children().into_iter().flatten() {
            child.walk(visit);
        }
    }
}

pub(super) fn depth(shapes: &[Shape]) -> usize {
    let inner = shapes.iter().flat_map(Shape::children);
    inner.map(|shapes| 1 + depth(shapes)).max().unwrap_or(0)
}
