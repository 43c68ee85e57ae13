//! The colours of a Chroma 81.

/// Blue is in bit 0, red in bit 1, green in bit 2 and brightness in bit 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(u8);

impl Colour {
    pub const COUNT: u8 = 16;
    pub const BRIGHT_WHITE: Self = Self(15);

    /// That of the low four `bits`.
    pub const fn new(bits: u8) -> Self {
        Self(bits % Self::COUNT)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn rgb(self) -> [u8; 3] {
        let lit = if self.0 & 8 == 0 { 0xAA } else { 0xFF };
        [2, 4, 1].map(|bit| if self.0 & bit == 0 { 0 } else { lit })
    }
}

/// The colour of the dots that are set, and that of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribute(u8);

impl Attribute {
    /// Black on white, as with no colour.
    pub const PLAIN: Self = Self::on(Colour::BRIGHT_WHITE);

    /// Black on `paper`.
    pub(crate) const fn on(paper: Colour) -> Self {
        Self(paper.0 << 4)
    }

    pub(crate) fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub(crate) fn to_byte(self) -> u8 {
        self.0
    }

    pub fn ink(self) -> Colour {
        Colour::new(self.0)
    }

    pub fn paper(self) -> Colour {
        Colour::new(self.0 >> 4)
    }
}
