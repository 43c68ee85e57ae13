//! The ROM's entry points, done natively for the machine code that calls them.

mod calculator;
mod control;
pub(crate) mod display;
mod entries;
mod flow;
mod keys;
mod literals;
mod numbers;
mod output;
mod recording;
mod room;
mod scanner;
mod statements;
mod tape;
mod text;
mod variables;

pub use entries::entry;
pub use flow::continuations;
pub use literals::end_of_literals;
pub(crate) use {calculator::finish_val, control::unwind, recording::tell_of_instruction};
pub(crate) use {literals::byte_of, variables::describe_destination};

use crate::addresses::RE_ENTRY;
use crate::basic::{Basic, Flow};
use crate::zxpand;
use recomp81_sinclair::Hardware;

/// A place in the ROM that machine code may call.
pub struct Entry {
    pub address: u16,
    pub name: &'static str,
    pub after: After,
    /// Does the routine's work, and sets PC.
    pub(crate) run: fn(&mut Basic) -> Flow,
}

impl Entry {
    pub(crate) fn runs_literals(&self) -> bool {
        self.after == After::Literals || self.address == RE_ENTRY
    }
}

/// Where the caller's code goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Returns,
    Never,
    /// Past the calculator literals that follow the call.
    Literals,
}

/// The same as [`entry`], unless that is a board's which is not fitted.
#[inline]
pub(crate) fn entry_on(hw: &Hardware, address: u16) -> Option<&'static Entry> {
    entry(address).filter(|_| address != zxpand::JOYSTICK || zxpand::is_fitted(hw))
}

/// The name of whatever a jump to `address` runs, if anything does.
pub fn name(address: u16) -> Option<&'static str> {
    entry(address)
        .map(|entry| entry.name)
        .or(display::name(address))
}

/// Whether a program's own display routine can join ours at `address`.
pub fn is_in_display(address: u16) -> bool {
    display::name(address).is_some()
}
