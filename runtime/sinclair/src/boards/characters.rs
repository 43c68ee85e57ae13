//! The Quicksilva character board, whose RAM takes the place of the ROM's patterns.
//!
//! The real one is turned on by hand, once a program has filled it. Here each character changes
//! over when the program first writes to it, so the others stay legible.

use crate::frame::glyph_of_128;
use std::ops::Range;

pub const CHARACTER_RAM: Range<u16> = 0x8400..0x8800;

/// A bit for each character that has been written.
#[derive(Clone, Copy, Default)]
pub struct CharacterBoard(u128);

impl CharacterBoard {
    pub fn from_bytes(written: [u8; 16]) -> Self {
        Self(u128::from_le_bytes(written))
    }

    pub fn to_bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    pub fn note_write(&mut self, address: u16) {
        if CHARACTER_RAM.contains(&address) {
            self.0 |= 1 << ((address - CHARACTER_RAM.start) / 8);
        }
    }

    /// Where the rows of `code` start, if they come from the board.
    #[inline]
    pub fn pattern(self, code: u8) -> Option<u16> {
        let glyph = glyph_of_128(code);
        (self.0 != 0 && self.0 >> glyph & 1 != 0)
            .then(|| CHARACTER_RAM.start + 8 * u16::from(glyph))
    }
}
