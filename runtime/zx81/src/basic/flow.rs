//! The statements that choose the next line.

use super::expression::{Condition, Expr, Numeric, both};
use super::stack::STACK_BOTTOM;
use super::variables::Numbers;
use super::variables::{Jump, LOOP_EXTRAS, Name, kind};
use super::{Basic, Flow, Outcome, Region, Runner, Stop};
use recomp81_basic::code::{self, SPACE};
use recomp81_basic::cost::{Cost, Meter};
use recomp81_basic::number::{Number, Relation};
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::room::peak;
use recomp81_basic::system::{NXTLIN, OLDPPC, PPC};
use recomp81_basic::tape::LINE_HEADER;

/// Beyond this many subroutines inside one another, the dispatcher takes over from the host's stack.
const DEEPEST_CALL: u8 = 32;
pub(super) const ROOM_FOR_GOSUB: u16 = 6;
const FIRST_BAD_LINE_NUMBER: u16 = 0xF000;

/// A GOSUB that has made its jump.
#[derive(Clone, Copy)]
pub(super) struct EnteredGosub {
    pub line: u16,
    /// The address of the line to come back to.
    pub following: u16,
}

impl Basic {
    /// IF, up to its last THEN.
    #[inline(always)]
    pub fn test(&mut self, condition: impl Condition) -> Outcome<bool> {
        condition.holds(self)
    }

    /// Makes `line` the next to run.
    #[inline(always)]
    pub fn goto_computed(&mut self, line: impl Numeric) -> Flow {
        let line = line.evaluate(self)?.to_word()?;
        self.jump(line)
    }

    #[inline(always)]
    pub(crate) fn jump(&mut self, line: u16) -> Flow {
        let address = match self.known_line(line) {
            Some(address) => address,
            None if line >= FIRST_BAD_LINE_NUMBER => return Err(Fault::OutOfRange.into()),
            None => self.find_line(line),
        };
        self.hw.memory.set_word(NXTLIN, address);
        Ok(())
    }

    /// GOSUB, up to the start of its subroutine.
    #[inline(always)]
    pub(super) fn begin_gosub(&mut self, line: Number) -> Outcome<EnteredGosub> {
        let following = self.hw.memory.word(NXTLIN);
        self.enter_subroutine(line)?;
        let line = line.to_word()?;
        Ok(EnteredGosub { line, following })
    }

    /// Runs the subroutine, starting with the function that is expected to have it.
    #[inline(always)]
    pub(super) fn run_subroutine(&mut self, gosub: EnteredGosub, expected: Option<Region>) -> Flow {
        if self.gosub_depth == DEEPEST_CALL {
            return Err(Stop::Unwind);
        }
        self.gosub_depth += 1;
        let mut flow = expected.map_or(Ok(()), |region| region(Runner::new(self, gosub.line)));
        if flow.is_ok() && self.hw.memory.word(NXTLIN) != gosub.following {
            flow = self.run_regions_until(gosub.following);
        }
        self.gosub_depth -= 1;
        flow
    }

    /// Runs the rest of a subroutine, which lies in other functions, for as long as translated code can.
    #[inline(never)]
    fn run_regions_until(&mut self, address: u16) -> Flow {
        while self.hw.memory.word(NXTLIN) != address {
            let (region, first) = self.next_region().ok_or(Stop::Unwind)?;
            let started = self.host.lines.started();
            region(Runner::new(self, first))?;
            if self.host.lines.started() == started {
                return Err(Stop::Unwind);
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn enter_subroutine(&mut self, line: Number) -> Flow {
        self.push_return_line(self.line_stack());
        self.jump(line.to_word()?)?;
        Ok(self.test_room(ROOM_FOR_GOSUB.into())?)
    }

    /// Pushes PPC + 1 beneath the address that errors return to, which is at `top`.
    #[inline(always)]
    pub(super) fn push_return_line(&mut self, top: u16) {
        let memory = &mut self.hw.memory;
        memory.set_word(top.wrapping_sub(2), memory.word(top));
        memory.set_word(top, memory.word(PPC).wrapping_add(1));
        self.set_line_stack(top.wrapping_sub(2));
    }

    #[inline(always)]
    pub(super) fn pop_return_line(&mut self, top: u16) {
        let memory = &mut self.hw.memory;
        memory.set_word(top.wrapping_add(2), memory.word(top));
        self.set_line_stack(top.wrapping_add(2));
    }

    /// The word on top of the GOSUB stack.
    #[inline(always)]
    pub(crate) fn return_line(&self) -> u16 {
        self.hw.memory.word(self.line_stack().wrapping_add(2))
    }

    /// The same, unless the stack is empty.
    #[inline(always)]
    pub(super) fn line_to_return_to(&self) -> Option<u16> {
        Some(self.return_line()).filter(|line| line.to_be_bytes()[0] != STACK_BOTTOM)
    }

    /// RETURN.
    #[inline]
    pub fn ret(&mut self) -> Flow {
        let line = self.line_to_return_to().ok_or(Fault::ReturnWithoutGosub)?;
        self.pop_return_line(self.line_stack());
        self.jump(line)
    }

    pub fn run(&mut self, line: impl Numeric) -> Flow {
        self.goto_computed(line)?;
        self.clear()
    }

    pub fn cont(&mut self) -> Flow {
        self.jump(self.hw.memory.word(OLDPPC))
    }

    pub fn stop(&mut self) -> Flow {
        Err(Fault::Stop.into())
    }

    /// FOR with no STEP.
    #[inline]
    pub fn for_to(
        &mut self,
        variable: Expr<Name>,
        start: impl Numeric,
        limit: impl Numeric,
    ) -> Flow {
        self.for_step(variable, start, limit, 1)
    }

    #[inline]
    pub fn for_step<Limit: Numeric, Step: Numeric>(
        &mut self,
        variable: Expr<Name>,
        start: impl Numeric,
        limit: Limit,
        step: Step,
    ) -> Flow {
        let start = start.evaluate(self)?;
        let rest = both(self, limit, step);
        let (limit, step) = self.keep_for(Limit::MAY_CALL || Step::MAY_CALL, start, rest)?;
        self.begin_loop(variable.0, [start, limit, step])
    }

    fn begin_loop(&mut self, name: Name, [value, limit, step]: [Number; 3]) -> Flow {
        let first_line = self.hw.memory.word(PPC).wrapping_add(1);
        let (offset, is_known) = match self.cached(name) {
            Some(found) if found.is_loop => {
                found.begin_loop([value, limit, step], first_line);
                (found.offset, true)
            }
            found => {
                let offset = found.map(|found| found.offset);
                let offset =
                    offset.map_or_else(|| self.store_uncached(name.spelling, value), Ok)?;
                self.make_loop_variable(offset)?;
                (offset, false)
            }
        };
        let address = self.variable_address(offset);
        self.hw.memory.set_number(address, value);
        self.hw.memory.set_loop(address, limit, step, first_line);
        if !is_known {
            // The variable may have taken the room that the comparison needs.
            self.test_room_at(peak::NEXT, 0)?;
        }
        if is_past(value, limit, step, self.meter())? {
            self.skip_loop(name);
        }
        Ok(())
    }

    #[cold]
    fn make_loop_variable(&mut self, offset: u16) -> Flow {
        self.variables.forget_from(offset);
        let address = self.variable_address(offset);
        let first_byte = address.wrapping_sub(1);
        if !self.hw.memory.has_bits(first_byte, kind::VARIANT) {
            self.hw.memory.set_bits(first_byte, kind::VARIANT, true);
            self.make_room(address.wrapping_add(Number::SIZE), LOOP_EXTRAS)?;
        }
        Ok(())
    }

    /// Goes on after the next line that starts with this loop's NEXT, or to the end of the program.
    fn skip_loop(&mut self, name: Name) {
        let next = [code::NEXT, name.letter().code()];
        let mut address = self.hw.memory.word(NXTLIN);
        while self.line_number_at(address).is_some() {
            self.charge(Cost::SkippedLoopLine);
            let text = self
                .hw
                .memory
                .between(address + LINE_HEADER as u16, self.hw.memory.top());
            let is_next = text
                .iter()
                .copied()
                .filter(|&code| code != SPACE)
                .take(2)
                .eq(next);
            address = self.line_after(address);
            if is_next {
                break;
            }
        }
        self.hw.memory.set_word(NXTLIN, address);
    }

    /// NEXT. Says whether the loop goes round again.
    #[inline]
    pub fn next(&mut self, Expr(name): Expr<Name>) -> Outcome<bool> {
        if self.cached(name).is_none() {
            return self.next_uncached(name.spelling);
        }
        let found = self.variables.slot_mut(name.slot());
        if let Some(value) = found.stride.advance(found.value, self.hw.clock.work_mut()) {
            let offset = found.offset;
            self.store_found(name.slot(), offset, value);
            return self.loop_back(name.slot());
        }
        self.step_loop(name.slot())
    }

    #[cold]
    fn next_uncached(&mut self, spelling: &str) -> Outcome<bool> {
        self.search(spelling).ok_or(Fault::UndefinedVariable)?;
        self.step_loop(Name::new(spelling).slot())
    }

    /// A loop's variable is a single letter, and so is always cached once it is found.
    #[inline(never)]
    fn step_loop(&mut self, slot: usize) -> Outcome<bool> {
        let found = *self.variables.slot_mut(slot);
        if !found.is_loop {
            return Err(Fault::NextWithoutFor.into());
        }
        let value = found.value.plus(found.step, self.meter())?;
        self.store_found(slot, found.offset, value);
        match is_past(value, found.limit, found.step, self.meter())? {
            true => Ok(false),
            false => self.loop_back(slot),
        }
    }

    #[inline(always)]
    fn loop_back(&mut self, slot: usize) -> Outcome<bool> {
        let first_line = self.variables.slot_mut(slot).first_line;
        self.charge(Cost::LoopBack);
        self.jump(first_line)?;
        self.variables.slot_mut(slot).back_edge = self.back_edge_to(first_line);
        Ok(true)
    }

    #[inline(always)]
    pub(super) fn back_edge_to(&self, first_line: u16) -> Jump {
        let mut jump = self.known_landing(first_line).unwrap_or(Jump::UNFOUND);
        jump.cost += Cost::LoopBack.weight();
        jump
    }
}

#[inline(always)]
pub(super) fn is_past(
    value: Number,
    limit: Number,
    step: Number,
    meter: &mut Meter,
) -> Result<bool, Fault> {
    let (high, low) = if step.is_negative() {
        (limit, value)
    } else {
        (value, limit)
    };
    high.is(Relation::Greater, low, meter)
}
