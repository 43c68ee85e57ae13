//! The variables area: searching it, and making variables.

mod cache;
mod name;
mod numbers;

pub(super) use cache::{Found, FoundBlock, Jump, POISONED_COST, Shape, Variables};
pub use name::{Letter, Name};
pub(super) use numbers::Numbers;

use super::room::depth;
use super::{Basic, Flow, Outcome};
use crate::variables::END_MARKER;
use recomp81_basic::code::{self, INVERSE};
use recomp81_basic::cost::{Charge, Cost, Meter};
use recomp81_basic::number::{Number, Stride};
use recomp81_basic::report::Fault;
use recomp81_basic::system::{E_LINE, VARS};

pub(crate) use crate::variables::{LOOP_EXTRAS, kind};

impl Basic {
    /// The value of a numeric variable, whose name is in capitals. Looking for it takes time.
    #[cold]
    fn value_of(&mut self, name: &str) -> Option<Number> {
        self.search(name).map(|found| found.value)
    }

    /// The address of a numeric variable's value.
    pub(crate) fn find_number(&mut self, spelling: &str) -> Option<u16> {
        let found = self.search(spelling)?;
        Some(self.variable_address(found.offset))
    }

    #[inline(always)]
    pub(crate) fn variable_address(&self, offset: u16) -> u16 {
        self.hw.memory.word(VARS).wrapping_add(offset)
    }

    #[inline(always)]
    pub(crate) fn variable_offset(&self, address: u16) -> u16 {
        address.wrapping_sub(self.hw.memory.word(VARS))
    }

    /// The cache's entry for `name`, if it has one, with the search paid for.
    #[inline(always)]
    pub(super) fn cached(&mut self, name: Name) -> Option<&mut Found> {
        let found = self.variables.number_mut(name)?;
        self.hw.clock.spend(found.search_cost);
        Some(found)
    }

    #[cfg_attr(not(debug_assertions), inline)]
    pub(crate) fn fetch(&mut self, name: Name) -> Outcome<Number> {
        match self.cached(name) {
            Some(found) => Ok(found.value),
            None => Ok(self
                .value_of(name.spelling)
                .ok_or(Fault::UndefinedVariable)?),
        }
    }

    #[cfg_attr(not(debug_assertions), inline)]
    pub(crate) fn store(&mut self, name: Name, value: Number) -> Flow {
        let Some(found) = self.cached(name) else {
            return self.store_uncached(name.spelling, value).map(drop);
        };
        let offset = found.offset;
        self.store_found(name.slot(), offset, value);
        Ok(())
    }

    /// Overwrites a variable that was just found, without searching for it again.
    #[inline(always)]
    pub(super) fn store_found(&mut self, slot: usize, offset: u16, value: Number) {
        self.variables.slot_mut(slot).value = value;
        self.hw
            .memory
            .set_number(self.variable_address(offset), value);
    }

    /// Brings memory up to date with the numbers that speculation has left in the cache.
    #[inline(always)]
    pub(super) fn write_back(&mut self) {
        if self.variables.is_dirty() {
            self.variables.write_back(&mut self.hw.memory);
        }
    }

    /// Assigns to a variable, which it makes if need be, and gives the offset of its value.
    #[cold]
    pub(super) fn store_uncached(&mut self, spelling: &str, value: Number) -> Outcome<u16> {
        let offset = match self.search(spelling) {
            Some(found) => found.offset,
            None => self.create(Name::new(spelling))?,
        };
        self.hw
            .memory
            .set_number(self.variable_address(offset), value);
        self.variables.set_value_at(offset, value);
        Ok(offset)
    }

    fn create(&mut self, name: Name) -> Outcome<u16> {
        self.charge(Cost::NewVariable);
        let bytes = name.stored();
        let size = bytes.len() as u32 + u32::from(Number::SIZE);
        let address = self.append_variable(depth::NEW_NUMBER, size)?;
        self.hw.memory.set_bytes(address, &bytes);
        Ok(self
            .variable_offset(address)
            .wrapping_add(bytes.len() as u16))
    }

    /// Adds `size` bytes at the end of the variables, and gives their address.
    pub(super) fn append_variable(&mut self, depth: u16, size: u32) -> Outcome<u16> {
        self.test_room_at(depth, size)?;
        let address = self.hw.memory.word(E_LINE).wrapping_sub(1);
        let marker = address.wrapping_add(size as u16);
        self.hw.memory.set_byte(marker, END_MARKER);
        self.set_end_of_variables(marker.wrapping_add(1));
        Ok(address)
    }

    pub(crate) fn clear_variables(&mut self) {
        let start = self.hw.memory.word(VARS);
        self.hw.memory.set_byte(start, END_MARKER);
        self.set_end_of_variables(start.wrapping_add(1));
        self.variables.forget_all();
    }

    #[cold]
    pub(super) fn search(&mut self, spelling: &str) -> Option<Found> {
        let name = Name::new(spelling);
        let (value_address, search_cost) = self.walk(name.first_byte(), |zx, address| {
            if spelling.len() > 1 {
                zx.end_of_matching_name(address, name)
            } else {
                Some(address + 1)
            }
        })?;
        let number = |index: u16| {
            self.hw
                .memory
                .number(value_address.wrapping_add(index * Number::SIZE))
        };
        let is_loop =
            spelling.len() == 1 && self.hw.memory.has_bits(value_address - 1, kind::VARIANT);
        let found = Found {
            key: name.key,
            value: number(0),
            limit: number(1),
            step: number(2),
            search_cost,
            offset: self.variable_offset(value_address),
            is_loop,
            first_line: self
                .hw
                .memory
                .word(value_address.wrapping_add(3 * Number::SIZE)),
            stride: match is_loop {
                true => Stride::new(number(2), number(1)),
                false => Stride::NONE,
            },
            back_edge: Jump::UNFOUND,
        };
        self.variables.remember(name, found);
        Some(found)
    }

    /// Spaces in `name` are passed over, and one also counts as its end.
    fn end_of_matching_name(&self, mut address: u16, name: Name) -> Option<u16> {
        let mut tail = name.tail();
        loop {
            address = address.checked_add(1)?;
            let stored = self.hw.memory.byte(address);
            tail.find(|&code| code != code::SPACE)
                .filter(|&code| code == stored & !INVERSE)?;
            if stored >= INVERSE {
                return address
                    .checked_add(1)
                    .filter(|_| !tail.next().is_some_and(code::is_alphanumeric));
            }
        }
    }

    /// The address of the string or array of this `kind`, which is TEXT or ARRAY.
    #[inline(always)]
    pub(crate) fn find_block(&mut self, kind: u8, letter: Letter) -> Option<u16> {
        let found = self.variables.block(kind, letter);
        if found.search_cost == POISONED_COST {
            return self.search_for_block(kind, letter);
        }
        self.hw.clock.spend(found.search_cost);
        Some(self.variable_address(found.offset))
    }

    #[inline(never)]
    fn search_for_block(&mut self, kind: u8, letter: Letter) -> Option<u16> {
        let (address, search_cost) = self.walk(kind | letter.0, |_, address| Some(address))?;
        let found = FoundBlock {
            search_cost,
            offset: self.variable_offset(address),
            shape: self.shape_of(address),
        };
        self.variables.remember_block(kind, letter, found);
        Some(address)
    }

    /// Offers `accept` each variable with this first byte, and charges for the search.
    fn walk(
        &mut self,
        first_byte: u8,
        accept: impl Fn(&Self, u16) -> Option<u16>,
    ) -> Option<(u16, Meter)> {
        let (mut address, mut search) = (self.hw.memory.word(VARS), Meter::default());
        let found = loop {
            let first = self.hw.memory.byte(address) & !kind::VARIANT;
            if first == 0 || address >= self.hw.memory.top() {
                break None;
            }
            if let Some(found) = (first == first_byte & !kind::VARIANT)
                .then(|| accept(self, address))
                .flatten()
            {
                break Some(found);
            }
            address = address.saturating_add(self.size_of_variable(address, &mut search));
        };
        self.hw.clock.spend(search);
        found.map(|address| (address, search))
    }

    pub(crate) fn size_of_variable(&self, address: u16, meter: &mut Meter) -> u16 {
        meter.charge(Cost::VariablePassed);
        match self.hw.memory.byte(address) & kind::BITS {
            // No variable starts so, and the machine takes what does for a program line.
            ..kind::TEXT => self
                .hw
                .memory
                .word(address.wrapping_add(2))
                .saturating_add(4),
            kind::NUMBER => 1 + Number::SIZE,
            kind::LOOP => 1 + Number::SIZE + LOOP_EXTRAS,
            kind::LONG_NAME => {
                let name = self
                    .hw
                    .memory
                    .between(address.wrapping_add(1), self.hw.memory.top());
                let length = name.iter().take_while(|&&code| code < INVERSE).count() + 1;
                meter.charge(Cost::LongNamePassed);
                meter.charge_each(Cost::NameCharacterPassed, length);
                (length as u16).saturating_add(1 + Number::SIZE)
            }
            _ => self
                .hw
                .memory
                .word(address.wrapping_add(1))
                .saturating_add(3),
        }
    }
}
