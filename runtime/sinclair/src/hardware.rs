//! The parts, and the wiring between them.

mod bus;
mod checkpoint;
mod cycle;
mod expansion;
mod picture;
mod ports;
mod sampled;
mod sound;
mod state;

pub use bus::System;
pub use checkpoint::Checkpoint;
pub use ports::switches_nmis;
pub use state::CheckedState;

use crate::boards::{Board, Boards};
use crate::clock::Clock;
use crate::keyboard::{Keyboard, Keys};
use crate::memory::{Memory, RomImage};
use crate::model::Model;
use crate::sound::Sound;
use crate::ula::Ula;
use expansion::Expansion;
use recomp81_z80::Registers;

/// Each part keeps its own state private. They are held by value, so that generated code reaches any
/// of them at a fixed offset from one pointer.
///
/// That makes it 220 KB, and Windows gives a program 1 MB of stack. So each owner is built from a box
/// into a box, by a function that is not inlined, and their frames do not add up.
pub struct Hardware {
    pub memory: Memory,
    pub cpu: Registers,
    pub clock: Clock,
    pub keyboard: Keyboard,
    pub ula: Ula,
    sound: Sound,
    expansion: Expansion,
    /// How far from the clock's work a slow write is made. As an argument, it would take a register
    /// from the loops of translated code, even from those that make no such write.
    write_offset: i64,
}

impl Hardware {
    pub fn new(model: Model, rom: RomImage) -> Box<Self> {
        Self::around(Memory::new(model, rom), model)
    }

    #[inline(never)]
    fn around(memory: Box<Memory>, model: Model) -> Box<Self> {
        Box::new(Self {
            memory: *memory,
            cpu: Registers::default(),
            clock: Clock::new(model.hz),
            keyboard: Keyboard::default(),
            ula: Ula::default(),
            sound: Sound::default(),
            expansion: Expansion::default(),
            write_offset: 0,
        })
    }

    #[inline]
    pub fn boards(&self) -> Boards {
        self.memory.model().boards
    }

    /// Writes a byte as a program does, but tells no watcher. Says whether that changed a cell.
    /// Every write to what is not plain RAM comes here, from either firmware and either engine.
    pub fn write(&mut self, address: u16, value: u8) -> bool {
        self.write_quicksilva(address, value);
        if self.boards().has(Board::QuicksilvaCharacters) {
            self.expansion.characters.note_write(address);
        }
        self.memory.write(address, value)
    }

    /// Counts time from here.
    pub fn start_clock(&mut self) {
        self.sound.start(self.clock.now());
        self.clock.start();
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
}
