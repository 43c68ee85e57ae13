//! The ways in which one ZX81 differs from another.

use crate::boards::{Board, Boards};
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

pub const ROM_SIZE: usize = 0x2000;
/// Where the main RAM starts.
pub(crate) const RAM: u16 = 0x4000;
/// Where there can be RAM in the place of the ROM's echo.
pub const LOW_RAM: Range<u16> = 0x2000..RAM;
/// Where code can run only with [`Board::M1Not`]. Without that, and always above it, the display
/// takes the instructions that are fetched.
pub const ABOVE_32K: Range<u16> = 0x8000..0xC000;

/// What is fitted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Model {
    pub ram: Ram,
    pub has_low_ram: bool,
    pub hz: Hz,
    pub boards: Boards,
}

impl Model {
    /// The first address at which no code can run.
    pub fn end_of_code(self) -> u16 {
        match self.boards.has(Board::M1Not) && self.ram > Ram::K16 {
            true => ABOVE_32K.end,
            false => ABOVE_32K.start,
        }
    }
}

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

    pub(crate) fn of_size(bytes: usize) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|ram| usize::from(ram.bytes()) == bytes)
    }

    /// The address after the RAM. That cannot be 65536, so the last byte of 48K is left out.
    pub const fn top(self) -> u16 {
        RAM.saturating_add(self.bytes())
    }

    /// The bytes below [`top`](Self::top).
    pub fn room(self) -> usize {
        (self.top() - RAM).into()
    }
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
        out.write_str(match self {
            Self::Fifty => "50",
            Self::Sixty => "60",
        })
    }
}
