//! Finding an element or a slice, in speculation.

use super::Speculation;
use crate::basic::expression::Subscripts;
use crate::basic::variables::kind;
use crate::basic::{Bounds, Letter, Text};
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;

/// How far some subscripts have come through the dimensions of an array or a string.
pub struct IndexCursor {
    /// The address of the next dimension's size. After the last size come the elements.
    size: u16,
    /// From the first element, in units of the last dimension that was taken.
    offset: usize,
    /// How many dimensions are still to be taken.
    left: u8,
    /// The characters that a span has chosen from the last one.
    span: Option<Bounds>,
}

impl IndexCursor {
    /// Takes a dimension, and gives its size.
    #[inline(always)]
    fn take(&mut self, zx: &Speculation) -> Option<u16> {
        self.left = self.left.checked_sub(1)?;
        let size = zx.memory().word(self.size);
        (self.size, self.offset) = (self.size.wrapping_add(2), self.offset * usize::from(size));
        Some(size)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn index(&mut self, zx: &Speculation, subscript: Number) -> Option<()> {
        let index = subscript.to_whole().wrapping_sub(1);
        (index < self.take(zx)?.into() && self.span.is_none())
            .then(|| self.offset += index as usize)
    }

    #[inline(always)]
    pub(crate) fn span(&mut self, bounds: Bounds) -> Option<()> {
        self.span.replace(bounds).is_none().then_some(())
    }

    #[inline(always)]
    fn address(&self, element_size: u16) -> u16 {
        (self.size).wrapping_add((self.offset as u16).wrapping_mul(element_size))
    }
}

impl Speculation<'_> {
    #[inline(always)]
    fn index_cursor(&mut self, kind: u8, letter: Letter) -> IndexCursor {
        let found = self.basic.variables.block(kind, letter);
        self.meter += found.search_cost;
        IndexCursor {
            size: self.basic.variable_address(found.shape.sizes),
            offset: 0,
            left: found.shape.rank,
            span: None,
        }
    }

    /// The address of a number in an array.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn element<S: Subscripts>(&mut self, letter: Letter, subscripts: &S) -> Option<u16> {
        let mut cursor = self.index_cursor(kind::ARRAY, letter);
        if cursor.left != S::COUNT {
            return None;
        }
        subscripts.walk(self, &mut cursor)?;
        cursor.span.is_none().then(|| cursor.address(Number::SIZE))
    }

    /// A string variable, or the part of it or of a string array that `subscripts` choose.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn text<S: Subscripts>(&mut self, letter: Letter, subscripts: &S) -> Option<Text> {
        let mut cursor = self.index_cursor(kind::TEXT, letter);
        subscripts.walk(self, &mut cursor)?;
        let is_character = S::COUNT > 0 && cursor.left == 0 && cursor.span.is_none();
        // The subscripts that choose the row are those that take this time.
        for _ in u8::from(is_character || cursor.span.is_some())..S::COUNT {
            self.charge(Cost::TextSubscript);
        }
        if is_character {
            return Some(Text::in_memory(cursor.address(1), 1));
        }
        let length = cursor.take(self).filter(|_| cursor.left == 0)?;
        let row = Text::in_memory(cursor.address(1), length);
        match cursor.span {
            Some(bounds) => row.slice(bounds).ok(),
            None => Some(row),
        }
    }
}
