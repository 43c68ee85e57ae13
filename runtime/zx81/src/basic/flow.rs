//! The statements that choose the next line.

use super::expression::{Condition, Expr, Numeric, both};
use super::stack::STACK_BOTTOM;
use super::variables::Numbers;
use super::variables::{LOOP_EXTRAS, Name, kind};
use super::{Basic, Flow, Outcome, Region, Runner, Stop};
use recomp81_basic::code::{self, SPACE};
use recomp81_basic::cost::Cost;
use recomp81_basic::number::{Number, Relation};
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::room::peak;
use recomp81_basic::system::{NXTLIN, OLDPPC, PPC};
use recomp81_basic::tape::LINE_HEADER;
use std::ptr::fn_addr_eq;

/// Beyond this many subroutines inside one another, the dispatcher takes over from the host's stack.
const DEEPEST_CALL: u8 = 32;
const FIRST_BAD_LINE_NUMBER: u16 = 0xF000;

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

    /// The same, naming the function that has the line. The dispatcher goes there, so the stack does
    /// not grow.
    #[inline(always)]
    pub fn goto_in(&mut self, line: impl Numeric, _: Region) -> Flow {
        self.goto_computed(line)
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

    /// Calls `subroutine` at `line`, unless a POKE has sent the GOSUB elsewhere.
    #[inline(always)]
    pub fn gosub(&mut self, line: impl Numeric, subroutine: Region) -> Flow {
        let following = self.begin_gosub(line)?;
        let flow = match self.next_region() {
            Some((region, first)) if fn_addr_eq(region, subroutine) => {
                subroutine(Runner::new(self, first))
            }
            _ => Ok(()),
        };
        self.finish_gosub(flow, following)
    }

    #[inline(always)]
    pub fn gosub_computed(&mut self, line: impl Numeric) -> Flow {
        let following = self.begin_gosub(line)?;
        self.finish_gosub(Ok(()), following)
    }

    /// Gives the address of the line to come back to.
    #[inline(always)]
    fn begin_gosub(&mut self, line: impl Numeric) -> Outcome<u16> {
        let following = self.hw.memory.word(NXTLIN);
        let line = line.evaluate(self)?;
        self.enter_subroutine(line)?;
        if self.gosub_depth == DEEPEST_CALL {
            return Err(Stop::Unwind);
        }
        self.gosub_depth += 1;
        Ok(following)
    }

    /// Runs the rest of a subroutine, which may lie in other functions, for as long as translated code can.
    #[inline(always)]
    fn finish_gosub(&mut self, mut flow: Flow, following: u16) -> Flow {
        if flow.is_ok() && self.hw.memory.word(NXTLIN) != following {
            flow = self.run_regions_until(following);
        }
        self.gosub_depth -= 1;
        flow
    }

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

    /// The return line goes on the machine stack, under the word that ERR_SP points to.
    #[inline(always)]
    pub(crate) fn enter_subroutine(&mut self, line: Number) -> Flow {
        let top = self.line_stack();
        self.hw
            .memory
            .set_word(top.wrapping_sub(2), self.hw.memory.word(top));
        self.hw
            .memory
            .set_word(top, self.hw.memory.word(PPC).wrapping_add(1));
        self.set_line_stack(top.wrapping_sub(2));
        self.jump(line.to_word()?)?;
        Ok(self.test_room(6)?)
    }

    /// The word on top of the GOSUB stack.
    #[inline(always)]
    pub(crate) fn return_line(&self) -> u16 {
        self.hw.memory.word(self.line_stack().wrapping_add(2))
    }

    /// RETURN.
    #[inline(always)]
    pub fn ret(&mut self) -> Flow {
        let (top, line) = (self.line_stack(), self.return_line());
        if line.to_be_bytes()[0] == STACK_BOTTOM {
            return Err(Fault::ReturnWithoutGosub.into());
        }
        self.hw
            .memory
            .set_word(top.wrapping_add(2), self.hw.memory.word(top));
        self.set_line_stack(top.wrapping_add(2));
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
                (found.value, found.limit, found.step) = (value, limit, step);
                (found.first_line, found.is_simple_loop) = (first_line, step.counts_to(limit));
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
        for (index, number) in (0..).zip([value, limit, step]) {
            self.hw
                .memory
                .set_number(address.wrapping_add(index * Number::SIZE), number);
        }
        self.hw
            .memory
            .set_word(address.wrapping_add(3 * Number::SIZE), first_line);
        if !is_known {
            // The variable may have taken the room that the comparison needs.
            self.test_room_at(peak::NEXT, 0)?;
        }
        if self.is_past(value, limit, step)? {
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
    #[inline(always)]
    pub fn next(&mut self, Expr(name): Expr<Name>) -> Outcome<bool> {
        let Some(&mut found) = self.cached(name) else {
            return self.next_uncached(name.spelling);
        };
        if found.is_simple_loop
            && let Some((value, is_past)) =
                found.value.counted(found.step, found.limit, self.meter())
        {
            self.store_found(name.slot(), found.offset, value);
            return self.loop_back(is_past, found.first_line);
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
        let found = self.variables.numbers[slot];
        if !found.is_loop {
            return Err(Fault::NextWithoutFor.into());
        }
        let value = found.value.plus(found.step, self.meter())?;
        self.store_found(slot, found.offset, value);
        let is_past = self.is_past(value, found.limit, found.step)?;
        self.loop_back(is_past, found.first_line)
    }

    #[inline(always)]
    fn loop_back(&mut self, is_past: bool, first_line: u16) -> Outcome<bool> {
        if is_past {
            return Ok(false);
        }
        self.charge(Cost::LoopBack);
        self.jump(first_line)?;
        Ok(true)
    }

    #[inline(always)]
    fn is_past(&mut self, value: Number, limit: Number, step: Number) -> Result<bool, Fault> {
        let (high, low) = if step.is_negative() {
            (limit, value)
        } else {
            (value, limit)
        };
        high.is(Relation::Greater, low, self.meter())
    }
}
