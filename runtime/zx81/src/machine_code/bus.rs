//! The ZX81 as its processor sees it: memory, the keyboard's port, and the switch for the display.

use crate::hardware::Hz;
use crate::machine::Zx81;
use crate::memory::PLAIN_RAM;
use crate::own_display::{Turn, WORK_PER_LINE};
use recomp81_basic::system::LAST_K;
use recomp81_engine::Dispatch;
use recomp81_engine::Machine;
use recomp81_z80::{Bus, Exit, Flow, Registers};

impl Bus for Zx81 {
    #[inline(always)]
    fn registers(&mut self) -> &mut Registers {
        &mut self.cpu
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        &mut self.meter.work
    }

    #[inline(always)]
    fn deadline(&self) -> u64 {
        self.deadline
    }

    #[inline(always)]
    fn read(&self, address: u16) -> u8 {
        if address.wrapping_sub(PLAIN_RAM) < self.memory.plain_span {
            self.memory.byte(address)
        } else {
            self.read_elsewhere(address)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) -> bool {
        if self.memory.watched[usize::from(address)] != 0 {
            return self.write_watched(address, value);
        }
        self.memory.set_byte(address, value);
        false
    }

    #[inline(always)]
    fn read_word(&self, address: u16) -> u16 {
        if address.wrapping_sub(PLAIN_RAM) < self.memory.plain_span {
            self.memory.word(address)
        } else {
            self.read_word_elsewhere(address)
        }
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16) -> bool {
        if self.memory.watched[usize::from(address)..].first_chunk() != Some(&[0; 2]) {
            return self.write_word_watched(address, value);
        }
        self.memory.set_word(address, value);
        false
    }

    fn copy(&mut self, from: u16, to: u16, count: u16, direction: i16) -> bool {
        let lowest = |first: u16| first.wrapping_sub(if direction < 0 { count - 1 } else { 0 });
        let (from, to, count) = (lowest(from), lowest(to), usize::from(count));
        let is_plain = from >= PLAIN_RAM && usize::from(from) + count <= self.memory.top().into();
        is_plain
            && self.observer.is_none()
            && self.memory.copy_unwatched(from, to, count, direction < 0)
    }

    fn input(&mut self, port: u16) -> u8 {
        if self.own_display.is_some() {
            return self.read_port_on_ula(port);
        }
        let byte = self.read_port(port);
        self.keyboard.was_read |= port & 1 == 0;
        byte
    }

    /// A port with bit 0 low starts the interrupts that draw the picture; bit 1 low stops them.
    fn output(&mut self, port: u16, _: u8) {
        self.survey_port(port);
        self.catch_up_with_frames();
        if self.own_display.is_some() {
            self.output_in_own_turn(port);
        } else if port & 3 != 3 {
            self.set_pace(port & 1 == 0);
        }
    }

    fn wakes(&mut self) -> bool {
        if let Some(Turn::Margin { end, .. }) = self.own_display {
            self.meter.work += (end.saturating_sub(self.meter.work + 1)) % WORK_PER_LINE + 1;
        } else if self.clock.is_slow() {
            // A HALT lasts until the next scan line, so a loop round one takes a line each time.
            let done = self.meter.work - self.clock.work;
            self.meter.work += WORK_PER_LINE - done % WORK_PER_LINE;
        }
        self.is_interrupted()
    }

    #[inline(always)]
    fn is_valid(&self, layer: u8, address: u16) -> bool {
        self.code.is_valid(layer, address)
    }

    #[inline(always)]
    fn takes_over(&self, address: u16) -> bool {
        !self.memory.runs_code_at(address) || self.code.has_entry(address)
    }

    fn run_native(&mut self) -> Flow {
        let pc = self.cpu.pc();
        match self.code.routine(pc) {
            Some(routine) => {
                self.before_translated();
                routine(self)
            }
            None if self.memory.runs_code_at(pc) => Err(Exit::Leave),
            None => self.run_rom(),
        }
    }

    #[inline(always)]
    fn call_depth(&mut self) -> &mut u8 {
        &mut self.z80_depth
    }
}

impl Zx81 {
    fn read_port(&mut self, port: u16) -> u8 {
        // No signal from the tape. Bit 6 tells the ROM which television to draw for.
        let idle = match self.clock.hz {
            Hz::Fifty => 0x7F,
            Hz::Sixty => 0x3F,
        };
        let [low, rows] = port.to_le_bytes();
        if low & 1 != 0 {
            return 0xFF;
        }
        let keys = self.keyboard.at(self.now());
        (0..8)
            .filter(|row| rows & 1 << row == 0)
            .fold(idle, |byte, row| byte & !keys.row(row))
    }

    /// A fitted ROM reads the keys for every frame, which is no sight of them by the program.
    pub(crate) fn read_port_on_ula(&mut self, port: u16) -> u8 {
        let byte = self.read_port(port);
        if port & 1 == 0 {
            self.ula.input(self.meter.work);
            self.keyboard.was_read |= self.memory.runs_code_at(self.cpu.pc());
        }
        byte
    }

    #[cold]
    fn read_word_elsewhere(&self, address: u16) -> u16 {
        u16::from_le_bytes([address, address.wrapping_add(1)].map(|address| self.read(address)))
    }

    #[cold]
    fn write_word_watched(&mut self, address: u16, value: u16) -> bool {
        let [low, high] = value.to_le_bytes();
        self.write_watched(address, low) | self.write_watched(address.wrapping_add(1), high)
    }

    #[cold]
    fn read_elsewhere(&self, address: u16) -> u8 {
        if address.wrapping_sub(LAST_K) < 2 {
            self.note_read_of_last_k();
        }
        self.memory.data(address)
    }

    #[cold]
    fn note_read_of_last_k(&self) {
        self.keyboard.scan_read.set(Some(self.memory.word(LAST_K)));
    }

    #[cold]
    fn write_watched(&mut self, address: u16, value: u8) -> bool {
        Zx81::write(self, address, value)
    }
}
