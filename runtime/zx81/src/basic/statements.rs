//! The statements that neither jump, print nor ask.

use super::{Destination, TextTarget};
use crate::dispatch::{Flow, Stop};
use crate::expression::{Dimensioned, Expression, Numeric, Place, Subscripts, Textual, both};
use crate::machine::Zx81;
use recomp81_basic::number::Number;
use recomp81_basic::system::{FRAMES, PROGRAM, RAM, RAMTOP, SEED};

impl Zx81 {
    /// LET.
    #[inline(always)]
    pub fn set<P: Place>(&mut self, place: P, value: impl Expression<Value = P::Value>) -> Flow {
        place.assign(self, value)
    }

    /// The element is given by its offset from VARS, since machine code may move the variables.
    #[inline(always)]
    pub(crate) fn assign_element<V: Numeric>(&mut self, offset: u16, value: V) -> Flow {
        let value = value.evaluate(self);
        if V::MAY_CALL && matches!(value, Err(Stop::Call)) {
            self.keep_destination(Destination::Element(offset));
        }
        self.memory
            .set_number(self.variable_address(offset), value?);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn assign_text<V: Textual>(&mut self, target: TextTarget, value: V) -> Flow {
        let value = value.evaluate(self);
        if V::MAY_CALL && matches!(value, Err(Stop::Call)) {
            self.keep_destination(Destination::Text(target));
        }
        self.store_text(target, value?)
    }

    pub fn dim(&mut self, array: impl Dimensioned, sizes: impl Subscripts) -> Flow {
        array.dimension(self, sizes)
    }

    pub fn clear(&mut self) -> Flow {
        self.clear_variables();
        Ok(())
    }

    #[inline(always)]
    pub fn poke(&mut self, address: impl Numeric, value: impl Numeric) -> Flow {
        let (address, value) = both(self, address, value)?;
        self.poke_values(address, value)
    }

    fn poke_values(&mut self, address: Number, value: Number) -> Flow {
        let (value, address) = (value.to_poked_byte()?, address.to_word()?);
        if self.survey.is_some() {
            self.survey_touch(address, true);
        }
        if !(RAM..PROGRAM).contains(&self.memory.fold(address)) {
            self.write(address, value);
            return Ok(());
        }
        self.catch_up_with_frames();
        self.write(address, value);
        // A system variable can ask for a report, or for any line to be next.
        Err(Stop::Yield)
    }

    /// RAND, where 0 stands for no number.
    pub fn rand(&mut self, seed: impl Numeric) -> Flow {
        let given = seed.evaluate(self)?.to_word()?;
        self.catch_up_with_frames();
        let seed = if given == 0 {
            self.seed.unwrap_or(self.memory.word(FRAMES))
        } else {
            given
        };
        self.memory.set_word(SEED, seed);
        Ok(())
    }

    pub fn pause(&mut self, frames: impl Numeric) -> Flow {
        let frames = frames.evaluate(self)?.to_word()?;
        self.begin_pause(frames);
        Err(Stop::Yield)
    }

    pub fn fast(&mut self) -> Flow {
        self.choose_slow(false);
        Ok(())
    }

    pub fn slow(&mut self) -> Flow {
        self.choose_slow(true);
        Ok(())
    }

    /// NEW.
    pub fn erase(&mut self) -> Flow {
        self.reset(self.memory.word(RAMTOP).min(self.memory.top()));
        self.choose_slow(true);
        self.clear_screen()?;
        Err(Stop::Yield)
    }
}
