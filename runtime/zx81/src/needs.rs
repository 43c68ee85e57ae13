//! What a program may want that a plain 16K machine is not.

use recomp81_sinclair::{Board, Ram};
use std::fmt;

/// An add-on that cannot be fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsupported {
    CheetahSpeech,
    ParrotSpeech,
    MagecoSpeech,
    DcpSpeech,
    MaplinSpeech,
    ZxpandFiles,
    Memotech,
    QuicksilvaHiRes,
    Dktronics,
    OtherRom,
    G007,
}

impl Unsupported {
    pub fn has_rom_at_8k(self) -> bool {
        use Unsupported::*;
        matches!(
            self,
            Memotech | QuicksilvaHiRes | Dktronics | OtherRom | G007
        )
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::CheetahSpeech => "a Cheetah Sweet Talker speech board",
            Self::ParrotSpeech => "a Parrot speech board",
            Self::MagecoSpeech => "a Mageco speech board",
            Self::DcpSpeech => "a DCP speech pack",
            Self::MaplinSpeech => "a Maplin Talk-Back speech board",
            Self::ZxpandFiles => "a ZXpand's low-level file interface",
            Self::Memotech => "a Memotech hi-res board or another ROM at 8K",
            Self::QuicksilvaHiRes => "a Quicksilva hi-res board",
            Self::Dktronics => "a dk'tronics graphics ROM",
            Self::OtherRom => "a ROM between 8K and 16K",
            Self::G007 => "a G007 hi-res board",
        })
    }
}

/// Something that a program wants, and that a plain 16K machine is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Ram(Ram),
    LowRam,
    Board(Board),
    Unsupported(Unsupported),
}

impl Need {
    /// What a machine has once it has been fitted for the need.
    pub fn remedy(self) -> String {
        match self {
            Self::Ram(ram) if ram < Ram::K16 => format!("the collapsed display file of {self}"),
            _ => self.to_string(),
        }
    }

    /// Says that the need is not met, and what shows that there is one.
    pub fn warning(self, evidence: &str) -> String {
        match self {
            Self::Unsupported(_) => {
                format!("the program seems to use {self}, which is not supported: {evidence}")
            }
            _ => format!("the program seems to need {self}: {evidence}"),
        }
    }
}

/// The option that meets it, or else the add-on's name.
impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ram(ram) => write!(out, "--ram {ram}"),
            Self::LowRam => out.write_str("--low-ram"),
            Self::Board(board) => write!(out, "--board {board} ({})", board.description()),
            Self::Unsupported(board) => board.fmt(out),
        }
    }
}
