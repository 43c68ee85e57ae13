//! The statements that neither jump, print nor ask.

use super::expression::{Dimensioned, Expression, Numeric, Place, Subscripts, Textual, both};
use super::{Basic, Destination, Flow, Stop, TextTarget};
use recomp81_basic::number::Number;
use recomp81_basic::system::{FRAMES, PROGRAM, RAM, RAMTOP, SEED};

impl Basic {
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
        self.store_element(offset, value?);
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
        self.host.survey.touch(&self.hw.memory, address, true);
        if !(RAM..PROGRAM).contains(&self.hw.memory.fold(address)) {
            self.write(address, value);
            return Ok(());
        }
        self.display().catch_up();
        self.write(address, value);
        Err(Stop::Poked)
    }

    /// RAND, where 0 stands for no number.
    pub fn rand(&mut self, seed: impl Numeric) -> Flow {
        let given = seed.evaluate(self)?.to_word()?;
        self.display().catch_up();
        let seed = if given == 0 {
            self.host.seed.unwrap_or(self.hw.memory.word(FRAMES))
        } else {
            given
        };
        self.hw.memory.set_word(SEED, seed);
        Ok(())
    }

    pub fn pause(&mut self, frames: impl Numeric) -> Flow {
        let frames = frames.evaluate(self)?.to_word()?;
        Err(self.begin_pause(frames))
    }

    pub fn fast(&mut self) -> Flow {
        self.display().choose_slow(false);
        Ok(())
    }

    pub fn slow(&mut self) -> Flow {
        self.display().choose_slow(true);
        Ok(())
    }

    /// NEW.
    pub fn erase(&mut self) -> Flow {
        self.reset(self.hw.memory.word(RAMTOP).min(self.hw.memory.top()));
        self.display().choose_slow(true);
        self.clear_screen()?;
        Err(Stop::Replaced)
    }
}
