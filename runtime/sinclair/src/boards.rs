//! The add-ons that can be fitted.

mod characters;
mod chroma;
mod zxpand;

pub use characters::CHARACTER_RAM;
pub(crate) use characters::CharacterBoard;
pub use chroma::CHROMA_PORT;
pub(crate) use chroma::{COLOUR_RAM, Chroma};
pub use zxpand::ZXPAND_PORT;
pub(crate) use zxpand::{ZXPAND_SIGN, Zxpand};

use std::fmt;
use std::ops::{BitOr, RangeInclusive};
use std::str::FromStr;

/// Where the Quicksilva sound board takes a value, and the number of its register.
pub const QUICKSILVA_SOUND: RangeInclusive<u16> = 0x7FFE..=0x7FFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    ZonX,
    QuicksilvaSound,
    Chroma,
    QuicksilvaCharacters,
    /// The modification that lets code run from 32K to 48K.
    M1Not,
    /// It includes a ZON X.
    Zxpand,
}

impl Board {
    pub const ALL: [Self; 6] = [
        Self::ZonX,
        Self::QuicksilvaSound,
        Self::Chroma,
        Self::QuicksilvaCharacters,
        Self::M1Not,
        Self::Zxpand,
    ];

    /// Its name in options and files, and others that people know it by.
    const fn names(self) -> &'static [&'static str] {
        match self {
            Self::ZonX => &["zonx", "zonx81"],
            Self::QuicksilvaSound => &["qs-sound", "quicksilva-sound"],
            Self::Chroma => &["chroma", "chroma81"],
            Self::QuicksilvaCharacters => &["qs-characters", "qs-chars", "quicksilva-characters"],
            Self::M1Not => &["m1not"],
            Self::Zxpand => &["zxpand"],
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::ZonX => "ZON X sound",
            Self::QuicksilvaSound => "Quicksilva sound",
            Self::Chroma => "Chroma colour",
            Self::QuicksilvaCharacters => "Quicksilva characters",
            Self::M1Not => "code above 32K",
            Self::Zxpand => "a ZXpand's joystick and files",
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.names()[0])
    }
}

/// Letter case, spaces and hyphens do not count, so `ZON X` is a name too.
impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = |name: &str| name.replace([' ', '-', '_'], "").to_ascii_lowercase();
        let is_named = |board: &Self| board.names().iter().any(|name| plain(name) == plain(text));
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let names = Self::ALL.map(|board| board.to_string()).join(", ");
            format!("{text:?} is no board that can be fitted; expected {names} or none")
        })
    }
}

/// A set of boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boards(u8);

impl Boards {
    pub const NONE: Self = Self(0);

    #[must_use]
    pub const fn with(self, board: Board) -> Self {
        Self(self.0 | board.bit())
    }

    #[inline]
    pub const fn has(self, board: Board) -> bool {
        self.0 & board.bit() != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Board> {
        Board::ALL.into_iter().filter(move |&board| self.has(board))
    }
}

impl FromIterator<Board> for Boards {
    fn from_iter<I: IntoIterator<Item = Board>>(boards: I) -> Self {
        Self(boards.into_iter().map(Board::bit).fold(0, BitOr::bitor))
    }
}

/// Names with commas between them, or `none`.
impl FromStr for Boards {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = text.split(',').map(str::trim);
        let (nones, names): (Vec<_>, Vec<_>) =
            names.partition(|name| name.eq_ignore_ascii_case("none"));
        match (&nones[..], &names[..]) {
            ([_, ..], [name, ..]) => Err(format!("`none` cannot go with {name:?}")),
            _ => names.into_iter().map(str::parse::<Board>).collect(),
        }
    }
}

impl fmt::Display for Boards {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names = Vec::from_iter(self.iter().map(|board| board.to_string()));
        match *self {
            Self::NONE => out.write_str("none"),
            _ => out.write_str(&names.join(",")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_is_read_as_it_is_written() {
        for boards in (0..1 << Board::ALL.len()).map(Boards) {
            assert_eq!(boards.to_string().parse(), Ok(boards));
        }
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        let both = Boards::NONE.with(Board::ZonX).with(Board::Chroma);
        assert_eq!("Chroma 81, ZON-X,zonx".parse(), Ok(both));
        for wrong in ["", "zonx,", "none,zonx", "speech"] {
            assert!(wrong.parse::<Boards>().is_err(), "{wrong}");
        }
    }
}
