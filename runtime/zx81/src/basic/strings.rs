//! Making strings, and assigning to them.

mod text;

pub use text::{Bounds, Text};

use super::room::depth;
use super::variables::{Letter, kind};
use super::{Basic, Flow, Outcome};
use recomp81_basic::code::SPACE;
use recomp81_basic::cost::{Charge, Cost, Meter};
use recomp81_basic::number::Relation;
use recomp81_basic::syntax::room::{SHALLOWEST, peak};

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
        // No character takes fewer bytes to write than to store.
        let room = self.allocate(written.len())?;
        Ok(room.holding_literal(written, &mut self.hw.memory))
    }

    #[inline(always)]
    pub(super) fn copy_text(&mut self, text: Text, to: usize) {
        self.charge_each(Cost::ByteMoved, text.len());
        text.copy_to(to, &mut self.hw.memory);
    }

    pub(crate) fn join(&mut self, left: Text, right: Text) -> Outcome<Text> {
        let joined = self.reserve(SHALLOWEST + peak::JOIN, left.len() + right.len())?;
        self.copy_text(left, joined.range().start);
        self.copy_text(right, joined.range().start + left.len());
        Ok(joined)
    }

    #[inline(always)]
    pub(crate) fn compare_texts(&mut self, left: Text, relation: Relation, right: Text) -> bool {
        let (order, cost) = left.compare(right, &self.hw.memory);
        self.hw.clock.spend(cost);
        relation.holds(order)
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

    #[inline]
    fn overwrite_text(&mut self, offset: u16, length: u16, value: Text) -> Flow {
        if length == 0 {
            return Ok(());
        }
        self.test_room_at(depth::PART_OF_TEXT, length.into())?;
        let address = self.variable_address(offset);
        if self.variables.has_met_irregular() {
            let mut bytes = self.hw.memory[value.range()].to_vec();
            bytes.resize(length.into(), SPACE);
            self.charge_overwrite(length, value);
            self.write_astray(address, &bytes);
        } else {
            self.overwrite(address, length, value);
        }
        Ok(())
    }

    /// Cuts `value` short or pads it with spaces, to fill `length` characters, of which there are some.
    #[inline(always)]
    pub(super) fn overwrite(&mut self, address: u16, length: u16, value: Text) {
        self.charge_overwrite(length, value);
        let (kept, memory) = (value.length.min(length), &mut self.hw.memory);
        value.part(0..kept.into()).copy_to(address.into(), memory);
        if kept < length {
            memory.fill(address.wrapping_add(kept), length - kept, SPACE);
        }
    }

    #[inline(always)]
    fn charge_overwrite(&mut self, length: u16, value: Text) {
        let (kept, mut meter) = (value.length.min(length), Meter::default());
        meter.charge(Cost::SliceAssignment);
        meter.charge_each(Cost::ByteMoved, 2 * usize::from(length) + usize::from(kept));
        self.hw.clock.spend(meter);
    }
}
