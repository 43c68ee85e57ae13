//! The machine as a hook sees it.

use crate::machine::Elf;
use crate::pixie::Raster;
use recomp81_cdp1802::{Bus, Word, prelude};
use recomp81_engine::hooks::{Address, HookContext, Memory, Store};

/// The running game. Nothing that is done through it takes emulated time, or moves the program on.
pub struct Game<'a> {
    elf: &'a mut Elf,
    store: &'a mut Store,
}

impl<'a> Game<'a> {
    pub(super) fn new(elf: &'a mut Elf, store: &'a mut Store) -> Self {
        Self { elf, store }
    }

    /// R0 to RF as a `u16`, D as a `u8`, or DF or Q as a `bool`.
    pub fn register<R: Register>(&self, register: R) -> R::Value {
        register.read(self.elf)
    }

    /// The register that is the program counter keeps its value.
    pub fn set_register<R: Register>(&mut self, register: R, value: R::Value) {
        register.write(self.elf, value);
    }

    /// The last whole frame: eight bytes for each line. To draw, write to the memory that it shows.
    pub fn picture(&self) -> Raster {
        self.elf.picture()
    }

    /// The two hex digits.
    pub fn digits(&self) -> u8 {
        self.elf.digits()
    }

    pub fn set_digits(&mut self, digits: u8) {
        self.elf.panel.show(digits);
    }

    /// The last two hex keys.
    pub fn keypad(&self) -> u8 {
        self.elf.panel.latch()
    }

    pub fn is_in_down(&self) -> bool {
        self.elf.panel.is_in_down()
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
    const IS_BIG_ENDIAN: bool = true;

    fn read(&self, place: impl Address) -> u8 {
        self.elf.memory.read(place.address())
    }

    fn write(&mut self, place: impl Address, value: u8) {
        self.elf.poke(place.address(), value);
    }
}

/// One of the 1802's registers.
pub trait Register {
    type Value;

    #[doc(hidden)]
    fn read(self, elf: &Elf) -> Self::Value;
    #[doc(hidden)]
    fn write(self, elf: &mut Elf, value: Self::Value);
}

/// The accumulator.
#[derive(Clone, Copy, Debug)]
pub struct D;

/// The carry.
#[derive(Clone, Copy, Debug)]
pub struct DF;

/// The output to the lamp and the speaker.
#[derive(Clone, Copy, Debug)]
pub struct Q;

impl Register for prelude::Register {
    type Value = u16;

    fn read(self, elf: &Elf) -> u16 {
        elf.cpu.r[self as usize].get()
    }

    fn write(self, elf: &mut Elf, value: u16) {
        if self as u8 != elf.cpu.p {
            elf.cpu.r[self as usize] = Word::new(value);
        }
    }
}

impl Register for D {
    type Value = u8;

    fn read(self, elf: &Elf) -> u8 {
        elf.cpu.d
    }

    fn write(self, elf: &mut Elf, value: u8) {
        elf.cpu.d = value;
    }
}

impl Register for DF {
    type Value = bool;

    fn read(self, elf: &Elf) -> bool {
        elf.cpu.df
    }

    fn write(self, elf: &mut Elf, value: bool) {
        elf.cpu.df = value;
    }
}

impl Register for Q {
    type Value = bool;

    fn read(self, elf: &Elf) -> bool {
        elf.cpu.q
    }

    fn write(self, elf: &mut Elf, value: bool) {
        if elf.cpu.q != value {
            elf.toggle_q(elf.clock);
            elf.cpu.q = value;
        }
    }
}
