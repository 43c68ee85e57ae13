//! Switching on, loading a tape and starting it.

use crate::basic::{Program, Unwinding, ValCache, Variables, Workspace};
use crate::clock::Clock;
use crate::dispatch::{Engine, Translation};
use crate::flags::FLAGS_WHILE_RUNNING;
use crate::frames::ENDLESS;
use crate::hardware::{Hz, Need, Ram, room_for};
use crate::keyboard::{Keyboard, Keys};
use crate::machine::{Activity, Zx81};
use crate::memory::Memory;
use crate::real_rom::Rom;
use crate::status::Usage;
use recomp81_basic::code::NEWLINE;
use recomp81_basic::cost::Meter;
use recomp81_basic::system::*;
use recomp81_basic::tape::Tape;
use recomp81_engine::{CodeMap, Recorder};
use recomp81_z80::Registers;
use std::fmt;
use std::str::FromStr;

/// The high byte of the word below the GOSUB stack, which no line number has.
pub(crate) const STACK_BOTTOM: u8 = 0x3E;
/// Where the ROM starts a line. A program's display routine returns here if it has interrupted BASIC.
pub(crate) const LINE_START: u16 = 0x0673;
/// Where the ROM goes on when a line is done. ERR_SP points to this word.
pub(crate) const LINE_DONE: u16 = 0x0676;
/// PPC while a command runs.
pub(crate) const COMMAND: u16 = 0xFFFE;

/// The command that is typed after loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Run,
    /// GOTO, which keeps the variables.
    Line(u16),
}

impl FromStr for Start {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("run") {
            return Ok(Self::Run);
        }
        text.parse()
            .map(Self::Line)
            .map_err(|_| "expected `run` or a line number".into())
    }
}

impl fmt::Display for Start {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Run => write!(out, "run"),
            Self::Line(line) => write!(out, "{line}"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub ram: Ram,
    /// Whether there is RAM from 8K to 16K as well.
    pub low_ram: bool,
    pub hz: Hz,
    /// Whether RAMTOP is lowered as by `POKE 16389,68`. The display file then collapses as it does
    /// in 1K, while the stack stays at the top of the RAM and leaves all of that to the program.
    pub collapses_display: bool,
    /// With a ROM, that runs the program, and any translation goes unused.
    pub rom: Option<Rom>,
    /// If absent, the tape starts itself, or gets RUN, or GOTO if it carries variables.
    pub start: Option<Start>,
    /// What RAND takes in place of FRAMES.
    pub seed: Option<u16>,
    /// What FRAMES starts at, in place of the value on the tape.
    pub frames: Option<u16>,
    pub skip_endless_pauses: bool,
    pub max_lines: Option<u64>,
    pub record_hints: bool,
    /// Whether the rows that go to the printer are kept.
    pub keeps_printout: bool,
    /// What the first evaluations of INKEY$ see, and how many times each.
    pub inkey_script: Vec<(Keys, u32)>,
}

impl Setup {
    /// Meets a need that is only inferred. That never takes RAM away, so a wrong guess cannot
    /// make a program run out of it.
    pub fn fit(&mut self, need: Need) {
        match need {
            Need::Ram(ram) if ram < Ram::K16 => self.collapses_display = true,
            Need::Ram(ram) => self.ram = self.ram.max(ram),
            Need::LowRam => self.low_ram = true,
            Need::Board(_) => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    #[error("the program needs {needed} bytes of RAM, and {ram} has only {}", ram.room())]
    TooBig { needed: usize, ram: Ram },
    #[error("it does not start and load a tape as a ZX81's ROM does")]
    ForeignRom,
}

impl Zx81 {
    /// A machine that is about to run the first line. `translation` must be that of `tape`.
    pub fn load(
        tape: &Tape,
        setup: Setup,
        translation: Option<&'static Translation>,
    ) -> Result<Box<Self>, LoadError> {
        let needed = room_for(tape);
        if needed > setup.ram.room() {
            return Err(LoadError::TooBig {
                needed,
                ram: setup.ram,
            });
        }
        let translation = translation.filter(|_| setup.rom.is_none());
        let mut zx = Box::new(Self {
            memory: Memory::new(setup.ram, setup.low_ram),
            activity: Activity::Running,
            meter: Meter::default(),
            deadline: 0,
            until: 0,
            clock: Clock {
                hz: setup.hz,
                ..Clock::default()
            },
            next_frame: 0,
            ula: Box::default(),
            own_display: None,
            usual_margins: 0,
            socket: None,
            lines_started: 0,
            max_lines: setup.max_lines.unwrap_or(u64::MAX),
            cost_when_true: 0,
            call_depth: 0,
            program: Program::new(tape, translation),
            variables: Variables::default(),
            workspace: Workspace::default(),
            val_cache: ValCache::default(),
            val_depth: 0,
            unwinding: Unwinding::default(),
            cpu: Registers::default(),
            calls: Vec::new(),
            last_place: 0,
            ending: None,
            returned: None,
            stack_apart: None,
            z80_depth: 0,
            code: CodeMap::new(translation.map_or(&[], |own| own.layers), |address| {
                tape.word(address) as u8
            }),
            recorder: setup.record_hints.then(|| {
                Box::new(Recorder::new(
                    (VERSN..=u16::MAX).zip(tape.bytes().iter().copied()),
                ))
            }),
            observer: None,
            survey: None,
            engine: (Engine::TRANSLATED, 0),
            usage: Usage::default(),
            keyboard: Keyboard::new(setup.inkey_script),
            printed: setup.keeps_printout.then(Vec::new),
            saved: None,
            deck: None,
            seed: setup.seed,
            skips_endless_pauses: setup.skip_endless_pauses,
        });
        let usual = if tape.variables().is_empty() {
            Start::Run
        } else {
            Start::Line(0)
        };
        let start = setup.start.or((!tape.starts_itself()).then_some(usual));
        let frames = setup.frames.map(|frames| frames | ENDLESS);
        let ramtop = match setup.collapses_display {
            true => Ram::K1.top(),
            false => zx.memory.top(),
        };
        if let Some(rom) = setup.rom {
            zx.boot(rom, tape, start, frames, ramtop)?;
            return Ok(zx);
        }
        zx.reset(zx.memory.top());
        zx.memory.set_word(RAMTOP, ramtop);
        zx.read_tape(tape.bytes());
        if let Some(frames) = frames {
            zx.memory.set_word(FRAMES, frames);
        }
        if let Some(start) = start {
            zx.type_command(start);
        }
        // Time starts with the first line.
        zx.meter = Meter::default();
        zx.restore_display();
        Ok(zx)
    }

    /// Empties the RAM below `ramtop`, as switching on and NEW do.
    pub(crate) fn reset(&mut self, ramtop: u16) {
        const EMPTY_DISPLAY: u16 = 25;
        let memory = &mut self.memory;
        memory.fill(RAM, ramtop.saturating_sub(RAM), 0);
        memory.set_byte(ERR_NR, u8::MAX);
        memory.set_byte(FLAGS, FLAGS_WHILE_RUNNING);
        memory.set_word(PPC, COMMAND);
        memory.set_word(RAMTOP, ramtop);
        memory.set_word(ERR_SP, ramtop.wrapping_sub(4));
        memory.set_word(ramtop.wrapping_sub(4), LINE_DONE);
        memory.set_byte(ramtop.wrapping_sub(1), STACK_BOTTOM);
        memory.set_word(D_FILE, PROGRAM);
        memory.set_word(NXTLIN, PROGRAM);
        memory.fill(PROGRAM, EMPTY_DISPLAY, NEWLINE);
        memory.set_word(VARS, PROGRAM + EMPTY_DISPLAY);
        memory.set_byte(DF_SZ, 2);
        self.stack_apart = None;
        self.clear_variables();
        self.index_lines();
        self.reset_processor();
        self.check_code(0, u16::MAX);
    }

    pub(crate) fn read_tape(&mut self, image: &[u8]) {
        self.memory.set_bytes(VERSN, image);
        self.memory.set_byte(MARGIN, self.clock.hz.margin());
        self.memory.set_word(MEM, MEMBOT);
        self.set_end_of_variables(self.memory.word(E_LINE));
        self.variables.forget_all();
        self.index_lines();
        self.watch_code();
    }

    fn type_command(&mut self, start: Start) {
        let cleared = self.clear_for_typed_line();
        let started = cleared.and_then(|()| match start {
            Start::Run => self.run(0),
            Start::Line(line) => self.jump(line),
        });
        self.note(started);
    }
}
