//! The calculator stack. Machine code finds BASIC's waiting operands there, and leaves its result.

use super::{Basic, Flow, Outcome, Text};
use recomp81_basic::number::Number;
use recomp81_basic::system::{E_LINE, STKBOT, STKEND};

impl Basic {
    pub(crate) fn read_entry(&self, address: u16) -> [u8; 5] {
        [0, 1, 2, 3, 4].map(|offset| self.hw.read(address.wrapping_add(offset)))
    }

    pub(crate) fn write_entry(&mut self, address: u16, entry: [u8; 5]) {
        for (offset, byte) in (0..).zip(entry) {
            self.write(address.wrapping_add(offset), byte);
        }
    }

    pub(crate) fn top_entry(&self) -> [u8; 5] {
        self.read_entry(self.hw.memory.word(STKEND).wrapping_sub(Number::SIZE))
    }

    pub(crate) fn push_entry(&mut self, entry: [u8; 5]) -> Flow {
        self.test_room(Number::SIZE.into())?;
        let end = self.hw.memory.word(STKEND);
        self.hw
            .memory
            .set_word(STKEND, end.wrapping_add(Number::SIZE));
        self.write_entry(end, entry);
        Ok(())
    }

    pub(crate) fn pop_entry(&mut self) -> [u8; 5] {
        let top = self.hw.memory.word(STKEND).wrapping_sub(Number::SIZE);
        self.hw.memory.set_word(STKEND, top);
        self.read_entry(top)
    }

    pub(crate) fn push_number(&mut self, number: Number) -> Flow {
        self.push_entry(number.to_bytes())
    }

    pub(crate) fn pop_number(&mut self) -> Number {
        Number::from_bytes(self.pop_entry())
    }

    /// An entry holds a string's address, so one in scratch space first moves into the workspace.
    /// That takes no time: the real machine has it in memory already.
    pub(crate) fn push_text(&mut self, text: Text) -> Flow {
        let length = text.len() as u16;
        let address = match text.address() {
            Some(address) => address,
            None => {
                let meter = *self.meter();
                self.scratch
                    .set_reserved(self.scratch.reserved().saturating_sub(length));
                let address = self.grow_workspace(length)?;
                *self.meter() = meter;
                self.hw.memory[..].copy_within(text.range(), address.into());
                address
            }
        };
        let ([a, b], [c, d]) = (address.to_le_bytes(), length.to_le_bytes());
        self.push_entry([0, a, b, c, d])
    }

    pub(crate) fn pop_text(&mut self) -> Text {
        let [_, a, b, c, d] = self.pop_entry();
        Text::in_memory(u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]))
    }

    /// The same for a string that must outlast the workspace.
    pub(crate) fn pop_lasting_text(&mut self) -> Text {
        let text = self.pop_text();
        let is_temporary = text.address() >= Some(self.hw.memory.word(E_LINE));
        let copy = is_temporary.then(|| self.copy_to_scratch(text).ok());
        copy.flatten().unwrap_or(text)
    }

    /// Opens `length` bytes at the end of the workspace, and gives their address.
    pub(crate) fn grow_workspace(&mut self, length: u16) -> Outcome<u16> {
        let (start, end) = (self.hw.memory.word(E_LINE), self.hw.memory.word(STKBOT));
        self.make_room(end.wrapping_sub(1), length)?;
        self.hw.memory.set_word(E_LINE, start);
        Ok(end)
    }

    pub(crate) fn clear_calculator(&mut self) {
        self.set_end_of_variables(self.hw.memory.word(E_LINE));
    }
}
