//! The port decoder. Every IN and OUT comes here, from either firmware and either engine.
//!
//! The ZX81 decodes single address lines, so one access can select several devices.

use super::Hardware;
use crate::boards::{Board, CHROMA_PORT, Chroma, Zxpand};
use crate::colour::Colour;
use crate::model::Hz;
use crate::sound::Purpose;

/// Whether a write to `port` starts the NMIs or stops them, if it does either.
#[inline]
pub fn switches_nmis(port: u16) -> Option<bool> {
    (port & 3 != 3).then_some(port & 1 == 0)
}

impl Hardware {
    pub fn read_port(&mut self, port: u16) -> u8 {
        let [low, rows] = port.to_le_bytes();
        if low & 1 != 0 {
            return self.read_board(port).unwrap_or(0xFF);
        }
        let columns = self.keys().columns(!rows);
        // A ROM scans the keys for every frame, which does not count as the program reading them.
        if self.memory.runs_code_at(self.cpu.pc()) {
            self.keyboard.note_read();
            self.lower_sync(Purpose::Sound, 0);
        } else {
            self.lower_sync_in_rom(0);
        }
        self.start_sync(0);
        // No signal from the tape. Bit 6 tells the ROM which television to draw for.
        let idle = match self.clock.hz() {
            Hz::Fifty => 0x7F,
            Hz::Sixty => 0x3F,
        };
        idle & !columns
    }

    /// While the ULA is not running, it is for the firmware to act on [`switches_nmis`].
    pub fn write_port(&mut self, port: u16, value: u8) {
        self.raise_sync(port as u8);
        if self.ula.is_running() {
            self.ula.output(switches_nmis(port), self.clock.work());
        }
        if port == CHROMA_PORT && self.boards().has(Board::Chroma) {
            let old = std::mem::replace(&mut self.expansion.chroma, Chroma::new(value));
            self.ula
                .end_border(old.border().unwrap_or(Colour::BRIGHT_WHITE));
        } else {
            self.write_zon_x(port as u8, value);
        }
        if self.boards().has(Board::Zxpand) {
            self.write_zxpand(port, value);
        }
    }

    fn write_zxpand(&mut self, port: u16, value: u8) {
        if !Zxpand::takes_commands_at(port) {
            return self.expansion.zxpand.refuse_files(port);
        }
        let keys = self.keys();
        if self.expansion.zxpand.obey(value, keys) {
            self.keyboard.note_read();
        }
    }

    /// None if no board answers.
    fn read_board(&self, port: u16) -> Option<u8> {
        let has = |board| self.boards().has(board);
        let zxpand = self.expansion.zxpand.read(port);
        let chroma = (port == CHROMA_PORT && has(Board::Chroma)).then_some(Chroma::PRESENT);
        chroma.or(zxpand.filter(|_| has(Board::Zxpand)))
    }

    /// The ZXpand's joystick, as its own ROM gives it to a program.
    pub fn read_joystick(&mut self) -> u8 {
        let keys = self.keys();
        self.keyboard.note_read();
        Zxpand::stick(keys)
    }

    /// What a read of the keyboard, `delay` T-states from now, does to the picture.
    pub fn start_sync(&mut self, delay: u64) {
        if self.ula.is_running() {
            self.ula.input(self.clock.work() + delay);
        }
    }
}
