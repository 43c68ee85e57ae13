//! The Elf II's settings.

use crate::declare::settings;
use crate::value::Choice;
use recomp81_elf::{Ram as ElfRam, Setup};

settings! {
    /// What is asked of an Elf II.
    pub struct ElfSettings {
        /// The RAM that is fitted.
        "ram" => ram: ElfRam,
    }
}

impl Choice for ElfRam {}

impl ElfSettings {
    pub fn setup(self) -> Setup {
        Setup {
            ram: self.ram.unwrap_or_default(),
            ..Setup::default()
        }
    }
}
