//! Memory as the processor reads and writes it.
//!
//! Each access is inlined into every instruction that makes one, except in a web page, which must be small.

use super::Hardware;
use crate::boards::{Board, ZXPAND_SIGN};
use crate::memory::LAST_SCAN;
use recomp81_z80::Pair::SP;

impl Hardware {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn read(&self, address: u16) -> u8 {
        if self.memory.is_plain(address) {
            self.memory.byte(address)
        } else {
            self.read_elsewhere(address)
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn read_word(&self, address: u16) -> u16 {
        if self.memory.is_plain(address) {
            self.memory.word(address)
        } else {
            self.read_word_elsewhere(address)
        }
    }

    pub fn pop(&mut self) -> u16 {
        let top = self.cpu.pair(SP);
        self.cpu.set_pair(SP, top.wrapping_add(2));
        self.read_word(top)
    }

    /// What RET does, in no time.
    pub fn ret(&mut self) {
        let address = self.pop();
        self.cpu.set_pc(address);
    }

    #[cold]
    fn read_word_elsewhere(&self, address: u16) -> u16 {
        u16::from_le_bytes([address, address.wrapping_add(1)].map(|address| self.read(address)))
    }

    #[cold]
    fn read_elsewhere(&self, address: u16) -> u8 {
        if address.wrapping_sub(LAST_SCAN) < 2 {
            self.keyboard.note_scan_read(self.memory.word(LAST_SCAN));
        }
        self.data(address)
    }

    /// A byte anywhere, as a program reads it.
    #[inline]
    pub fn data(&self, address: u16) -> u8 {
        // A user's ROM still runs its own instruction there.
        let is_sign = address == ZXPAND_SIGN && self.cpu.pc() != ZXPAND_SIGN;
        match is_sign && self.boards().has(Board::Zxpand) {
            true => 0,
            false => self.memory.data(address),
        }
    }
}

/// The hardware with a firmware, which may keep caches of what is in memory.
pub trait System: Sized {
    fn hardware(&self) -> &Hardware;

    fn hardware_mut(&mut self) -> &mut Hardware;

    /// Makes a write to a byte that is watched, or that is not plain RAM. Says whether translated
    /// code has changed.
    fn write_watched(&mut self, address: u16, value: u8) -> bool;

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn store_byte(&mut self, address: u16, value: u8) -> bool {
        self.store_byte_at(address, value, 0)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn store_word(&mut self, address: u16, value: u16) -> bool {
        self.store_word_at(address, value, 0)
    }

    /// The write is made `offset` T-states from the clock's work, which a board may need to know.
    #[inline(always)]
    fn store_byte_at(&mut self, address: u16, value: u8, offset: i64) -> bool {
        let memory = &mut self.hardware_mut().memory;
        if !memory.takes_plain_writes::<1>(address) {
            self.hardware_mut().write_offset = offset;
            return write_slowly(self, address, [value]);
        }
        memory.set_byte(address, value);
        false
    }

    #[inline(always)]
    fn store_word_at(&mut self, address: u16, value: u16, offset: i64) -> bool {
        let memory = &mut self.hardware_mut().memory;
        if !memory.takes_plain_writes::<2>(address) {
            self.hardware_mut().write_offset = offset;
            return write_slowly(self, address, value.to_le_bytes());
        }
        memory.set_word(address, value);
        false
    }

    fn push(&mut self, value: u16) {
        let cpu = &mut self.hardware_mut().cpu;
        let top = cpu.pair(SP).wrapping_sub(2);
        cpu.set_pair(SP, top);
        self.store_word(top, value);
    }

    /// With the ULA running: takes an interrupt, or goes on waiting in a HALT. False if an
    /// instruction is to run instead.
    #[inline]
    fn serve_interrupts(&mut self) -> bool {
        super::cycle::serve_interrupts(self)
    }

    /// With the ULA running: runs the instruction at PC, or draws the characters there.
    #[inline]
    fn step_on_ula(&mut self) {
        super::cycle::step(self);
    }
}

#[cold]
#[inline(never)]
fn write_slowly<const N: usize>(system: &mut impl System, address: u16, bytes: [u8; N]) -> bool {
    let (work, offset) = (
        system.hardware().clock.work(),
        system.hardware().write_offset,
    );
    *system.hardware_mut().clock.work_mut() = work.wrapping_add_signed(offset);
    let mut has_changed_code = false;
    for (index, byte) in (0..).zip(bytes) {
        has_changed_code |= system.write_watched(address.wrapping_add(index), byte);
    }
    *system.hardware_mut().clock.work_mut() = work;
    has_changed_code
}
