//! The calculator, which runs literals on the stack at STKEND with BASIC's own arithmetic.

use super::literals::{COMPARISONS, FIRST_COMPARISON, Literal, When, landing, unpack};
use super::numbers;
use crate::addresses::{RE_ENTRY, STACK_BC};
use crate::basic::{Basic, Flow, Outcome, Stop, Text};
use crate::status::Obstacle;
use recomp81_basic::number::Number;
use recomp81_basic::syntax::{Measure, Unary};
use recomp81_basic::system::{BERG, MEM, STKEND};
use recomp81_sinclair::System;
use recomp81_z80::Pair::{AF, BC, DE, HL};
use recomp81_z80::Register::B;

/// The entry that runs the literals whose address is on the machine stack.
const RESUME: u16 = 0x19A4;

pub(super) fn start(zx: &mut Basic) -> Flow {
    zx.hw.memory.set_byte(BERG, zx.hw.cpu.get(B));
    resume(zx)
}

pub(super) fn resume(zx: &mut Basic) -> Flow {
    let next = zx.hw.pop();
    Calculator { zx, next }.run()
}

/// Goes on after a literal for VAL whose string has called machine code.
pub(crate) fn finish_val(zx: &mut Basic, value: Number) -> Flow {
    zx.hw.cpu.set_pc(RESUME);
    zx.push_number(value)
}

/// Runs the literals at HL', on a stack that ends at DE. The caller's HL' is on the machine stack.
pub(super) fn re_enter(zx: &mut Basic) -> Flow {
    zx.hw.memory.set_word(STKEND, zx.hw.cpu.pair(DE));
    let next = restore_shadow(zx);
    Calculator { zx, next }.run()
}

/// Drops the return to RE-ENTRY, and goes on with Z80 code at HL'.
pub(super) fn leave(zx: &mut Basic) -> Flow {
    let dropped = zx.hw.pop();
    zx.hw.cpu.set_pair(AF, dropped);
    let next = restore_shadow(zx);
    zx.hw.cpu.set_pc(next);
    Ok(())
}

fn restore_shadow(zx: &mut Basic) -> u16 {
    let saved = zx.hw.pop();
    std::mem::replace(&mut zx.hw.cpu.shadows[HL as usize], saved)
}

/// Does a literal's operation to the numbers at HL and DE, and leaves the result at HL.
pub(super) fn in_place<const BYTE: u8>(zx: &mut Basic) -> Flow {
    let Some(Literal::Binary(operator)) = Literal::decode(BYTE) else {
        return Ok(());
    };
    let places = [HL, DE].map(|pair| zx.hw.cpu.pair(pair));
    let [left, right] = places.map(|place| Number::from_bytes(zx.read_entry(place)));
    let result = operator.apply(left, right, zx.meter())?;
    zx.write_entry(places[0], result.to_bytes());
    zx.hw.cpu.set_pair(DE, places[0].wrapping_add(Number::SIZE));
    Ok(())
}

/// Does one literal's work on the stack.
pub(super) fn alone<const BYTE: u8>(zx: &mut Basic) -> Flow {
    let literal = Literal::decode(BYTE).unwrap_or(Literal::End);
    zx.hw.clock.spend(literal.time());
    Calculator { zx, next: 0 }.perform(literal)?;
    numbers::point_at_top(zx);
    Ok(())
}

struct Calculator<'a> {
    zx: &'a mut Basic,
    /// The address of the next literal.
    next: u16,
}

impl Calculator<'_> {
    fn run(&mut self) -> Flow {
        loop {
            let literal = self.fetch_literal()?;
            self.zx.hw.clock.spend(literal.time());
            match literal {
                Literal::End => break self.end(),
                Literal::Unary(Unary::Usr) => break self.call_machine_code()?,
                _ => match self.perform(literal) {
                    Err(Stop::Call) => {
                        self.zx.push(self.next);
                        return Err(Stop::Call);
                    }
                    flow => flow?,
                },
            }
            // Pushed in any case, so that the bytes below SP do not show where the host has stopped.
            self.zx.push(self.next);
            if self.zx.hw.clock.is_due() {
                break self.zx.hw.cpu.set_pc(RESUME);
            }
            self.zx.hw.pop();
        }
        Ok(())
    }

    fn fetch(&mut self) -> u8 {
        let byte = self.zx.hw.read(self.next);
        self.next = self.next.wrapping_add(1);
        byte
    }

    fn fetch_literal(&mut self) -> Outcome<Literal> {
        let address = self.next;
        let mut byte = self.fetch();
        if Literal::decode(byte) == Some(Literal::Indirect) {
            byte = self.zx.hw.memory.byte(BERG);
        }
        Literal::decode(byte).ok_or_else(|| self.zx.halt(Obstacle::NoLiteral { address, byte }))
    }

    fn end(&mut self) {
        let zx = &mut *self.zx;
        numbers::point_at_top(zx);
        zx.hw.cpu.set_pair(BC, zx.hw.memory.word(STKEND + 1));
        zx.hw.cpu.set_pair(AF, RE_ENTRY);
        zx.hw.cpu.set_pc(self.next);
    }

    /// The code returns through STACK-BC to the next literal.
    fn call_machine_code(&mut self) -> Flow {
        numbers::pop_address(self.zx)?;
        for address in [self.next, RESUME, STACK_BC] {
            self.zx.push(address);
        }
        self.zx.hw.cpu.set_pc(self.zx.hw.cpu.pair(BC));
        Ok(())
    }

    fn perform(&mut self, literal: Literal) -> Flow {
        let zx = &mut *self.zx;
        match literal {
            Literal::Jump(when) => self.jump(when),
            // One that names itself is done again, for ever.
            Literal::End | Literal::Indirect => self.next = self.next.wrapping_sub(1),
            Literal::Delete => _ = zx.pop_entry(),
            Literal::Exchange => {
                let (top, below) = (zx.pop_entry(), zx.pop_entry());
                zx.push_entry(top)?;
                zx.push_entry(below)?;
            }
            Literal::Duplicate => zx.push_entry(zx.top_entry())?,
            Literal::Constant(index) => zx.push_number(Literal::CONSTANTS[usize::from(index)])?,
            Literal::Data => {
                let value = unpack(|| self.fetch());
                self.zx.push_entry(value)?;
            }
            Literal::Store(index) => zx.write_entry(memory(zx, index), zx.top_entry()),
            Literal::Recall(index) => zx.push_entry(zx.read_entry(memory(zx, index)))?,
            Literal::Unary(function) => self.map(|zx, number| zx.apply(function, number))?,
            Literal::IsNegative => self.map(|_, number| Ok(number.is_negative().into()))?,
            Literal::IsPositive => self.map(|_, number| Ok(number.is_positive().into()))?,
            Literal::Truncate => self.map(|_, number| Ok(number.truncated()))?,
            Literal::ReduceAngle => self.map(|zx, angle| {
                let (angle, is_mirrored) = angle.right_angles(zx.meter())?;
                zx.write_entry(memory(zx, 0), Number::from(is_mirrored).to_bytes());
                Ok(angle)
            })?,
            Literal::Series(terms) => {
                let unpacked = (0..terms).map(|_| Number::from_bytes(unpack(|| self.fetch())));
                let terms = Vec::from_iter(unpacked).into_iter();
                self.map(|zx, number| Ok(number.chebyshev(terms, zx.meter())?))?;
            }
            Literal::Binary(operator) => {
                let right = zx.pop_number();
                self.map(|zx, left| Ok(operator.apply(left, right, zx.meter())?))?;
            }
            Literal::ScaleByTens => {
                let power = zx.pop_number();
                self.map(|zx, number| Ok(number.scaled(power, zx.meter())?))?;
            }
            Literal::Modulo => {
                let (divisor, dividend) = (zx.pop_number(), zx.pop_number());
                let (remainder, quotient) = dividend.modulo(divisor, zx.meter())?;
                zx.write_entry(memory(zx, 0), quotient.to_bytes());
                zx.push_number(remainder)?;
                zx.push_number(quotient)?;
            }
            Literal::Compare => compare(zx)?,
            Literal::Measure(measure) => {
                let text = zx.pop_text();
                let number = match measure {
                    Measure::Code => zx.code(text),
                    Measure::Len => zx.len(text),
                    Measure::Val => zx.val(text),
                }?;
                zx.push_number(number)?;
            }
            Literal::TextAnd => {
                if zx.pop_number().is_zero() {
                    let emptied = zx.pop_text().part(0..0);
                    zx.push_text(emptied)?;
                }
            }
            Literal::Join => {
                let (right, left) = (zx.pop_text(), zx.pop_text());
                let joined = zx.join(left, right)?;
                zx.push_text(joined)?;
            }
            Literal::Str => self.map_to_text(Basic::str)?,
            Literal::Chr => self.map_to_text(Basic::chr)?,
        }
        Ok(())
    }

    fn map(&mut self, function: impl FnOnce(&mut Basic, Number) -> Outcome<Number>) -> Flow {
        let operand = self.zx.pop_number();
        let result = function(self.zx, operand)?;
        self.zx.push_number(result)
    }

    fn map_to_text(&mut self, function: fn(&mut Basic, Number) -> Outcome<Text>) -> Flow {
        let operand = self.zx.pop_number();
        let result = function(self.zx, operand)?;
        self.zx.push_text(result)
    }

    fn jump(&mut self, when: When) {
        let is_taken = match when {
            When::Always => true,
            When::True => !self.zx.pop_number().is_zero(),
            When::Counting => {
                let count = self.zx.hw.memory.byte(BERG).wrapping_sub(1);
                self.zx.hw.memory.set_byte(BERG, count);
                count != 0
            }
        };
        let (address, offset) = (self.next, self.fetch());
        if is_taken {
            self.next = landing(address, offset);
        }
    }
}

/// The address of one of the calculator's memories.
fn memory(zx: &Basic, index: u8) -> u16 {
    let offset = u16::from(index) * Number::SIZE;
    zx.hw.memory.word(MEM).wrapping_add(offset)
}

/// The twelve comparisons are one routine, which goes by BERG and not by its literal.
fn compare(zx: &mut Basic) -> Flow {
    let index = usize::from(zx.hw.memory.byte(BERG).wrapping_sub(FIRST_COMPARISON));
    let (relation, of_texts) = (COMPARISONS[index % 8], index & 8 != 0);
    let holds = if of_texts {
        let (right, left) = (zx.pop_text(), zx.pop_text());
        zx.compare_texts(left, relation, right)
    } else {
        let (right, left) = (zx.pop_number(), zx.pop_number());
        left.is(relation, right, zx.meter())?
    };
    zx.push_number(holds.into())
}
