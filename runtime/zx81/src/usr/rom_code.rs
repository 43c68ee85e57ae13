//! Runs the routines that we lack from a user's ROM, on our Z80.

use super::Processor;
use crate::addresses::STACK_BC;
use crate::host::Engine;
use crate::routines::{self, After};
use recomp81_engine::Dispatch;
use recomp81_sinclair::is_in_rom;
use recomp81_z80::{Cpu, Flow};
use std::ops::RangeInclusive;

/// These work only under the ULA.
const DISPLAY: [RangeInclusive<u16>; 3] = [
    0x0038..=0x0048, // The interrupt
    0x0066..=0x007D, // The NMI
    0x0220..=0x02BA, // The display routine
];

/// Where ours take over even from the ROM's.
const OURS: [RangeInclusive<u16>; 6] = [
    0x0207..=0x0207,     // SLOW/FAST
    0x02E7..=0x03C2,     // SET-FAST, SAVE and LOAD
    0x0869..=0x0888,     // The printer
    0x0CC1..=0x0CDE,     // Whole statements
    0x0F23..=0x0F35,     // FAST, SLOW and PAUSE
    STACK_BC..=STACK_BC, // The end of a USR
];

/// This would listen for ever to a tape that is not playing.
const LISTENING: RangeInclusive<u16> = 0x0340..=0x03A5;

impl Processor {
    /// Whether the instruction at `address` is to come from the ROM's data.
    ///
    /// Once there, control stays. The ROM's routines rely on registers that one another leave, and
    /// ours leave only what programs are known to want.
    #[inline]
    pub(super) fn runs_from_rom_data(&self, address: u16) -> bool {
        if self.basic.host.rom_data.is_none() || !is_in_rom(address) {
            return false;
        }
        let Some(entry) = routines::entry(address) else {
            return !LISTENING.contains(&address);
        };
        let is_ours = entry.after == After::Never || OURS.iter().any(|own| own.contains(&address));
        is_in_rom(self.last_place) && !is_ours
    }

    /// Interprets the ROM's instruction at PC.
    #[cold]
    pub(super) fn step_in_rom(&mut self) -> Flow {
        let (address, caller) = (self.place(), self.basic.host.accounts.engine());
        // That is a read of the ROM, as much as a PEEK is.
        self.basic.hw.memory.note_read(address);
        if DISPLAY.iter().any(|range| range.contains(&address)) {
            self.basic.display().enter_routine();
            return Err(recomp81_z80::Exit::Leave);
        }
        self.basic.attribute_time(Engine::InterpretedBasic);
        self.basic.host.observer.instruction(&self.basic.hw);
        self.last_place = address;
        let flow = Cpu::in_place(self).step_slowly();
        self.note_return_from_rom();
        self.basic.attribute_time(caller);
        flow
    }

    /// Translated code that is returned to says nothing of where it is.
    #[inline]
    pub(super) fn note_return_from_rom(&mut self) {
        if is_in_rom(self.last_place) && !is_in_rom(self.place()) {
            self.last_place = self.place();
        }
    }
}
