//! The addresses at which the machine steps in. They are the same in each edition of the ROM.

use super::{Phase, RealRom};
use crate::addresses::{KEY_DEBOUNCE, LINE_START};
use crate::flags::{ENDLESS, IN_COMMAND, IS_INPUT, IS_RUNNING};
use crate::host::Loaded;
use crate::status::{Report, Status};
use crate::zxpand;
use recomp81_basic::code::INVERSE;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{ERR_NR, ERR_SP, FLAGS, FLAGX, PPC, VERSN};
use recomp81_sinclair::ROM_SIZE;
use recomp81_sinclair::System;
use recomp81_z80::Pair::{BC, DE, HL, SP};
use recomp81_z80::Register::D;

/// A PAUSE of HL frames starts.
const PAUSE: u16 = 0x022D;
pub(super) const TAPE_DONE: u16 = 0x0207;
/// The keyboard scan is about to return.
const SCAN_DONE: u16 = 0x02E6;
/// The name is at HL for SAVE. For LOAD it is at DE, whose top bit says that there is none.
const SAVE: u16 = 0x02FC;
pub(super) const LOAD: u16 = 0x0347;
/// The editor is about to show its line, and then to wait for a key.
const SHOW_LINE: u16 = 0x0472;
pub(super) const EDITOR: u16 = 0x04C1;
const REPORT: u16 = 0x06AE;
/// D rows at HL are to be printed.
pub(super) const PRINTER: u16 = 0x0876;
const PRINTER_DONE: u16 = 0x08DE;
/// RAND 0 is about to take FRAMES, and then to store BC.
const RAND_0: u16 = 0x0E73;
const RAND_STORE: u16 = 0x0E77;

impl RealRom {
    /// Does whatever is due at `address`. False if the ROM's instruction there is to run as well.
    #[inline]
    pub(super) fn step_in(&mut self, address: u16) -> bool {
        match address {
            LINE_START => return self.count_line(),
            SCAN_DONE => return self.note_scan(),
            REPORT | SHOW_LINE if matches!(self.phase, Phase::Typing(_)) => return false,
            REPORT => self.end_with_report(true),
            SHOW_LINE if self.is_at_input() => self.phase = Phase::AtInput,
            EDITOR => match std::mem::replace(&mut self.phase, Phase::Running) {
                Phase::Typing(codes) => self.give_line_to_editor(codes),
                _ => self.end_with_report(false),
            },
            PAUSE if self.is_endless_pause() => self.hw.ret(),
            SAVE => self.save(),
            LOAD => self.load(),
            PRINTER => self.print(),
            RAND_0 => return self.give_seed(),
            zxpand::JOYSTICK if zxpand::is_fitted(&self.hw) => {
                zxpand::read_joystick(&mut self.hw);
                self.hw.ret();
            }
            _ => return false,
        }
        true
    }

    fn is_at_input(&self) -> bool {
        self.hw.memory.has_bits(FLAGX, IS_INPUT)
    }

    fn count_line(&mut self) -> bool {
        let number = self.hw.memory.word(PPC);
        if number == IN_COMMAND || self.is_at_input() {
            return false;
        }
        if self.host.lines.left() == 0 {
            self.phase = Phase::Ended(Status::LineLimit);
            return true;
        }
        self.host.lines.count();
        self.host
            .observer
            .line(&self.hw.memory, number, self.hw.cpu.pair(HL));
        false
    }

    fn end_with_report(&mut self, is_showing: bool) {
        self.phase = Phase::Ended(Status::Report(Report::in_memory(
            &self.hw.memory,
            is_showing,
        )));
    }

    /// The return address on top of the stack.
    fn caller(&self) -> u16 {
        self.hw.read_word(self.hw.cpu.pair(SP))
    }

    /// The ROM scans the keys for each frame, and otherwise only for INKEY$.
    fn note_scan(&mut self) -> bool {
        let caller = self.caller();
        if caller == KEY_DEBOUNCE {
            return false;
        }
        self.hw.keyboard.note_read();
        if usize::from(caller) < ROM_SIZE
            && self.hw.memory.has_bits(FLAGS, IS_RUNNING)
            && let Some(keys) = self.host.inkey_script.take()
        {
            self.hw.cpu.set_pair(HL, keys.scan());
        }
        false
    }

    /// Each frame's count comes this way too, with FRAMES in HL and something else in BC.
    fn is_endless_pause(&self) -> bool {
        let (frames, caller) = (self.hw.cpu.pair(HL), self.caller());
        let is_from_pause =
            (RAND_STORE..RAND_STORE + 0x100).contains(&caller) && frames == self.hw.cpu.pair(BC);
        self.host.skips_endless_pauses && is_from_pause && frames >= ENDLESS
    }

    fn give_seed(&mut self) -> bool {
        if let Some(seed) = self.host.seed {
            self.hw.cpu.set_pair(BC, seed);
            self.hw.cpu.set_pc(RAND_STORE);
        }
        self.host.seed.is_some()
    }

    /// The name's last character is an inverse one.
    fn name_at(&self, address: u16) -> Vec<u8> {
        let codes = self.hw.memory.between(address, self.hw.memory.top());
        let length = codes.iter().position(|&code| code >= INVERSE);
        codes[..length.map_or(0, |last| last + 1)].to_vec()
    }

    fn save(&mut self) {
        self.host
            .cassette
            .save(&self.name_at(self.hw.cpu.pair(HL)), &self.hw.memory);
        self.hw.cpu.set_pc(TAPE_DONE);
    }

    /// With nothing to load, the real machine would wait for BREAK.
    fn load(&mut self) {
        let name = match self.hw.cpu.pair(DE) {
            0x8000.. => Vec::new(),
            address => self.name_at(address),
        };
        let stack = self.hw.memory.word(ERR_SP);
        match self.host.cassette.load(&name, &self.hw.memory, stack) {
            Some(Loaded::Program(image)) => self.hw.memory.set_bytes(VERSN, &image),
            Some(Loaded::Data { address, bytes }) => {
                for (address, byte) in (address..=u16::MAX).zip(bytes) {
                    self.write_watched(address, byte);
                }
            }
            None => {
                self.hw.memory.set_byte(ERR_NR, Fault::Break as u8);
                self.hw.cpu.set_pair(SP, self.hw.memory.word(ERR_SP));
            }
        }
        self.hw.cpu.set_pc(TAPE_DONE);
    }

    pub(super) fn print(&mut self) {
        self.host
            .paper
            .print(&self.hw.memory, self.hw.cpu.pair(HL), self.hw.cpu.get(D));
        self.push(self.hw.cpu.pair(BC));
        self.hw.cpu.set_pc(PRINTER_DONE);
    }
}
