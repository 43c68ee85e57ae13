//! The ways in which one ZX81 differs from another.

use recomp81_basic::system::{RAM, VERSN};
use recomp81_basic::tape::Tape;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// Where there can be RAM in the place of the ROM's echo.
pub const LOW_RAM: Range<u16> = 0x2000..RAM;
/// From here up, the display takes the instructions that are fetched, so code cannot run.
pub const END_OF_CODE: u16 = 0x8000;

/// The RAM that is fitted from 16K up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Ram {
    K1,
    K2,
    #[default]
    K16,
    K32,
    K48,
}

impl Ram {
    const ALL: [Self; 5] = [Self::K1, Self::K2, Self::K16, Self::K32, Self::K48];

    pub const fn bytes(self) -> u16 {
        1024 * match self {
            Self::K1 => 1,
            Self::K2 => 2,
            Self::K16 => 16,
            Self::K32 => 32,
            Self::K48 => 48,
        }
    }

    /// The usual 16K, unless `tape` loads only in more.
    pub fn to_load(tape: &Tape) -> Self {
        let holds_it = |ram: &Self| room_for(tape) <= ram.room();
        let found = [Self::K16, Self::K32].into_iter().find(holds_it);
        found.unwrap_or(Self::K48)
    }

    /// What RAMTOP starts as. It cannot be 65536, so the last byte of 48K is above it.
    pub(crate) fn top(self) -> u16 {
        RAM.saturating_add(self.bytes())
    }

    pub(crate) fn room(self) -> usize {
        (self.top() - RAM).into()
    }
}

/// The bytes that a machine needs below RAMTOP to load `tape`.
pub(crate) fn room_for(tape: &Tape) -> usize {
    const EMPTY_STACK: usize = 4;
    usize::from(VERSN - RAM) + tape.bytes().len() + EMPTY_STACK
}

impl FromStr for Ram {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |ram: &Self| ram.to_string().eq_ignore_ascii_case(text);
        let named = Self::ALL.into_iter().find(is_named);
        named.ok_or_else(|| "expected 1k, 2k, 16k, 32k or 48k".into())
    }
}

impl fmt::Display for Ram {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}k", self.bytes() / 1024)
    }
}

/// The frames in a second: 50 on a British machine, and 60 on an American one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hz {
    #[default]
    Fifty,
    Sixty,
}

impl Hz {
    pub(crate) const fn frames(self) -> u8 {
        match self {
            Self::Fifty => 50,
            Self::Sixty => 60,
        }
    }

    /// The blank lines above the picture, and again below it.
    pub(crate) const fn margin(self) -> u8 {
        match self {
            Self::Fifty => 55,
            Self::Sixty => 31,
        }
    }
}

impl FromStr for Hz {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "50" => Ok(Self::Fifty),
            "60" => Ok(Self::Sixty),
            _ => Err("expected 50 or 60".into()),
        }
    }
}

impl fmt::Display for Hz {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.frames())
    }
}

/// An add-on. None is supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    ZonX,
    QuicksilvaSound,
    Speech,
    Chroma,
    Zxpand,
    QuicksilvaCharacters,
    Memotech,
    QuicksilvaHiRes,
    Dktronics,
    OtherRom,
    G007,
}

impl Board {
    pub fn has_rom_at_8k(self) -> bool {
        use Board::*;
        matches!(
            self,
            Memotech | QuicksilvaHiRes | Dktronics | OtherRom | G007
        )
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::ZonX => "a ZON X sound board",
            Self::QuicksilvaSound => "a Quicksilva sound board",
            Self::Speech => "a speech board",
            Self::Chroma => "a Chroma colour board",
            Self::Zxpand => "a ZXpand",
            Self::QuicksilvaCharacters => "a Quicksilva character board",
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
            Self::Board(_) => {
                format!("the program seems to use {self}, which is not supported: {evidence}")
            }
            _ => format!("the program seems to need {self}: {evidence}"),
        }
    }
}

/// The option that meets it, or the board's name.
impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ram(ram) => write!(out, "--ram {ram}"),
            Self::LowRam => out.write_str("--low-ram"),
            Self::Board(board) => board.fmt(out),
        }
    }
}
