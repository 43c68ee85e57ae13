//! DIM, and subscripts.

use super::expression::Subscripts;
use super::room::depth;
use super::strings::{Bounds, Text};
use super::variables::{Letter, Numbers, Shape, kind};
use super::{Basic, Flow, Outcome};
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::system::E_LINE;

/// An array starts with its letter, its length and its number of dimensions. Their sizes follow.
const HEADER: u16 = 4;

/// Takes the subscripts of one reference as they are worked out, left to right.
pub trait Cursor {
    fn index(&mut self, zx: &mut Basic, index: u16, is_last: bool) -> Flow;

    /// Says that a range with this start is next, before its end is worked out.
    fn begin_range(&self, from: Option<u16>) -> Flow {
        Err(if from.is_some() {
            Fault::BadSubscript
        } else {
            Fault::Nonsense
        }
        .into())
    }

    fn range(&mut self, _bounds: Bounds) {}
}

/// How far the subscripts of an array or a string have come. The ROM has all this on its stack
/// while it works one out, so a USR there cannot change it, whatever it does to the variables.
#[derive(Clone, Copy, Debug)]
// A smaller struct is packed into one register, which makes every subscript slower.
#[repr(align(32))]
pub(crate) struct Reference {
    /// The size of the next dimension, and the address that it was read from.
    pub size: u16,
    pub size_address: u16,
    /// The subscripts that have been taken, and those that must still come.
    pub taken: u8,
    pub remaining: u8,
    /// In elements, from the start of the array.
    pub offset: u16,
}

impl Reference {
    #[inline(always)]
    fn new(zx: &Basic, size_address: u16, dimensions: u8) -> Self {
        Self {
            size: zx.hw.memory.word(size_address),
            size_address,
            taken: 0,
            remaining: dimensions,
            offset: 0,
        }
    }

    #[inline(always)]
    fn step(&mut self, zx: &Basic, index: u16) -> Flow {
        if index.wrapping_sub(1) >= self.size {
            return Err(Fault::BadSubscript.into());
        }
        self.offset = self.offset.wrapping_mul(self.size).wrapping_add(index - 1);
        self.size_address = self.size_address.wrapping_add(2);
        self.size = zx.hw.memory.word(self.size_address);
        self.taken = self.taken.wrapping_add(1);
        self.remaining = self.remaining.wrapping_sub(1);
        Ok(())
    }
}

/// Takes subscripts as an offset into an array.
struct Element {
    reference: Reference,
    /// What is left of a line after a USR starts with the subscripts that were taken before it.
    repeats: u8,
}

impl Element {
    #[inline(always)]
    fn skips_repeat(&mut self) -> bool {
        let is_repeat = self.repeats > 0;
        self.repeats -= u8::from(is_repeat);
        is_repeat
    }
}

impl From<Reference> for Element {
    #[inline(always)]
    fn from(reference: Reference) -> Self {
        let repeats = reference.taken;
        Self { reference, repeats }
    }
}

impl Cursor for Element {
    #[inline(always)]
    fn index(&mut self, zx: &mut Basic, index: u16, is_last: bool) -> Flow {
        if self.skips_repeat() {
            return Ok(());
        }
        self.reference.step(zx, index)?;
        if is_last == (self.reference.remaining == 0) {
            Ok(())
        } else {
            Err(Fault::BadSubscript.into())
        }
    }
}

/// In a string array, a subscript after those that choose the row is a slice of it.
struct Row {
    element: Element,
    /// The ends of the slice. They are kept apart, so that the compiler keeps them in registers.
    first: u16,
    last: Option<u32>,
}

impl Cursor for Row {
    #[inline(always)]
    fn index(&mut self, zx: &mut Basic, index: u16, is_last: bool) -> Flow {
        if self.element.skips_repeat() {
            return Ok(());
        }
        if self.element.reference.remaining == 0 {
            self.range((Some(index), Some(index)));
            return if is_last {
                Ok(())
            } else {
                Err(Fault::Nonsense.into())
            };
        }
        zx.charge(Cost::TextSubscript);
        self.element.reference.step(zx, index)?;
        if is_last && self.element.reference.remaining > 0 {
            Err(Fault::BadSubscript.into())
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn begin_range(&self, from: Option<u16>) -> Flow {
        if self.element.reference.remaining == 0 {
            Ok(())
        } else {
            self.element.begin_range(from)
        }
    }

    #[inline(always)]
    fn range(&mut self, (first, last): Bounds) {
        (self.first, self.last) = (first.unwrap_or(1), last.map(u32::from));
    }
}

/// The sizes that DIM is given, and the bytes that the elements need.
struct Sizes {
    sizes: Vec<u16>,
    bytes: u16,
}

impl Cursor for Sizes {
    fn index(&mut self, _: &mut Basic, size: u16, _: bool) -> Flow {
        const TOO_BIG: u16 = 0x4100;
        if size == 0 || size >= TOO_BIG {
            return Err(Fault::BadSubscript.into());
        }
        self.sizes.push(size);
        self.bytes = self.bytes.checked_mul(size).ok_or(Fault::OutOfMemory)?;
        Ok(())
    }
}

impl Basic {
    #[inline(always)]
    pub(crate) fn find_element<S: Subscripts>(
        &mut self,
        letter: Letter,
        subscripts: S,
    ) -> Outcome<u16> {
        let mut element = Element::from(match self.resumed_reference(S::MAY_CALL) {
            Some(reference) => reference,
            None => self.refer_to_array(letter)?,
        });
        let fed = subscripts.feed(self, &mut element);
        self.keep_reference_for(S::MAY_CALL, element.reference, fed)?;
        let Reference {
            size_address: first,
            offset,
            ..
        } = element.reference;
        Ok(first.wrapping_add(offset.wrapping_mul(Number::SIZE)))
    }

    /// A string variable, or the part of it or of a string array that `subscripts` choose.
    #[inline(always)]
    pub(crate) fn find_text<S: Subscripts>(
        &mut self,
        letter: Letter,
        subscripts: S,
    ) -> Outcome<Text> {
        let element = Element::from(match self.resumed_reference(S::MAY_CALL) {
            Some(reference) => reference,
            None => self.refer_to_text(letter)?,
        });
        let mut row = Row {
            element,
            first: 1,
            last: None,
        };
        let fed = subscripts.feed(self, &mut row);
        self.keep_reference_for(S::MAY_CALL, row.element.reference, fed)?;
        let Reference {
            size: length,
            size_address,
            remaining,
            offset,
            ..
        } = row.element.reference;
        if remaining > 0 {
            return Err(Fault::BadSubscript.into());
        }
        let start = size_address
            .wrapping_add(2)
            .wrapping_add(offset.wrapping_mul(length));
        let bounds = (Some(row.first), row.last.map(|last| last as u16));
        let part = Text::in_memory(start, length).slice(bounds)?;
        // With a POKEd length, the address can wrap round.
        Ok(Text::in_memory(
            part.range().start as u16,
            part.len() as u16,
        ))
    }

    #[inline(always)]
    pub(super) fn store_element(&mut self, offset: u16, value: Number) {
        let address = self.variable_address(offset);
        match self.variables.has_met_irregular() {
            true => self.write_astray(address, &value.to_bytes()),
            false => self.hw.memory.set_number(address, value),
        }
    }

    /// Stores part of an [irregular](Shape::IRREGULAR) variable, which may be anywhere in memory.
    #[cold]
    pub(super) fn write_astray(&mut self, address: u16, bytes: &[u8]) {
        for (offset, &byte) in (0..=u16::MAX).zip(bytes) {
            self.write(address.wrapping_add(offset), byte);
        }
        self.variables.forget_all();
    }

    #[inline(always)]
    fn refer_to_array(&mut self, letter: Letter) -> Outcome<Reference> {
        let array = self
            .find_block(kind::ARRAY, letter)
            .ok_or(Fault::UndefinedVariable)?;
        Ok(Reference::new(
            self,
            array.wrapping_add(HEADER),
            self.dimensions(array),
        ))
    }

    #[inline(always)]
    fn refer_to_text(&mut self, letter: Letter) -> Outcome<Reference> {
        let block = self
            .find_block(kind::TEXT, letter)
            .ok_or(Fault::UndefinedVariable)?;
        // A plain string is like an array of one row, with its length where that has its last size.
        let (size, dimensions) = match self.hw.memory.has_bits(block, kind::VARIANT) {
            true => (HEADER, self.dimensions(block).wrapping_sub(1)),
            false => (1, 0),
        };
        Ok(Reference::new(self, block.wrapping_add(size), dimensions))
    }

    /// That of the string or array at `block`.
    pub(super) fn shape_of(&self, block: u16) -> Shape {
        let (memory, offset) = (&self.hw.memory, self.variable_offset(block));
        let (first_byte, stated) = (memory.byte(block), memory.word(block.wrapping_add(1)));
        if u32::from(block) + 3 + u32::from(stated) > memory.word(E_LINE).into() {
            return Shape::IRREGULAR;
        }
        if first_byte & kind::BITS == kind::TEXT {
            return Shape::new(offset.wrapping_add(1), 1);
        }
        let (rank, sizes) = (self.dimensions(block), block.wrapping_add(HEADER));
        let size = |index: u16| memory.word(sizes.wrapping_add(2 * index));
        let element = match first_byte & kind::TEXT {
            0 => Number::SIZE,
            _ => 1,
        };
        let bytes = (0..rank.into())
            .map(size)
            .try_fold(element, u16::checked_mul);
        let length = bytes.and_then(|bytes| bytes.checked_add(1 + 2 * u16::from(rank)));
        match length == Some(stated) {
            true => Shape::new(offset.wrapping_add(HEADER), rank),
            false => Shape::IRREGULAR,
        }
    }

    #[inline(always)]
    fn dimensions(&self, array: u16) -> u8 {
        self.hw.memory.byte(array.wrapping_add(HEADER - 1))
    }

    pub(crate) fn dim_numbers(&mut self, letter: Letter, sizes: impl Subscripts) -> Flow {
        self.dimension(kind::ARRAY, letter, Number::SIZE, sizes)
    }

    pub(crate) fn dim_texts(&mut self, letter: Letter, sizes: impl Subscripts) -> Flow {
        self.dimension(kind::TEXT_ARRAY, letter, 1, sizes)
    }

    /// The old array goes before the new sizes are worked out.
    fn dimension(&mut self, kind: u8, letter: Letter, bytes: u16, sizes: impl Subscripts) -> Flow {
        if let Some(old) = self.find_block(kind, letter) {
            self.remove_block(old);
        }
        let mut shape = Sizes {
            sizes: Vec::new(),
            bytes,
        };
        sizes.feed(self, &mut shape)?;
        self.create_array(kind | letter.0, shape)
    }

    fn create_array(&mut self, first_byte: u8, Sizes { sizes, bytes }: Sizes) -> Flow {
        let total = usize::from(HEADER) + 2 * sizes.len() + usize::from(bytes);
        let total = u16::try_from(total).map_err(|_| Fault::OutOfMemory)?;
        let array = self.hw.memory.word(E_LINE).wrapping_sub(1);
        self.test_room_at(depth::ARRAY, total.into())?;
        self.make_room(array, total)?;
        self.charge_each(Cost::ByteMoved, bytes.into());
        self.hw.memory.fill(array, total, 0);
        self.hw.memory.set_byte(array, first_byte);
        self.hw.memory.set_word(array.wrapping_add(1), total - 3);
        self.hw
            .memory
            .set_byte(array.wrapping_add(HEADER - 1), sizes.len() as u8);
        for (offset, size) in (HEADER..total).step_by(2).zip(sizes) {
            self.hw.memory.set_word(array.wrapping_add(offset), size);
        }
        Ok(())
    }
}
