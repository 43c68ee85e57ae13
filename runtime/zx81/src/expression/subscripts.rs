//! What stands in the brackets after an array or a string.

use super::{Expression, Numeric};
use crate::basic::Cursor;
use crate::dispatch::{Flow, Outcome};
use crate::machine::Zx81;

/// A number, or a span of characters.
pub trait Subscript {
    fn feed_one(self, zx: &mut Zx81, cursor: &mut impl Cursor, is_last: bool) -> Flow;
}

/// One [`Subscript`], or a tuple of them.
pub trait Subscripts {
    fn feed(self, zx: &mut Zx81, cursor: &mut impl Cursor) -> Flow;
}

impl<T: Numeric> Subscript for T {
    #[inline(always)]
    fn feed_one(self, zx: &mut Zx81, cursor: &mut impl Cursor, is_last: bool) -> Flow {
        let index = self.evaluate(zx)?.to_word()?;
        cursor.index(zx, index, is_last)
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
fn bound(zx: &mut Zx81, bound: Option<impl Numeric>) -> Outcome<Option<u16>> {
    Ok(match bound {
        Some(bound) => Some(Expression::evaluate(bound, zx)?.to_word()?),
        None => None,
    })
}

impl<F: Numeric, L: Numeric> Subscript for Span<F, L> {
    #[inline(always)]
    fn feed_one(self, zx: &mut Zx81, cursor: &mut impl Cursor, _: bool) -> Flow {
        let first = bound(zx, self.0)?;
        cursor.begin_range(first)?;
        cursor.range((first, bound(zx, self.1)?));
        Ok(())
    }
}

impl<T: Subscript> Subscripts for T {
    #[inline(always)]
    fn feed(self, zx: &mut Zx81, cursor: &mut impl Cursor) -> Flow {
        self.feed_one(zx, cursor, true)
    }
}

impl Subscripts for () {
    #[inline(always)]
    fn feed(self, _: &mut Zx81, _: &mut impl Cursor) -> Flow {
        Ok(())
    }
}

macro_rules! tuples {
    ($(($($type:ident $index:tt),*; $last_type:ident $last:tt))*) => {$(
        impl<$($type: Subscript,)* $last_type: Subscript> Subscripts for ($($type,)* $last_type) {
            #[inline(always)]
            fn feed(self, zx: &mut Zx81, cursor: &mut impl Cursor) -> Flow {
                $(self.$index.feed_one(zx, cursor, false)?;)*
                self.$last.feed_one(zx, cursor, true)
            }
        }
    )*};
}

tuples! {
    (A 0; B 1)
    (A 0, B 1; C 2)
    (A 0, B 1, C 2; D 3)
    (A 0, B 1, C 2, D 3; E 4)
    (A 0, B 1, C 2, D 3, E 4; F 5)
}
