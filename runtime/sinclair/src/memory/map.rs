//! What answers at each address, which depends on the RAM and the boards that are fitted.

use super::{ADDRESSES, PLAIN_RAM};
use crate::boards::{Board, CHARACTER_RAM, COLOUR_RAM, QUICKSILVA_SOUND};
use crate::model::{LOW_RAM, Model, RAM, ROM_SIZE, Ram};
use std::ops::Range;

/// The map is the same throughout each page of this size.
pub(super) const PAGE: usize = 0x400;

/// How many addresses from [`PLAIN_RAM`] up start a word that is all in the RAM. As an enum it has a
/// least value, so the compiler drops the test of a constant address in the first 1K.
#[derive(Clone, Copy)]
#[repr(u16)]
pub(super) enum PlainSpan {
    K1 = plain_span(Ram::K1),
    K2 = plain_span(Ram::K2),
    K16 = plain_span(Ram::K16),
    K32 = plain_span(Ram::K32),
    K48 = plain_span(Ram::K48),
}

const fn plain_span(ram: Ram) -> u16 {
    ram.top() - 1 - PLAIN_RAM
}

impl From<Ram> for PlainSpan {
    fn from(ram: Ram) -> Self {
        match ram {
            Ram::K1 => Self::K1,
            Ram::K2 => Self::K2,
            Ram::K16 => Self::K16,
            Ram::K32 => Self::K32,
            Ram::K48 => Self::K48,
        }
    }
}

impl Model {
    /// The address lines that count at `address`. The others make it an echo.
    pub(super) fn decoded(self, address: u16) -> u16 {
        const IN_ROM: u16 = ROM_SIZE as u16 - 1;
        const IN_16K: u16 = RAM - 1;
        let at = usize::from(address);
        if self.main_ram().contains(&at) || self.board_ram().any(|ram| ram.contains(&at)) {
            u16::MAX
        } else if address >= COLOUR_RAM && self.boards.has(Board::Chroma) {
            IN_16K
        } else if address & RAM != 0 {
            RAM | (self.ram.min(Ram::K16).bytes() - 1)
        } else if self.has_low_ram && LOW_RAM.contains(&(address & IN_16K)) {
            IN_16K
        } else {
            IN_ROM
        }
    }

    pub(crate) fn main_ram(self) -> Range<usize> {
        RAM.into()..usize::from(RAM) + usize::from(self.ram.bytes())
    }

    /// The RAM that only boards bring.
    pub fn board_ram(self) -> impl Iterator<Item = Range<usize>> {
        // The top half of a Chroma's RAM is also its RAM from 8K to 16K, unless a ZXpand brings that.
        let is_shared = self.has_low_ram && !self.boards.has(Board::Zxpand);
        let colours = COLOUR_RAM.into()..ADDRESSES - if is_shared { LOW_RAM.len() } else { 0 };
        let characters = CHARACTER_RAM.start.into()..CHARACTER_RAM.end.into();
        [
            (Board::QuicksilvaCharacters, characters),
            (Board::Chroma, colours),
        ]
        .into_iter()
        .filter(move |(board, ram)| self.boards.has(*board) && ram.start >= self.main_ram().end)
        .map(|(_, ram)| ram)
    }

    /// The addresses at which a board must hear of each write.
    pub(super) fn watched_by_boards(self) -> impl Iterator<Item = u16> {
        let sound = QUICKSILVA_SOUND.filter(move |_| self.boards.has(Board::QuicksilvaSound));
        let has_characters = self.boards.has(Board::QuicksilvaCharacters);
        sound.chain(
            has_characters
                .then_some(CHARACTER_RAM)
                .into_iter()
                .flatten(),
        )
    }
}
