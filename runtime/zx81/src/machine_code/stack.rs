//! The machine stack, as the ROM's routines use it.

use crate::machine::Zx81;
use recomp81_z80::{Bus, Pair};

impl Zx81 {
    pub(crate) fn z80_push(&mut self, value: u16) {
        let top = self.cpu.pair(Pair::SP).wrapping_sub(2);
        self.cpu.set_pair(Pair::SP, top);
        self.write(top, value as u8);
        self.write(top.wrapping_add(1), (value >> 8) as u8);
    }

    pub(crate) fn z80_pop(&mut self) -> u16 {
        let top = self.cpu.pair(Pair::SP);
        self.cpu.set_pair(Pair::SP, top.wrapping_add(2));
        u16::from_le_bytes([self.read(top), self.read(top.wrapping_add(1))])
    }

    pub(crate) fn z80_return(&mut self) {
        let address = self.z80_pop();
        self.cpu.set_pc(address);
    }
}
