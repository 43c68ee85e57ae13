//! String values and assignment to strings.

use super::program::COMMAND_LINE;
use super::room::depth;
use super::scratch::COMMAND;
use super::variables::{Letter, kind};
use super::{Basic, Flow, Outcome};
use recomp81_basic::code::{self, SPACE};
use recomp81_basic::cost::Cost;
use recomp81_basic::notation;
use recomp81_basic::number::Relation;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::room::{SHALLOWEST, peak};
use recomp81_basic::syntax::{Line, Parsed};
use recomp81_basic::tape::LINE_HEADER;
use std::cmp::Ordering;
use std::ops::Range;

/// A string value: a run of bytes in memory, or in the scratch space beyond it.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    start: u32,
    length: u16,
}

/// The first and last character of a slice, where they are given.
pub type Bounds = (Option<u16>, Option<u16>);

impl Text {
    #[inline(always)]
    pub(crate) fn in_memory(address: u16, length: u16) -> Self {
        Self {
            start: address.into(),
            length,
        }
    }

    #[inline(always)]
    pub(super) fn in_cells(start: usize, length: u16) -> Self {
        let start = start as u32;
        Self { start, length }
    }

    /// The codes that the line at `address` was `parsed` from.
    #[inline(always)]
    pub(crate) fn of_line(address: u16, parsed: &Parsed<Line>) -> Self {
        let start = match address {
            COMMAND_LINE => COMMAND,
            _ => usize::from(address) + LINE_HEADER,
        };
        Self {
            start: (start - parsed.span.start) as u32,
            length: parsed.extent as u16,
        }
    }

    #[inline(always)]
    pub(crate) fn address(self) -> Option<u16> {
        self.start.try_into().ok()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.length.into()
    }

    #[inline(always)]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }

    #[inline(always)]
    pub(crate) fn part(self, offsets: Range<usize>) -> Self {
        Self {
            start: self.start + offsets.start as u32,
            length: offsets.len() as u16,
        }
    }

    /// A slice that ends before it starts is empty, even if both ends are out of range.
    #[inline(always)]
    pub(crate) fn slice(self, (first, last): Bounds) -> Outcome<Self> {
        let (first, last) = (first.unwrap_or(1), last.unwrap_or(self.length));
        if last < first {
            Ok(self.part(0..0))
        } else if first == 0 || last > self.length {
            Err(Fault::BadSubscript.into())
        } else {
            Ok(self.part(usize::from(first - 1)..last.into()))
        }
    }
}

/// What an assignment to a string changes. Places are offsets from VARS.
#[derive(Clone, Copy, Debug)]
pub enum TextTarget {
    /// A plain string, which is made anew and so changes its length and its place.
    Whole { letter: Letter, old: Option<u16> },
    /// Characters that keep their number.
    Part { offset: u16, length: u16 },
}

impl Basic {
    #[inline(always)]
    pub(crate) fn codes(&self, text: Text) -> &[u8] {
        &self.hw.memory[text.range()]
    }

    #[inline]
    pub(super) fn new_text(&mut self, codes: &[u8]) -> Outcome<Text> {
        let text = self.reserve(depth::ANY, codes.len())?;
        self.hw.memory[text.range()].copy_from_slice(codes);
        Ok(text)
    }

    /// A copy that takes no room on the real machine.
    pub(super) fn scratch_text(&mut self, codes: &[u8]) -> Outcome<Text> {
        let text = self.allocate(codes.len())?;
        self.hw.memory[text.range()].copy_from_slice(codes);
        Ok(text)
    }

    pub(crate) fn copy_to_scratch(&mut self, text: Text) -> Outcome<Text> {
        let copy = self.allocate(text.len())?;
        self.hw.memory[..].copy_within(text.range(), copy.range().start);
        Ok(copy)
    }

    /// A literal of translated code, which is written in the notation of listings.
    #[inline(always)]
    pub(crate) fn literal(&mut self, written: &str) -> Outcome<Text> {
        // The compiler settles this, and a single character is what loops compare with.
        if let &[ascii] = written.as_bytes()
            && let Some(code) = code::from_char(ascii.into())
        {
            let text = self.allocate(1)?;
            self.hw.memory[text.range().start] = code;
            return Ok(text);
        }
        self.long_literal(written)
    }

    fn long_literal(&mut self, mut written: &str) -> Outcome<Text> {
        // No character takes fewer bytes to write than to store.
        let room = self.allocate(written.len())?;
        let mut length = 0;
        while let Some((code, rest)) = notation::split_character(written) {
            self.hw.memory[room.range().start + length] = code;
            (written, length) = (rest, length + 1);
        }
        Ok(room.part(0..length))
    }

    #[inline(always)]
    pub(super) fn copy_text(&mut self, text: Text, to: usize) {
        self.charge_each(Cost::ByteMoved, text.len());
        match text.length {
            1 => self.hw.memory[to] = self.hw.memory[text.range().start],
            _ => self.hw.memory[..].copy_within(text.range(), to),
        }
    }

    pub(crate) fn join(&mut self, left: Text, right: Text) -> Outcome<Text> {
        let joined = self.reserve(SHALLOWEST + peak::JOIN, left.len() + right.len())?;
        self.copy_text(left, joined.range().start);
        self.copy_text(right, joined.range().start + left.len());
        Ok(joined)
    }

    #[inline(always)]
    pub(crate) fn compare_texts(&mut self, left: Text, relation: Relation, right: Text) -> bool {
        if left.length != 1 || right.length != 1 {
            return relation.holds(self.order_of_texts(left, right));
        }
        let order = self.first_code(left).cmp(&self.first_code(right));
        self.charge_each(Cost::ByteCompared, order.is_eq().into());
        relation.holds(order)
    }

    #[inline(always)]
    fn first_code(&self, text: Text) -> u8 {
        self.hw.memory[text.range().start]
    }

    #[inline(never)]
    fn order_of_texts(&mut self, left: Text, right: Text) -> Ordering {
        let (left, right) = (self.codes(left), self.codes(right));
        let common = left
            .iter()
            .zip(right)
            .take_while(|(left, right)| left == right)
            .count();
        let order = left.get(common).cmp(&right.get(common));
        self.charge_each(Cost::ByteCompared, common);
        order
    }

    /// The target of an assignment to a string variable with no subscripts.
    #[inline]
    pub(crate) fn whole_text_target(&mut self, letter: Letter) -> Outcome<TextTarget> {
        let unsearched = *self.meter();
        let old = self.find_block(kind::TEXT, letter);
        if old.is_some_and(|block| self.hw.memory.has_bits(block, kind::VARIANT)) {
            // The array is about to be found again, and the machine searches only once.
            *self.meter() = unsearched;
            let row = self.find_text(letter, ())?;
            return Ok(self.part_target(row));
        }
        Ok(TextTarget::Whole {
            letter,
            old: old.map(|block| self.variable_offset(block)),
        })
    }

    #[inline(always)]
    pub(crate) fn part_target(&self, part: Text) -> TextTarget {
        TextTarget::Part {
            offset: self.variable_offset(part.start as u16),
            length: part.length,
        }
    }

    #[inline(always)]
    pub(crate) fn store_text(&mut self, target: TextTarget, value: Text) -> Flow {
        match target {
            TextTarget::Whole { letter, old } => self.replace_text(letter, old, value),
            TextTarget::Part { offset, length } => self.overwrite_text(offset, length, value),
        }
    }

    fn replace_text(&mut self, letter: Letter, old: Option<u16>, value: Text) -> Flow {
        const HEADER: u16 = 3;
        self.charge(Cost::TextAssignment);
        let depth = old.map_or(depth::NEW_TEXT, |_| depth::REPLACED_TEXT);
        let new = self.append_variable(depth, u32::from(value.length) + u32::from(HEADER))?;
        self.copy_text(value, new.wrapping_add(HEADER).into());
        // The machine builds the variable in the workspace, and then moves it down.
        self.charge_each(Cost::ByteMoved, value.len());
        self.hw.memory.set_byte(new, kind::TEXT | letter.0);
        self.hw.memory.set_word(new.wrapping_add(1), value.length);
        if let Some(old) = old {
            self.remove_block(self.variable_address(old));
        }
        Ok(())
    }

    /// Cuts `value` short or pads it with spaces.
    #[inline(always)]
    fn overwrite_text(&mut self, offset: u16, length: u16, value: Text) -> Flow {
        if length != 1 || value.length != 1 {
            return self.overwrite_long_text(offset, length, value);
        }
        self.begin_overwriting(1)?;
        self.copy_text(value.part(0..1), self.variable_address(offset).into());
        Ok(())
    }

    #[inline(always)]
    fn begin_overwriting(&mut self, length: u16) -> Flow {
        self.test_room_at(depth::PART_OF_TEXT, length.into())?;
        self.charge(Cost::SliceAssignment);
        self.charge_each(Cost::ByteMoved, 2 * usize::from(length));
        Ok(())
    }

    #[inline(never)]
    fn overwrite_long_text(&mut self, offset: u16, length: u16, value: Text) -> Flow {
        if length == 0 {
            return Ok(());
        }
        self.begin_overwriting(length)?;
        let (address, kept) = (self.variable_address(offset), value.length.min(length));
        self.copy_text(value.part(0..kept.into()), address.into());
        if kept < length {
            self.hw
                .memory
                .fill(address.wrapping_add(kept), length - kept, SPACE);
        }
        Ok(())
    }
}
