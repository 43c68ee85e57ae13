//! The functions that need the machine.

use super::strings::Text;
use super::{Basic, Outcome};
use crate::stand_in;
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;
use recomp81_basic::syntax::Unary;
use recomp81_basic::system::{PROGRAM, SEED};

impl Basic {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn apply(&mut self, function: Unary, operand: Number) -> Outcome<Number> {
        match function.apply(operand, self.meter()) {
            Some(result) => Ok(result?),
            None if function == Unary::Peek => self.peek(operand),
            None => self.usr(operand),
        }
    }

    #[inline]
    pub(crate) fn rnd(&mut self) -> Number {
        let (seed, value) = Number::random(self.hw.memory.word(SEED));
        self.hw.memory.set_word(SEED, seed);
        value
    }

    pub(crate) fn inkey(&mut self) -> Text {
        self.display().set_margin();
        self.hw.lower_sync_in_rom(0);
        self.hw.keyboard.count_read();
        let keys = self.host.inkey_script.take().unwrap_or_else(|| {
            let keys = self.display().keys();
            self.hw.keyboard.note_read();
            keys
        });
        stand_in::table_entry(keys).map_or(Text::in_memory(0, 0), |entry| Text::in_memory(entry, 1))
    }

    #[inline]
    pub(super) fn peek(&mut self, address: Number) -> Outcome<Number> {
        let address = address.to_word()?;
        self.host.survey.touch(&self.hw.memory, address, false);
        let address = self.hw.memory.fold(address);
        if address < PROGRAM {
            return Ok(self.peek_system_variable(address).into());
        }
        Ok(self.hw.memory.data(address).into())
    }

    #[inline]
    pub(crate) fn code(&mut self, text: Text) -> Outcome<Number> {
        Ok(text.code(&self.hw.memory).into())
    }

    #[inline]
    pub(crate) fn len(&mut self, text: Text) -> Outcome<Number> {
        Ok((text.len() as u16).into())
    }

    #[inline]
    pub(crate) fn chr(&mut self, code: Number) -> Outcome<Text> {
        self.new_text(&[code.to_byte()?])
    }

    /// The machine prints the number into the workspace, so during LPRINT it goes to the printer.
    pub(crate) fn str(&mut self, number: Number) -> Outcome<Text> {
        self.test_room_for(number)?;
        if self.is_printer_selected() {
            self.put_number(number)?;
            return self.new_text(&[]);
        }
        let codes = number.printed(self.meter())?;
        self.charge_each(Cost::StrCharacter, codes.len());
        self.want_leading_space(true);
        self.new_text(&codes)
    }
}
