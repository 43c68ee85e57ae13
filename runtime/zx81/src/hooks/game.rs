//! The machine as a hook sees it.

use super::variables::{Readable, Writable};
use super::{Outcome, screen};
use crate::basic::Basic;
use crate::hook_error::HookFault;
use recomp81_engine::hooks::{Address, HookContext, Memory, Origin, Store};
use recomp81_sinclair::Keys;
use recomp81_z80::{self as z80, Condition, Pair, Registers};

/// The running game. Nothing that is done through it takes emulated time, or moves the program on.
pub struct Game<'a> {
    basic: &'a mut Basic,
    store: &'a mut Store,
}

impl<'a> Game<'a> {
    pub(super) fn new(basic: &'a mut Basic, store: &'a mut Store) -> Self {
        Self { basic, store }
    }

    /// A variable or an element, as an `f64`, or as a `String` in the notation of listings.
    #[track_caller]
    pub fn get<P: Readable>(&self, place: P) -> Outcome<P::Value> {
        place.read(self.basic, Origin::caller())
    }

    /// Assigns as LET does.
    #[track_caller]
    pub fn set<V>(&mut self, place: impl Writable<V>, value: V) -> Outcome {
        place.write(self.basic, value, Origin::caller())
    }

    /// A register of the Z80 as a `u8`, a pair as a `u16`, or whether a condition holds.
    pub fn register<R: Register>(&self, register: R) -> R::Value {
        register.read(&self.basic.hw.cpu)
    }

    pub fn set_register<R: Register>(&mut self, register: R, value: R::Value) {
        register.write(&mut self.basic.hw.cpu, value);
    }

    /// The code of a character on the screen. Rows and columns count from 0, as for AT.
    #[track_caller]
    pub fn cell(&self, row: u8, column: u8) -> Outcome<u8> {
        let origin = Origin::caller();
        screen::cell(self.basic, row, column).map_err(|fault| fault.at(origin))
    }

    /// A row of the screen, in the notation of listings.
    #[track_caller]
    pub fn row(&self, row: u8) -> Outcome<String> {
        let origin = Origin::caller();
        screen::row(self.basic, row).map_err(|fault| fault.at(origin))
    }

    /// Puts `text`, in the notation of listings, on any of the 24 rows. It is cut at the right edge,
    /// and the program's own print position stays.
    #[track_caller]
    pub fn print_at(&mut self, row: u8, column: u8, text: impl AsRef<str>) -> Outcome {
        let origin = Origin::caller();
        screen::print_at(self.basic, row, column, text.as_ref()).map_err(|fault| fault.at(origin))
    }

    /// Whether a key is down, or all of a pair, as in `P`, `newline` or `shift+P`.
    #[track_caller]
    pub fn is_down(&self, key: &str) -> Outcome<bool> {
        let origin = Origin::caller();
        let wanted: Keys = key.parse().map_err(|_| HookFault::NoKey.at(origin))?;
        let down = self.basic.hw.keyboard.peek(self.basic.hw.clock.now());
        Ok(down | wanted == down)
    }
}

impl HookContext for Game<'_> {
    fn store(&self) -> &Store {
        self.store
    }

    fn store_mut(&mut self) -> &mut Store {
        self.store
    }
}

impl Memory for Game<'_> {
    const IS_BIG_ENDIAN: bool = false;

    fn read(&self, place: impl Address) -> u8 {
        self.basic.hw.memory.byte_at(place.address())
    }

    fn write(&mut self, place: impl Address, value: u8) {
        self.basic.write(place.address(), value);
    }
}

/// A register, a pair or a condition.
pub trait Register {
    type Value;

    #[doc(hidden)]
    fn read(self, cpu: &Registers) -> Self::Value;
    #[doc(hidden)]
    fn write(self, cpu: &mut Registers, value: Self::Value);
}

impl Register for z80::Register {
    type Value = u8;

    fn read(self, cpu: &Registers) -> u8 {
        cpu.get(self)
    }

    fn write(self, cpu: &mut Registers, value: u8) {
        cpu.set(self, value);
    }
}

impl Register for Pair {
    type Value = u16;

    fn read(self, cpu: &Registers) -> u16 {
        cpu.pair(self)
    }

    fn write(self, cpu: &mut Registers, value: u16) {
        cpu.set_pair(self, value);
    }
}

impl Register for Condition {
    type Value = bool;

    fn read(self, cpu: &Registers) -> bool {
        cpu.holds(self)
    }

    fn write(self, cpu: &mut Registers, holds: bool) {
        if cpu.holds(self) != holds {
            cpu.set_f(cpu.f() ^ self.flag());
        }
    }
}
