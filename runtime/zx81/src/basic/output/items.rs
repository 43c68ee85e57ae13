//! What follows PRINT and LPRINT.
//!
//! Output takes far longer than a call, so no item is worth the room that inlining takes.

use crate::basic::expression::{Expression, Numeric};
use crate::basic::{Basic, Flow, Text};
use recomp81_basic::number::Number;

/// The bytes that the ROM needs on its stacks to work out the digits.
const PRINTING_ZERO: u16 = 24;
const PRINTING_NUMBER: u16 = 46;

/// One item, or a tuple of them. The commas of a tuple are BASIC's semicolons.
pub trait PrintItems {
    fn print(self, zx: &mut Basic) -> Flow;
}

/// A number or a string.
pub trait Printable {
    fn put(self, zx: &mut Basic) -> Flow;
}

impl Printable for Number {
    #[inline]
    fn put(self, zx: &mut Basic) -> Flow {
        let depth = if self.is_zero() {
            PRINTING_ZERO
        } else {
            PRINTING_NUMBER
        };
        zx.test_room_at(depth, 0)?;
        zx.put_number(self)
    }
}

impl Printable for Text {
    #[inline]
    fn put(self, zx: &mut Basic) -> Flow {
        zx.put_text(self)
    }
}

impl<T: Expression<Value: Printable>> PrintItems for T {
    #[inline(never)]
    fn print(self, zx: &mut Basic) -> Flow {
        self.evaluate(zx)?.put(zx)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct At<R, C>(R, C);

#[inline(always)]
pub fn at<R, C>(row: R, column: C) -> At<R, C> {
    At(row, column)
}

impl<R: Numeric, C: Numeric> PrintItems for At<R, C> {
    #[inline(never)]
    fn print(self, zx: &mut Basic) -> Flow {
        let (row, column) = zx.coordinates(self.0, self.1)?;
        zx.move_to(row, column)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tab<C>(C);

#[inline(always)]
pub fn tab<C>(column: C) -> Tab<C> {
    Tab(column)
}

impl<C: Numeric> PrintItems for Tab<C> {
    #[inline(never)]
    fn print(self, zx: &mut Basic) -> Flow {
        let column = self.0.evaluate(zx)?.to_byte()?;
        zx.tab_to(column)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Comma;

/// Moves on to the next half of a row.
pub const COMMA: Comma = Comma;

impl PrintItems for Comma {
    fn print(self, zx: &mut Basic) -> Flow {
        zx.next_field()
    }
}

impl PrintItems for () {
    fn print(self, _: &mut Basic) -> Flow {
        Ok(())
    }
}

/// A tuple of all these types, and each shorter one down to a pair.
macro_rules! tuples {
    ($only:ident $item:ident) => {};
    ($first:ident $first_item:ident $(, $type:ident $item:ident)+) => {
        impl<$first: PrintItems, $($type: PrintItems),+> PrintItems for ($first, $($type),+) {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn print(self, zx: &mut Basic) -> Flow {
                let ($first_item, $($item),+) = self;
                $first_item.print(zx)$(?; $item.print(zx))+
            }
        }
        tuples!($($type $item),+);
    };
}

tuples! {
    A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l,
    M m, N n, O o, P p, Q q, R r, S s, T t, U u, V v, W w, X x
}
