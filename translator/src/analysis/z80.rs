//! Z80 machine code, in whatever machine a [`Context`] describes.

mod certainty;
mod decode;
mod discovery;
mod firmware;
mod guesses;
pub mod pointers;

pub use decode::instruction_at;
pub use firmware::{Firmware, NoFirmware};

use crate::analysis::code::{self, Image, MachineCode};
use crate::analysis::declared::Declared;
use recomp81_engine::Hints;
use recomp81_z80::Decoded;
use std::collections::BTreeSet;

/// All that the analysis knows of a program, and of the machine that it runs in.
pub struct Context<'a> {
    /// The bytes that it is loaded with, in the places where code can run.
    pub image: &'a Image,
    pub entries: &'a BTreeSet<u16>,
    /// The bytes that something other than its machine code changes.
    pub written: &'a BTreeSet<u16>,
    pub declared: &'a Declared,
    pub firmware: &'a dyn Firmware,
}

impl Context<'_> {
    pub fn analyse(&self, hints: &Hints) -> MachineCode<Decoded> {
        code::analyse(self.image, self.entries, hints, |image, found| {
            found.written.extend(self.written);
            self.declared.add_roots(image, found);
            discovery::discover(image, self.firmware, self.declared, found);
        })
    }
}
