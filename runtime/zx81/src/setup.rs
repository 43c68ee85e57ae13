//! How a host wants a machine built and started.

use crate::flags::ENDLESS;
use crate::needs::Need;
use crate::rom_data::{NotRom, RomData};
use crate::stand_in;
use recomp81_basic::system::{FRAMES, RAM, VERSN};
use recomp81_basic::tape::Tape;
use recomp81_engine::CRC32;
use recomp81_sinclair::{Boards, Hz, Memory, Model, ROM_SIZE, Ram, RomImage};
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// The image of an 8K ROM.
#[derive(Clone, Debug)]
pub struct Rom(Rc<[u8; ROM_SIZE]>);

impl Rom {
    pub const SIZE: usize = ROM_SIZE;

    pub fn new(image: &[u8]) -> Result<Self, NotRom> {
        NotRom::check_size(image).map(Self)
    }

    pub(crate) fn image(&self) -> RomImage {
        let bytes = Rc::clone(&self.0);
        RomImage { bytes, gaps: &[] }
    }

    pub fn crc32(&self) -> u32 {
        CRC32.checksum(&*self.0)
    }
}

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
    pub boards: Boards,
    /// Whether RAMTOP is lowered as by `POKE 16389,68`. The display file then collapses as it does
    /// in 1K, while the stack stays at the top of the RAM and leaves all of that to the program.
    pub collapses_display: bool,
    /// With a ROM, that runs the program, and any translation goes unused.
    pub rom: Option<Rom>,
    /// For our own firmware, in place of the stand-in.
    pub rom_data: Option<RomData>,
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
}

impl Setup {
    /// Meets a need that is only inferred. That never takes RAM away, so a wrong guess cannot
    /// make a program run out of it.
    pub fn fit(&mut self, need: Need) {
        match need {
            Need::Ram(ram) if ram < Ram::K16 => self.collapses_display = true,
            Need::Ram(ram) => self.ram = self.ram.max(ram),
            Need::LowRam => self.low_ram = true,
            Need::Board(board) => self.boards = self.boards.with(board),
            Need::Unsupported(_) => {}
        }
    }

    pub fn model(&self) -> Model {
        Model {
            ram: self.ram,
            has_low_ram: self.low_ram,
            hz: self.hz,
            boards: self.boards,
        }
    }

    pub(crate) fn check_room_for(&self, tape: &Tape) -> Result<(), LoadError> {
        let (needed, ram) = (room_for(tape), self.ram);
        match needed <= ram.room() {
            true => Ok(()),
            false => Err(LoadError::TooBig { needed, ram }),
        }
    }

    /// What our own firmware has in the ROM's socket.
    pub(crate) fn rom_image(&self) -> RomImage {
        (self.rom_data.as_ref()).map_or_else(stand_in::image, RomData::image)
    }

    pub fn ramtop(&self) -> u16 {
        if self.collapses_display {
            Ram::K1
        } else {
            self.ram
        }
        .top()
    }

    pub(crate) fn set_frames(&self, memory: &mut Memory) {
        if let Some(frames) = self.frames {
            memory.set_word(FRAMES, frames | ENDLESS);
        }
    }

    /// The command to type, unless `tape` is left to start itself.
    pub(crate) fn start_for(&self, tape: &Tape) -> Option<Start> {
        let usual = match tape.variables() {
            [] => Start::Run,
            _ => Start::Line(0),
        };
        self.start.or((!tape.starts_itself()).then_some(usual))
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

/// The usual 16K, unless `tape` loads only in more.
pub fn ram_to_load(tape: &Tape) -> Ram {
    let holds_it = |ram: &Ram| room_for(tape) <= ram.room();
    let found = [Ram::K16, Ram::K32].into_iter().find(holds_it);
    found.unwrap_or(Ram::K48)
}

/// The bytes that a machine needs below RAMTOP to load `tape`.
fn room_for(tape: &Tape) -> usize {
    const EMPTY_STACK: usize = 4;
    usize::from(VERSN - RAM) + tape.bytes().len() + EMPTY_STACK
}
