//! The functions that need the machine.

use super::interpreter::InSource;
use super::strings::Text;
use crate::dispatch::Outcome;
use crate::expression::Expression;
use crate::machine::Zx81;
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Cause, Numeric, Parsed, Unary};
use recomp81_basic::system::{LAST_K, PROGRAM, SEED};
use std::rc::Rc;

/// How deep the expressions of VALs inside one another may be in all. It bounds the host's stack.
const DEEPEST_VAL: usize = 400;
const READINGS_KEPT: usize = 64;

/// The strings that VAL has lately parsed.
pub(crate) struct Readings {
    recent: [Option<Rc<Reading>>; READINGS_KEPT],
    depth: usize,
}

struct Reading {
    codes: Vec<u8>,
    parsed: Parsed<Numeric>,
}

impl Default for Readings {
    fn default() -> Self {
        Self {
            recent: [const { None }; READINGS_KEPT],
            depth: 0,
        }
    }
}

impl Readings {
    /// Whether text that is no part of the running line is being evaluated.
    pub fn is_evaluating(&self) -> bool {
        self.depth > 0
    }

    fn of(&mut self, codes: &[u8]) -> Rc<Reading> {
        let hash = codes.iter().fold(0usize, |hash, &code| {
            hash.wrapping_mul(11).wrapping_add(code.into())
        });
        let slot = &mut self.recent[hash % READINGS_KEPT];
        slot.take_if(|reading| reading.codes != codes);
        let parse = || {
            Rc::new(Reading {
                codes: codes.to_vec(),
                parsed: syntax::typed_number(codes),
            })
        };
        Rc::clone(slot.get_or_insert_with(parse))
    }
}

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

    pub(crate) fn val(&mut self, text: Text) -> Outcome<Number> {
        let reading = self.readings.of(&self.memory.bytes[text.range()]);
        let copy = self.reserve(text.len() + 1)?;
        self.copy_text(text, copy.range().start);
        self.charge_for_typed(&reading.parsed);
        match reading.parsed.error.as_ref().map(|error| error.cause) {
            None => {}
            Some(Cause::NumberTooBig) => return Err(Fault::Overflow.into()),
            Some(Cause::TooDeep) => return Err(Fault::OutOfMemory.into()),
            Some(_) => return Err(Fault::Nonsense.into()),
        }
        self.evaluate_typed(&reading.parsed, copy)
    }

    pub(crate) fn evaluate_typed<T, V>(&mut self, parsed: &Parsed<T>, codes: Text) -> Outcome<V>
    where
        for<'a> InSource<'a, T>: Expression<Value = V>,
    {
        self.aside(parsed.depth, |zx| {
            InSource::new(parsed, &parsed.tree, codes).evaluate(zx)
        })
    }

    /// Does `work` on text that is no part of the running line, and whose tree has this `depth`.
    pub(crate) fn aside<V>(
        &mut self,
        depth: usize,
        work: impl FnOnce(&mut Self) -> Outcome<V>,
    ) -> Outcome<V> {
        let outer = self.readings.depth;
        if outer + depth > DEEPEST_VAL {
            return Err(Fault::OutOfMemory.into());
        }
        self.readings.depth += depth;
        let value = work(self);
        self.readings.depth = outer;
        value
    }

    /// The machine reads typed text twice: to check it and convert its numbers, and to evaluate it.
    pub(super) fn charge_for_typed<T>(&mut self, parsed: &Parsed<T>) {
        self.meter.work += parsed.cost + parsed.conversion_cost;
        self.meter
            .charge_each(Cost::CheckedCharacter, parsed.extent);
        self.meter
            .charge_each(Cost::CheckedLiteral, parsed.literals.len());
    }
}
