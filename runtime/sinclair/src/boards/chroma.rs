//! The Chroma 81, which colours the dots that the ULA draws.

use crate::colour::Colour;
use crate::frame::glyph_of_128;

/// All 16 of its address lines are decoded.
pub const CHROMA_PORT: u16 = 0x7FEF;
/// Its RAM goes from here to the top of memory.
pub const COLOUR_RAM: u16 = 0xC000;

const IS_ON: u8 = 0x20;
const HAS_ATTRIBUTES: u8 = 0x10;

/// What was last written to its port.
#[derive(Clone, Copy, Default)]
pub struct Chroma(u8);

impl Chroma {
    /// What its port reads. The clear bit says that colour is to be had.
    pub const PRESENT: u8 = !0x20;

    pub fn new(mode: u8) -> Self {
        Self(mode)
    }

    pub fn mode(self) -> u8 {
        self.0
    }

    /// None while colour is off.
    #[inline]
    pub fn border(self) -> Option<Colour> {
        (self.0 & IS_ON != 0).then(|| Colour::new(self.0))
    }

    /// Where the colours are of one `row` of the character `code`, which the display fetches at `address`.
    #[inline]
    pub fn attribute_address(self, address: Option<u16>, code: u8, row: u8) -> Option<u16> {
        match self.0 & HAS_ATTRIBUTES {
            0 => Some(COLOUR_RAM | u16::from(glyph_of_128(code)) << 3 | u16::from(row)),
            _ => address,
        }
    }
}
