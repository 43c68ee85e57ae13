//! The functions that need the machine.

use super::strings::Text;
use crate::dispatch::Outcome;
use crate::machine::Zx81;
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;
use recomp81_basic::syntax::Unary;
use recomp81_basic::system::{LAST_K, PROGRAM, SEED};

impl Zx81 {
    #[inline(always)]
    pub(crate) fn apply(&mut self, function: Unary, operand: Number) -> Outcome<Number> {
        match function.apply(operand, &mut self.meter) {
            Some(result) => Ok(result?),
            None if function == Unary::Peek => self.peek(operand),
            None => self.usr(operand),
        }
    }

    #[inline]
    pub(crate) fn rnd(&mut self) -> Number {
        let (seed, value) = Number::random(self.memory.word(SEED));
        self.memory.set_word(SEED, seed);
        value
    }

    pub(crate) fn inkey(&mut self) -> Text {
        let keys = self.keyboard.scripted().unwrap_or_else(|| {
            let keys = self.keys();
            self.keyboard.was_read = true;
            keys
        });
        keys.table_entry()
            .map_or(Text::in_memory(0, 0), |entry| Text::in_memory(entry, 1))
    }

    #[inline]
    fn peek(&mut self, address: Number) -> Outcome<Number> {
        let address = address.to_word()?;
        if self.survey.is_some() {
            self.survey_touch(address, false);
        }
        let address = self.memory.fold(address);
        if address < PROGRAM {
            self.catch_up_with_frames();
            self.keyboard.was_read |= address.wrapping_sub(LAST_K) < 2;
        }
        Ok(self.memory.data(address).into())
    }

    #[inline]
    pub(crate) fn code(&mut self, text: Text) -> Outcome<Number> {
        Ok(self.codes(text).first().copied().unwrap_or(0).into())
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
        if self.is_printer_selected() {
            self.put_number(number)?;
            return self.new_text(&[]);
        }
        let codes = number.printed(&mut self.meter)?;
        self.meter.charge_each(Cost::StrCharacter, codes.len());
        self.want_leading_space(true);
        self.new_text(&codes)
    }
}
