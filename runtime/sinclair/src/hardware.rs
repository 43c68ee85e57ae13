//! The parts, and the wiring between them.

mod bus;
mod cycle;
mod picture;
mod ports;
mod state;

pub use bus::System;
pub use ports::switches_nmis;
pub use state::CheckedState;

use crate::clock::Clock;
use crate::keyboard::{Keyboard, Keys};
use crate::memory::{Memory, RomImage};
use crate::model::Model;
use crate::ula::Ula;
use recomp81_z80::Registers;

/// Each part keeps its own state private. They are held by value, so that generated code reaches any
/// of them at a fixed offset from one pointer.
#[derive(Clone)]
pub struct Hardware {
    pub memory: Memory,
    pub cpu: Registers,
    pub clock: Clock,
    pub keyboard: Keyboard,
    pub ula: Ula,
}

impl Hardware {
    pub fn new(model: Model, rom: RomImage) -> Self {
        Self {
            memory: Memory::new(model.ram, model.has_low_ram, rom),
            cpu: Registers::default(),
            clock: Clock::new(model.hz),
            keyboard: Keyboard::default(),
            ula: Ula::default(),
        }
    }

    /// The keys that are down now.
    pub fn keys(&mut self) -> Keys {
        self.keyboard.at(self.clock.now())
    }

    /// Whether the NMIs that draw the picture are on.
    pub fn is_interrupted(&self) -> bool {
        self.clock.is_slow() || self.ula.is_running() && self.ula.makes_nmis()
    }

    /// Stops counting the display as a share of the time, and has the ULA draw it from this `line` of
    /// the frame.
    pub fn start_ula(&mut self, line: u8) {
        self.ula = Ula::started(self.clock.work(), self.clock.is_slow().then_some(line));
        self.clock.set_slow(false);
    }

    /// Goes back to an `earlier` copy, but keeps the picture that has been drawn since.
    pub fn go_back_to(&mut self, earlier: &Self) {
        let picture = *self.ula.finished();
        self.clone_from(earlier);
        self.ula.show(picture);
    }
}
