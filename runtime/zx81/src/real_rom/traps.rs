//! The addresses at which the machine steps in. They are the same in each edition of the ROM.

use crate::flags::{IS_INPUT, IS_RUNNING};
use crate::load::{COMMAND, LINE_START};
use crate::machine::{Activity, Zx81};
use crate::rom::display::KEY_DEBOUNCE;
use crate::status::{Report, Status};
use recomp81_basic::code::INVERSE;
use recomp81_basic::report::Fault;
use recomp81_basic::system::{ERR_NR, ERR_SP, FLAGS, FLAGX, PPC, VERSN};
use recomp81_basic::tape::LINE_HEADER;
use recomp81_z80::Pair::{BC, DE, HL, SP};
use recomp81_z80::{Bus, Register::D};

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
pub(super) const END: u16 = RAND_0 + 1;

impl Zx81 {
    /// Does whatever is due at `address`. False if the ROM's instruction there is to run as well.
    #[inline]
    pub(super) fn step_in(&mut self, address: u16) -> bool {
        match address {
            LINE_START => return self.count_line(),
            SCAN_DONE => return self.note_scan_on_rom(),
            REPORT | SHOW_LINE if self.is_typing() => return false,
            REPORT => self.end_with_report(true),
            SHOW_LINE if self.is_at_input() => self.activity = Activity::Prompting,
            EDITOR if self.is_typing() => self.give_line_to_editor(),
            EDITOR => self.end_with_report(false),
            PAUSE if self.is_endless_pause() => self.z80_return(),
            SAVE => self.save_on_rom(),
            LOAD => self.load_on_rom(),
            PRINTER => self.print_on_rom(),
            RAND_0 => return self.give_seed(),
            _ => return false,
        }
        true
    }

    fn is_at_input(&self) -> bool {
        self.memory.has_bits(FLAGX, IS_INPUT)
    }

    fn count_line(&mut self) -> bool {
        let number = self.memory.word(PPC);
        if number == COMMAND || self.is_at_input() {
            return false;
        }
        if self.lines_started >= self.max_lines {
            self.activity = Activity::Ended(Status::LineLimit);
            return true;
        }
        self.lines_started += 1;
        let address = self.cpu.pair(HL).wrapping_sub(LINE_HEADER as u16);
        if self.observer.is_some() && self.line_number_at(address).is_some() {
            self.observe_line(number, address);
        }
        false
    }

    fn end_with_report(&mut self, is_showing: bool) {
        self.activity = Activity::Ended(Status::Report(Report {
            err_nr: self.memory.byte(ERR_NR),
            line: self.memory.word(PPC),
            is_showing,
        }));
    }

    /// The ROM scans the keys for each frame, and otherwise only for INKEY$.
    fn note_scan_on_rom(&mut self) -> bool {
        let caller = self.read_word(self.cpu.pair(SP));
        if caller == KEY_DEBOUNCE {
            return false;
        }
        self.keyboard.was_read = true;
        if crate::rom::holds(caller)
            && self.memory.has_bits(FLAGS, IS_RUNNING)
            && let Some(keys) = self.keyboard.scripted()
        {
            self.cpu.set_pair(HL, keys.scan());
        }
        false
    }

    /// Each frame's count comes this way too, with FRAMES in HL and something else in BC.
    fn is_endless_pause(&self) -> bool {
        let (frames, caller) = (self.cpu.pair(HL), self.read_word(self.cpu.pair(SP)));
        let is_from_pause = (END..END + 0x100).contains(&caller) && frames == self.cpu.pair(BC);
        self.skips_endless_pauses && is_from_pause && frames >= crate::frames::ENDLESS
    }

    fn give_seed(&mut self) -> bool {
        if let Some(seed) = self.seed {
            self.cpu.set_pair(BC, seed);
            self.cpu.set_pc(RAND_STORE);
        }
        self.seed.is_some()
    }

    /// The name's last character is an inverse one.
    fn name_at(&self, address: u16) -> Vec<u8> {
        let codes = self.memory.between(address, self.memory.top());
        let length = codes.iter().position(|&code| code >= INVERSE);
        codes[..length.map_or(0, |last| last + 1)].to_vec()
    }

    fn save_on_rom(&mut self) {
        self.save_as(&self.name_at(self.cpu.pair(HL)));
        self.cpu.set_pc(TAPE_DONE);
    }

    /// With nothing to load, the real machine would wait for BREAK.
    fn load_on_rom(&mut self) {
        let name = match self.cpu.pair(DE) {
            0x8000.. => Vec::new(),
            address => self.name_at(address),
        };
        match self.find_tape(&name) {
            Some(image) => self.memory.set_bytes(VERSN, &image),
            None => {
                self.memory.set_byte(ERR_NR, Fault::Break as u8);
                self.cpu.set_pair(SP, self.memory.word(ERR_SP));
            }
        }
        self.cpu.set_pc(TAPE_DONE);
    }

    pub(super) fn print_on_rom(&mut self) {
        self.put_on_paper(self.cpu.pair(HL), self.cpu.get(D));
        self.z80_push(self.cpu.pair(BC));
        self.cpu.set_pc(PRINTER_DONE);
    }
}
