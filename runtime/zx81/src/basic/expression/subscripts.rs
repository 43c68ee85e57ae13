//! What stands in the brackets after an array or a string.

use super::{Expression, Numeric};
use crate::basic::{Basic, Cursor, Flow, IndexCursor, Outcome, Speculation};

/// A number, or a span of characters.
pub trait Subscript {
    const MAY_CALL: bool;
    const CAN_SPECULATE: bool = false;

    /// Gives the number, or the start of the span.
    fn feed_one(self, zx: &mut Basic, cursor: &mut impl Cursor, is_last: bool) -> Outcome<u16>;

    /// The same in speculation.
    #[inline(always)]
    fn walk_one(&self, _: &mut Speculation, _: &mut IndexCursor) -> Option<()> {
        None
    }
}

/// One [`Subscript`], or a tuple of them.
pub trait Subscripts {
    const MAY_CALL: bool;
    const CAN_SPECULATE: bool = false;
    /// How many there are. It is valid only if they can speculate.
    const COUNT: u8 = 0;

    fn feed(self, zx: &mut Basic, cursor: &mut impl Cursor) -> Flow;

    /// The same in speculation.
    #[inline(always)]
    fn walk(&self, _: &mut Speculation, _: &mut IndexCursor) -> Option<()> {
        None
    }
}

impl<T: Numeric> Subscript for T {
    const MAY_CALL: bool = <T as Expression>::MAY_CALL;
    const CAN_SPECULATE: bool = <T as Expression>::CAN_SPECULATE;

    #[inline(always)]
    fn feed_one(self, zx: &mut Basic, cursor: &mut impl Cursor, is_last: bool) -> Outcome<u16> {
        let index = self.evaluate(zx)?.to_word()?;
        cursor.index(zx, index, is_last)?;
        Ok(index)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk_one(&self, zx: &mut Speculation, cursor: &mut IndexCursor) -> Option<()> {
        let subscript = self.speculate(zx)?;
        cursor.index(zx, subscript)
    }
}

/// `first TO last`, where either may be left out.
#[derive(Clone, Copy, Debug)]
pub struct Span<F, L>(pub(crate) Option<F>, pub(crate) Option<L>);

#[inline(always)]
pub fn span<F, L>(first: F, last: L) -> Span<F, L> {
    Span(Some(first), Some(last))
}

#[inline(always)]
pub fn span_from<F>(first: F) -> Span<F, i32> {
    Span(Some(first), None)
}

#[inline(always)]
pub fn span_to<L>(last: L) -> Span<i32, L> {
    Span(None, Some(last))
}

#[inline(always)]
pub fn whole() -> Span<i32, i32> {
    Span(None, None)
}

#[inline(always)]
fn bound(zx: &mut Basic, bound: Option<impl Numeric>) -> Outcome<Option<u16>> {
    Ok(match bound {
        Some(bound) => Some(Expression::evaluate(bound, zx)?.to_word()?),
        None => None,
    })
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn guess_bound(zx: &mut Speculation, bound: &Option<impl Numeric>) -> Option<Option<u16>> {
    Some(match bound {
        Some(bound) => Some(zx.word(bound)?),
        None => None,
    })
}

impl<F: Numeric, L: Numeric> Subscript for Span<F, L> {
    const MAY_CALL: bool = <F as Expression>::MAY_CALL || <L as Expression>::MAY_CALL;
    const CAN_SPECULATE: bool =
        <F as Expression>::CAN_SPECULATE && <L as Expression>::CAN_SPECULATE;

    #[inline(always)]
    fn feed_one(self, zx: &mut Basic, cursor: &mut impl Cursor, _: bool) -> Outcome<u16> {
        let first = bound(zx, self.0)?;
        cursor.begin_range(first)?;
        let last = match (first, bound(zx, self.1)) {
            (Some(first), last) => zx.keep_for(<L as Expression>::MAY_CALL, first, last)?,
            (None, last) => last?,
        };
        cursor.range((first, last));
        Ok(first.unwrap_or(1))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk_one(&self, zx: &mut Speculation, cursor: &mut IndexCursor) -> Option<()> {
        cursor.span((guess_bound(zx, &self.0)?, guess_bound(zx, &self.1)?))
    }
}

impl<T: Subscript> Subscripts for T {
    const MAY_CALL: bool = <T as Subscript>::MAY_CALL;
    const CAN_SPECULATE: bool = <T as Subscript>::CAN_SPECULATE;
    const COUNT: u8 = 1;

    #[inline(always)]
    fn feed(self, zx: &mut Basic, cursor: &mut impl Cursor) -> Flow {
        self.feed_one(zx, cursor, true).map(drop)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk(&self, zx: &mut Speculation, cursor: &mut IndexCursor) -> Option<()> {
        self.walk_one(zx, cursor)
    }
}

impl Subscripts for () {
    const MAY_CALL: bool = false;
    const CAN_SPECULATE: bool = true;

    #[inline(always)]
    fn feed(self, _: &mut Basic, _: &mut impl Cursor) -> Flow {
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk(&self, _: &mut Speculation, _: &mut IndexCursor) -> Option<()> {
        Some(())
    }
}

/// Each tuple feeds its first subscript, and then the shorter tuple of the rest.
macro_rules! tuples {
    ($(($($type:ident $index:tt),*))*) => {$(
        #[allow(unused_parens, reason = "the rest of a pair is a single subscript")]
        impl<First: Subscript, $($type: Subscript),*> Subscripts for (First, $($type),*) {
            const MAY_CALL: bool = <First as Subscript>::MAY_CALL $(|| <$type as Subscript>::MAY_CALL)*;
            const CAN_SPECULATE: bool =
                <First as Subscript>::CAN_SPECULATE $(&& <$type as Subscript>::CAN_SPECULATE)*;
            const COUNT: u8 = 1 + [$($index),*].len() as u8;

            #[inline(always)]
            fn feed(self, zx: &mut Basic, cursor: &mut impl Cursor) -> Flow {
                let first = self.0.feed_one(zx, cursor, false)?;
                let rest = ($(self.$index),*).feed(zx, cursor);
                zx.keep_for(<($($type),*) as Subscripts>::MAY_CALL, first, rest)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn walk(&self, zx: &mut Speculation, cursor: &mut IndexCursor) -> Option<()> {
                self.0.walk_one(zx, cursor)$(?; self.$index.walk_one(zx, cursor))*
            }
        }
    )*};
}

tuples! {
    (B 1)
    (B 1, C 2)
    (B 1, C 2, D 3)
    (B 1, C 2, D 3, E 4)
    (B 1, C 2, D 3, E 4, F 5)
}
