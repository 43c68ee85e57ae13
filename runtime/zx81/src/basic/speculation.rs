//! The quick way to run a translated statement.
//!
//! It is worked out on the guess that nothing unusual happens: every variable is cached, every
//! subscript is in range, and there is no fault. Nothing that a program can see changes until
//! [`Speculation::commit`]. So at any surprise it just gives `None`, and the statement is run again
//! in the general way. That keeps the clock in a register, and the rare cases out of line.

mod subscripts;

pub use subscripts::IndexCursor;

use super::expression::Numeric;
use super::flow::{EnteredGosub, ROOM_FOR_GOSUB};
use super::room::{ROOMY, depth};
use super::scratch::STRINGS;
use super::variables::{Found, Jump, Numbers};
use super::{Basic, Name, Text};
use recomp81_basic::cost::{Charge, Cost, Meter};
use recomp81_basic::number::Number;
use recomp81_basic::system::{D_FILE, E_LINE, NXTLIN, PPC, PROGRAM, SEED, SPARE_ROOM, STKEND};
use recomp81_sinclair::Memory;

/// Strings of this many bytes fit in a roomy memory, however deep the ROM's stacks are for them.
const MOST_RESERVED: usize = (ROOMY - 2 * depth::REPLACED_TEXT) as usize;

pub struct Speculation<'a> {
    basic: &'a mut Basic,
    /// The line that it starts, unless this is the statement after a THEN.
    starts: Option<u16>,
    /// What NXTLIN is to be.
    next: u16,
    /// What the clock's work is to be.
    meter: Meter,
    /// What SEED is to be, if RND has been used.
    seed: Option<u16>,
    /// The spare cells that its strings take, and how many bytes of them the machine would reserve.
    bytes: usize,
    reserved: usize,
}

impl<'a> Speculation<'a> {
    #[inline(always)]
    pub(super) fn new(basic: &'a mut Basic, starts: Option<u16>) -> Self {
        let (next, cost, reserved) = match starts.map(|number| basic.translated(number)) {
            Some(line) => (line.next, line.cost, 0),
            None => (basic.hw.memory.word(NXTLIN), 0, basic.scratch.reserved()),
        };
        Self {
            meter: basic.hw.clock.work() + cost,
            basic,
            starts,
            next,
            seed: None,
            bytes: 0,
            reserved: reserved.into(),
        }
    }

    /// Starts the line and spends the time, or gives `None` if that reaches the deadline. A poisoned
    /// cost or a cramped memory always does.
    #[inline(always)]
    pub(super) fn commit(self) -> Option<&'a mut Basic> {
        if self.meter >= self.basic.hw.clock.deadline() {
            return None;
        }
        *self.basic.meter() = self.meter;
        match self.starts {
            Some(number) => self.basic.count_line(number, self.next),
            None => self.basic.hw.memory.set_word(NXTLIN, self.next),
        }
        if let Some(seed) = self.seed {
            self.basic.hw.memory.set_word(SEED, seed);
        }
        Some(self.basic)
    }

    /// The same for an IF whose condition holds. It makes the line ready for the statement after THEN.
    #[inline(always)]
    pub(super) fn commit_part(self) -> Option<&'a mut Basic> {
        let (starts, reserved) = (self.starts, self.reserved);
        let basic = self.commit()?;
        if let Some(number) = starts {
            basic.program.running_line = basic.address_of_translated(number);
            basic.cost_when_true = basic.translated(number).cost_when_true;
            basic.scratch.start_line();
        }
        basic.scratch.set_reserved(reserved as u16);
        Some(basic)
    }

    #[inline(always)]
    pub(crate) fn spend(&mut self, t_states: Meter) {
        self.meter += t_states;
    }

    #[inline(always)]
    pub(super) fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    #[inline(always)]
    pub(crate) fn memory(&self) -> &Memory {
        &self.basic.hw.memory
    }

    #[inline(always)]
    pub(super) fn line_number(&self) -> u16 {
        self.starts.unwrap_or(self.memory().word(PPC))
    }

    #[inline(always)]
    pub(crate) fn charge_for_true_condition(&mut self) {
        self.meter += Meter::from(match self.starts {
            Some(number) => self.basic.translated(number).cost_when_true,
            None => self.basic.cost_when_true,
        });
    }

    /// GOSUB, which commits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn gosub(mut self, line: u16) -> Option<EnteredGosub> {
        let (following, top) = (self.next, self.line_stack()?);
        // With the word that is pushed, the memory must still be roomy.
        let needed = SPARE_ROOM as usize + usize::from(ROOMY + ROOM_FOR_GOSUB + 2);
        let end = usize::from(self.memory().word(STKEND)) + self.reserved;
        (usize::from(top) > end + needed).then_some(())?;
        self.jump(line)?;
        self.commit()?.push_return_line(top);
        Some(EnteredGosub { line, following })
    }

    /// RETURN, which commits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn ret(mut self) -> Option<()> {
        let top = self.line_stack()?;
        self.jump(self.basic.line_to_return_to()?)?;
        self.commit()?.pop_return_line(top);
        Some(())
    }

    /// None while there is an error handler.
    #[inline(always)]
    fn line_stack(&self) -> Option<u16> {
        (self.basic.stack_apart.is_none()).then(|| self.basic.line_stack())
    }

    #[inline(always)]
    pub(super) fn jump(&mut self, line: u16) -> Option<()> {
        self.go(self.basic.known_landing(line)?);
        Some(())
    }

    #[inline(always)]
    pub(super) fn go(&mut self, Jump { address, cost }: Jump) {
        (self.next, self.meter) = (address, self.meter + cost);
    }

    #[inline(always)]
    pub(super) fn entry(&self, name: Name) -> Option<&Found> {
        self.basic.variables.entry_or_poisoned(name)
    }

    /// The same, with the search paid for.
    #[inline(always)]
    pub(super) fn charged_entry(&mut self, name: Name) -> Option<&Found> {
        let found = self.basic.variables.entry_or_poisoned(name)?;
        self.meter += found.search_cost;
        Some(found)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn fetch(&mut self, name: Name) -> Option<Number> {
        Some(self.charged_entry(name)?.value)
    }

    /// Assigns, and commits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn store(mut self, name: Name, value: Number) -> Option<()> {
        self.charged_entry(name)?;
        self.commit()?.variables.mark_dirty(name).value = value;
        Some(())
    }

    /// The same for an element of an array.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn store_element(self, address: u16, value: Number) -> Option<()> {
        self.commit()?.hw.memory.set_number(address, value);
        Some(())
    }

    /// The same for the characters of a variable.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn overwrite(self, part: Text, value: Text) -> Option<()> {
        match part.len() {
            0 => None,
            // This is the usual length, and with a constant most of the work folds away.
            1 => self.overwrite_some(part.address()?, 1, value),
            length => self.overwrite_some(part.address()?, length as u16, value),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn overwrite_some(mut self, address: u16, length: u16, value: Text) -> Option<()> {
        self.reserve(length.into())?;
        self.commit()?.overwrite(address, length, value);
        Some(())
    }

    #[inline(always)]
    pub(crate) fn rnd(&mut self) -> Number {
        let (seed, value) = Number::random(self.seed.unwrap_or(self.memory().word(SEED)));
        self.seed = Some(seed);
        value
    }

    /// A line number, a subscript or an address.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn word(&mut self, number: &impl Numeric) -> Option<u16> {
        number.speculate(self)?.to_word().ok()
    }

    /// Whether `address` is in the RAM, and not among the system variables or the variables, which
    /// may not be up to date.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn is_up_to_date(&self, address: u16) -> bool {
        (PROGRAM..self.memory().top()).contains(&address) && !self.basic.is_among_variables(address)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn peek(&self, address: Number) -> Option<Number> {
        let address = address.to_word().ok()?;
        // Programs find their way by these pointers, which are always up to date.
        let is_pointer = (D_FILE..E_LINE + 2).contains(&address);
        (is_pointer || self.is_up_to_date(address)).then(|| self.memory().byte(address).into())
    }

    #[inline(always)]
    fn allocate(&mut self, length: usize) -> Option<Text> {
        let start = STRINGS.start + self.bytes;
        self.bytes += length;
        (start + length < STRINGS.end).then_some(Text::in_cells(start, length as u16))
    }

    #[inline(always)]
    fn reserve(&mut self, length: usize) -> Option<()> {
        self.reserved += length;
        (self.reserved <= MOST_RESERVED).then_some(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn literal(&mut self, written: &str) -> Option<Text> {
        let room = self.allocate(written.len())?;
        Some(room.holding_literal(written, &mut self.basic.hw.memory))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn chr(&mut self, code: Number) -> Option<Text> {
        self.reserve(1)?;
        let text = self.allocate(1)?;
        self.basic.hw.memory[text.range().start] = code.to_byte().ok()?;
        Some(text)
    }

    #[inline(always)]
    pub(super) fn charge(&mut self, cost: Cost) {
        self.meter.charge(cost);
    }
}
