//! What programs find where the ROM would be: its routines, its tables, and a font of our own.

mod calculator;
mod control;
pub(crate) mod display;
mod entries;
mod key_tables;
mod keys;
mod keywords;
mod literals;
mod numbers;
mod output;
mod room;
mod scanner;
mod statements;
mod tape;
mod text;
mod variables;

pub use entries::entry;
pub use literals::end_of_literals;
pub(crate) use {
    calculator::finish_val, control::unwind, literals::byte_of, variables::describe_destination,
};

use crate::dispatch::Flow;
use crate::font::GLYPHS;
use crate::keyboard::KEY_TABLE;
use crate::machine::Zx81;
use std::ops::Range;

pub(crate) const SIZE: usize = 0x2000;
const FONT: usize = 0x1E00;
/// The tables of the keys, and then that of the keywords.
const TABLES: Range<u16> = KEY_TABLE..0x01FC;

/// A place in the ROM that machine code may call.
pub struct Entry {
    pub address: u16,
    pub name: &'static str,
    pub after: After,
    /// Does the routine's work, and sets PC.
    pub(crate) run: fn(&mut Zx81) -> Flow,
}

/// Where the caller's code goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Returns,
    Never,
    /// Past the calculator literals that follow the call.
    Literals,
}

/// The name of whatever a jump to `address` runs, if anything does.
pub fn name(address: u16) -> Option<&'static str> {
    entry(address)
        .map(|entry| entry.name)
        .or(display::name(address))
}

#[inline]
pub(crate) fn holds(address: u16) -> bool {
    usize::from(address) < SIZE
}

/// Whether the real ROM has a byte at `address` that the stand-in has nothing for.
#[inline]
pub fn lacks(address: u16) -> bool {
    usize::from(address) < FONT && !TABLES.contains(&address)
}

pub(crate) fn fill(rom: &mut [u8]) {
    rom.fill(0);
    rom.iter_mut()
        .skip(KEY_TABLE.into())
        .zip(key_tables::codes().chain(keywords::codes()))
        .for_each(|(byte, code)| *byte = code);
    rom[FONT..].copy_from_slice(GLYPHS.as_flattened());
}
