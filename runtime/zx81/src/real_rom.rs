//! Running on a ROM of the user's, in place of the native BASIC.
//!
//! The ROM does everything, under the ULA. At a few of its addresses the machine steps in, to
//! count lines, to type, and to be the tape recorder and the printer.

mod editor;
mod traps;

use crate::dispatch::Engine;
use crate::load::{LoadError, Start};
use crate::machine::{Activity, Zx81};
use crate::own_display::THREE_FRAMES;
use crate::status::Status;
use crate::{CLOCK_HZ, rom};
use recomp81_basic::code::{self, QUOTE};
use recomp81_basic::system::{D_FILE, FRAMES, NXTLIN, RAMTOP};
use recomp81_basic::{tape::Tape, text};
use recomp81_engine::Machine;
use std::rc::Rc;

/// The ROM has measured the RAM, up to 16K, and is about to lay it out.
const AFTER_RAM_CHECK: u16 = 0x03E5;
/// Far longer than it takes to reach the editor.
const LONGEST_START: u64 = 10 * CLOCK_HZ;
/// A command first clears the screen, and each byte that this adds moves all the variables.
const LONGEST_COMMAND: u64 = 400 * CLOCK_HZ;

/// The image of an 8K ROM.
#[derive(Clone, Debug)]
pub struct Rom(pub(crate) Rc<[u8]>);

impl Rom {
    pub const SIZE: usize = rom::SIZE;

    pub fn new(image: &[u8]) -> Option<Self> {
        (image.len() == Self::SIZE).then(|| Self(image.into()))
    }
}

/// What the machine keeps for a fitted ROM.
#[derive(Clone)]
pub(crate) struct Socket {
    pub rom: Rom,
    /// A line that is waiting for the editor.
    pub typed: Option<Vec<u8>>,
}

impl Zx81 {
    /// Switches on, loads `tape` with the ROM's LOAD, and runs up to the first line.
    pub(crate) fn boot(
        &mut self,
        rom: Rom,
        tape: &Tape,
        start: Option<Start>,
        frames: Option<u16>,
        ramtop: u16,
    ) -> Result<(), LoadError> {
        self.memory.fit(&rom.0);
        self.socket = Some(Socket { rom, typed: None });
        (self.deadline, self.engine.0) = (u64::MAX, Engine::INTERPRETER);
        self.run_to(AFTER_RAM_CHECK)?;
        self.memory.set_word(RAMTOP, self.memory.top());
        self.run_to(traps::EDITOR)?;
        self.memory.set_word(RAMTOP, ramtop);
        self.type_on_rom(vec![code::LOAD, QUOTE, QUOTE]);
        self.saved = Some(tape.bytes().to_vec());
        self.run_to(traps::LOAD)?;
        self.run_to(traps::TAPE_DONE)?;
        self.saved = None;
        if let Some(frames) = frames {
            self.memory.set_word(FRAMES, frames);
        }
        if let Some(start) = start {
            self.memory.set_word(NXTLIN, self.memory.word(D_FILE));
            let command = match start {
                Start::Run => "RUN".into(),
                Start::Line(line) => format!("GOTO {line}"),
            };
            self.type_on_rom(text::tokens(&command).unwrap_or_default());
        }
        let max_lines = std::mem::replace(&mut self.max_lines, 0);
        self.run_on_rom(self.now() + LONGEST_COMMAND);
        if matches!(self.activity, Activity::Ended(Status::LineLimit)) {
            self.activity = Activity::Running;
        }
        // Time starts with the first line.
        self.max_lines = max_lines;
        (self.clock.time, self.clock.work) = (0, self.meter.work);
        (self.usage, self.engine.1) = Default::default();
        Ok(())
    }

    fn run_to(&mut self, address: u16) -> Result<(), LoadError> {
        let end = self.meter.work + LONGEST_START;
        while self.meter.work < end && matches!(self.activity, Activity::Running) {
            if self.cpu.pc() == address {
                return Ok(());
            }
            self.step_on_rom();
        }
        Err(LoadError::ForeignRom)
    }

    /// Runs until `time`, unless the ROM ends the program or waits for a line first.
    pub(crate) fn run_on_rom(&mut self, time: u64) {
        let end = self.clock.work_at(time);
        while self.meter.work < end && matches!(self.activity, Activity::Running) {
            self.step_on_rom();
        }
    }

    #[inline]
    fn step_on_rom(&mut self) {
        if self.serve_interrupts() {
            return;
        }
        let (pc, start) = (self.cpu.pc(), self.meter.work);
        if !self.memory.runs_code_at(pc) {
            if pc >= traps::END || !self.step_in(pc) {
                self.run_on_ula();
            }
            return;
        }
        if self.recorder.is_some() || self.observer.is_some() {
            self.tell_of_instruction();
        }
        self.run_on_ula();
        self.usage.machine_code += self.meter.work - start;
        self.usage.interpreted_machine_code += self.meter.work - start;
    }

    /// Shows what the ROM is about to draw as it starts to wait, and leaves all else as it is.
    pub(crate) fn finish_rom_picture(&mut self) {
        let memory = self.memory.bytes.to_vec();
        let (cpu, work, mut ula) = (self.cpu, self.meter.work, self.ula.clone());
        let keyboard = std::mem::take(&mut self.keyboard);
        let (observer, printed) = (self.observer.take(), self.printed.take());

        let mut end = work + LONGEST_START;
        while self.meter.work < end {
            let pc = self.cpu.pc();
            if pc == traps::EDITOR {
                end = end.min(self.meter.work + THREE_FRAMES);
            }
            match self.serve_interrupts() {
                true => {}
                false if pc == traps::PRINTER => self.print_on_rom(),
                false => self.run_on_ula(),
            }
        }
        ula.television.finished = self.ula.television.finished;

        self.memory.bytes.copy_from_slice(&memory);
        (self.cpu, self.meter.work, self.ula) = (cpu, work, ula);
        (self.keyboard, self.observer) = (keyboard, observer);
        self.printed = printed;
    }
}
