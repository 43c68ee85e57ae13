//! A ROM of the user's as the firmware.
//!
//! The ROM does everything, under the ULA. At a few of its addresses the machine steps in, to
//! count lines, to type, and to be the tape recorder and the printer.

mod editor;
mod traps;

use crate::display::has_moved_ix;
use crate::host::{Cause, Engine, HostSide, LineCount};
use crate::routines;
use crate::setup::{LoadError, Rom, Setup, Start};
use crate::status::Status;
use recomp81_basic::code::{self, QUOTE};
use recomp81_basic::system::{D_FILE, NXTLIN, RAMTOP};
use recomp81_basic::{tape::Tape, text};
use recomp81_sinclair::{CLOCK_HZ, Hardware, System, THREE_FRAMES, is_in_rom};
use std::mem;

/// The ROM has measured the RAM, up to 16K, and is about to lay it out.
const AFTER_RAM_CHECK: u16 = 0x03E5;
/// Far longer than it takes to reach the editor.
const SLOWEST_START: u64 = 10 * CLOCK_HZ;
/// A command first clears the screen, and each byte that this adds moves all the variables.
const SLOWEST_COMMAND: u64 = 400 * CLOCK_HZ;

pub(crate) struct RealRom {
    hw: Hardware,
    host: HostSide,
    crc32: u32,
    phase: Phase,
}

/// Where the ROM is, as far as the host need know.
#[derive(Clone)]
pub(crate) enum Phase {
    Running,
    /// It runs on, and this line is waiting for its editor.
    Typing(Vec<u8>),
    AtInput,
    Ended(Status),
}

impl System for RealRom {
    #[inline(always)]
    fn hardware(&self) -> &Hardware {
        &self.hw
    }

    #[inline(always)]
    fn hardware_mut(&mut self) -> &mut Hardware {
        &mut self.hw
    }

    fn write_watched(&mut self, address: u16, value: u8) -> bool {
        self.host.before_write(&self.hw.memory, address, value);
        self.hw.write(address, value);
        false
    }
}

impl RealRom {
    /// Switches on, loads `tape` with the ROM's LOAD, and runs up to the first line.
    pub fn boot(rom: &Rom, tape: &Tape, setup: &Setup) -> Result<Box<Self>, LoadError> {
        let hw = Hardware::new(setup.model(), rom.image());
        let mut machine = Self::around(hw, HostSide::new(tape, setup), rom);
        machine.switch_on_and_load(tape, setup)?;
        machine.start(setup.start_for(tape));
        Ok(machine)
    }

    #[inline(never)]
    fn around(hw: Box<Hardware>, host: HostSide, rom: &Rom) -> Box<Self> {
        Box::new(Self {
            hw: *hw,
            host,
            crc32: rom.crc32(),
            phase: Phase::Running,
        })
    }

    fn switch_on_and_load(&mut self, tape: &Tape, setup: &Setup) -> Result<(), LoadError> {
        self.hw.ula.switch_on();
        self.host
            .accounts
            .switch_to(Engine::InterpretedBasic, &self.hw.clock);
        self.run_to(AFTER_RAM_CHECK)?;
        self.hw.memory.set_word(RAMTOP, self.hw.memory.top());
        self.run_to(traps::EDITOR)?;
        self.hw.memory.set_word(RAMTOP, setup.ramtop());
        self.phase = Phase::Typing(vec![code::LOAD, QUOTE, QUOTE]);
        self.host.cassette.set_saved(Some(tape.bytes().to_vec()));
        self.run_to(traps::LOAD)?;
        self.run_to(traps::TAPE_DONE)?;
        self.host.cassette.set_saved(None);
        setup.set_frames(&mut self.hw.memory);
        Ok(())
    }

    fn start(&mut self, start: Option<Start>) {
        if let Some(start) = start {
            self.hw.memory.set_word(NXTLIN, self.hw.memory.word(D_FILE));
            let command = match start {
                Start::Run => "RUN".into(),
                Start::Line(line) => format!("GOTO {line}"),
            };
            self.phase = Phase::Typing(text::tokens(&command).unwrap_or_default());
        }
        let lines = mem::replace(&mut self.host.lines, LineCount::up_to(Some(0)));
        self.run_to_time(self.hw.clock.now() + SLOWEST_COMMAND);
        if matches!(self.phase, Phase::Ended(Status::LineLimit)) {
            self.phase = Phase::Running;
        } else if !self.is_running() {
            self.finish_picture();
        }
        // Time starts with the first line.
        self.host.lines = lines;
        self.hw.start_clock();
        self.host.accounts.start_afresh(0);
    }

    pub fn parts(&self) -> (&Hardware, &HostSide) {
        (&self.hw, &self.host)
    }

    pub fn parts_mut(&mut self) -> (&mut Hardware, &mut HostSide) {
        (&mut self.hw, &mut self.host)
    }

    pub fn crc32(&self) -> u32 {
        self.crc32
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn set_phase(&mut self, phase: Phase) {
        self.phase = phase;
    }

    pub fn has_own_display(&self) -> bool {
        has_moved_ix(&self.hw)
    }

    pub fn is_in_machine_code(&self) -> bool {
        self.hw.memory.runs_code_at(self.hw.cpu.pc())
    }

    #[inline]
    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Typing(_))
    }

    pub fn run_until(&mut self, time: u64) -> Status {
        let was_running = self.is_running();
        self.run_to_time(time);
        self.host.observer.changes(&self.hw.memory, Cause::Program);
        let status = match self.phase {
            Phase::Running | Phase::Typing(_) => Status::Running,
            Phase::AtInput => Status::Input(self.wanted()),
            Phase::Ended(status) => status,
        };
        if was_running && matches!(status, Status::Input(_) | Status::Report(_)) {
            self.finish_picture();
        }
        status
    }

    pub fn idle_until(&mut self, time: u64) {
        if !self.is_running() {
            self.hw.clock.wait_until(time);
            self.hw.keys();
        }
    }

    fn run_to(&mut self, address: u16) -> Result<(), LoadError> {
        let end = self.hw.clock.work() + SLOWEST_START;
        while self.hw.clock.work() < end && self.is_running() {
            if self.hw.cpu.pc() == address {
                return Ok(());
            }
            self.step();
        }
        Err(LoadError::ForeignRom)
    }

    /// Runs until `time`, unless the ROM ends the program or waits for a line first.
    fn run_to_time(&mut self, time: u64) {
        let end = self.hw.clock.work_at(time);
        while self.hw.clock.work() < end && self.is_running() {
            self.step();
        }
    }

    #[inline]
    fn step(&mut self) {
        if self.serve_interrupts() {
            return;
        }
        let (pc, start) = (self.hw.cpu.pc(), self.hw.clock.work());
        if !self.hw.memory.runs_code_at(pc) {
            if !is_in_rom(pc) || !self.step_in(pc) {
                self.step_on_ula();
            }
            return;
        }
        if self.host.follows_instructions() {
            routines::tell_of_instruction(&self.hw, &mut self.host);
        }
        self.step_on_ula();
        self.host
            .accounts
            .count_as_machine_code(self.hw.clock.work() - start);
    }

    /// Shows what the ROM is about to draw as it starts to wait, and leaves all else as it is.
    fn finish_picture(&mut self) {
        let before = self.hw.checkpoint();
        self.hw.keyboard = Default::default();
        let (observer, paper) = (
            mem::take(&mut self.host.observer),
            mem::take(&mut self.host.paper),
        );

        let mut end = self.hw.clock.work() + SLOWEST_START;
        while self.hw.clock.work() < end {
            let pc = self.hw.cpu.pc();
            if pc == traps::EDITOR {
                end = end.min(self.hw.clock.work() + THREE_FRAMES);
            }
            match self.serve_interrupts() {
                true => {}
                false if pc == traps::PRINTER => self.print(),
                false => self.step_on_ula(),
            }
        }
        self.hw.go_back_to(before);
        (self.host.observer, self.host.paper) = (observer, paper);
    }
}
