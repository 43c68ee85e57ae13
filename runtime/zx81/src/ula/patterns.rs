//! Where the dots of a character come from.

use crate::machine::Zx81;
use crate::rom;
use recomp81_basic::code::INVERSE;
use recomp81_basic::system::RAM;

impl Zx81 {
    /// The address that I points to.
    pub fn character_page(&self) -> u16 {
        u16::from(self.cpu.i) << 8
    }

    /// The eight rows of dots that the ordinary display shows for `code`.
    pub fn glyph(&self, code: u8) -> [u8; 8] {
        std::array::from_fn(|row| self.dots(self.character_pattern(code, row as u8), code))
    }

    /// The dots that the ULA shifts out while the processor fetches `code` from above 32K.
    #[inline]
    pub(super) fn fetch_dots(&self, code: u8) -> u8 {
        // The ULA puts its own low address lines on the ROM's side of the bus, so the main RAM
        // sees the plain refresh address: that is WRX. RAM beside the ROM can be wired either
        // way, and a routine that counts rows by interrupts is one that draws characters.
        let refresh = self
            .memory
            .fold(u16::from_be_bytes([self.cpu.i, self.cpu.r()]));
        let is_bitmap = refresh >= RAM || !rom::holds(refresh) && !self.cpu.interrupts_enabled[0];
        let address = match is_bitmap {
            true => refresh,
            false => self.character_pattern(code, self.ula.row),
        };
        self.dots(address, code)
    }

    /// An odd page of RAM selects a set of 128, in which the inverse characters have their own.
    #[inline]
    fn character_pattern(&self, code: u8, row: u8) -> u16 {
        let page = self.memory.fold(self.character_page());
        let has_128 = page & 0x100 != 0 && !rom::holds(page);
        let character = code & 0x3F | u8::from(has_128 && code >= INVERSE) << 6;
        page & !0x100 | u16::from(character) << 3 | u16::from(row)
    }

    #[inline]
    fn dots(&self, address: u16, code: u8) -> u8 {
        self.memory.pattern(address) ^ if code >= INVERSE { 0xFF } else { 0 }
    }
}
