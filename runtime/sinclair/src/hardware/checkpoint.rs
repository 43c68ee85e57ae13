//! Running ahead to see a picture, and coming back.

use super::{Expansion, Hardware};
use crate::clock::Clock;
use crate::keyboard::Keyboard;
use crate::memory::ADDRESSES;
use crate::sound::Sound;
use crate::ula::Ula;
use recomp81_z80::Registers;

/// All that running can change.
pub struct Checkpoint {
    memory: Vec<u8>,
    cpu: Registers,
    clock: Clock,
    keyboard: Keyboard,
    ula: Ula,
    sound: Sound,
    expansion: Expansion,
}

impl Hardware {
    pub fn checkpoint(&self) -> Checkpoint {
        // Naming every part makes the compiler ask about a new one.
        let Self {
            memory,
            cpu,
            clock,
            keyboard,
            ula,
            sound,
            expansion,
            write_offset: _,
        } = self;
        Checkpoint {
            memory: memory[..ADDRESSES].to_vec(),
            cpu: *cpu,
            clock: *clock,
            keyboard: keyboard.clone(),
            ula: ula.clone(),
            sound: sound.clone(),
            expansion: *expansion,
        }
    }

    /// Keeps only the picture that has been drawn since.
    pub fn go_back_to(&mut self, earlier: Checkpoint) {
        let picture = self.ula.finished().clone();
        self.memory.set_bytes(0, &earlier.memory);
        (self.cpu, self.clock) = (earlier.cpu, earlier.clock);
        (self.keyboard, self.ula) = (earlier.keyboard, earlier.ula);
        self.expansion = earlier.expansion;
        self.sound = earlier.sound;
        self.ula.show(picture);
    }
}
