//! The renderer, and where the dots of a character come from.

use super::Hardware;
use crate::frame::{Frame, INVERSE, Screen};
use crate::memory::{MissingRomRead, is_in_rom};
use crate::model::RAM;

impl Hardware {
    /// The last frame that the ULA drew if it is running, and else `screen` in the characters that I
    /// points to.
    pub fn render(&self, screen: &Screen) -> Frame {
        match self.ula.is_running() {
            true => Frame::of_dots(self.ula.finished()),
            false => {
                Frame::of_characters(screen, |code| self.glyph_in(self.character_page(), code))
            }
        }
    }

    /// What the program has used of the ROM that is not in the stand-in. To show the characters at
    /// the `usual` page does not count.
    pub fn missing_rom_read(&self, usual: u16) -> Option<MissingRomRead> {
        let font = self.character_pattern(0, 0);
        let lacks_font = !self.ula.is_running() && font != usual && self.memory.lacks(font);
        let in_font = lacks_font.then_some(MissingRomRead::Patterns(font));
        in_font.or(self.memory.missing_rom_read())
    }

    /// The address that I points to.
    pub fn character_page(&self) -> u16 {
        u16::from(self.cpu.i) << 8
    }

    /// A character's rows of dots, as they would be if I pointed to `page`.
    pub fn glyph_in(&self, page: u16, code: u8) -> [u8; 8] {
        let row = |row: usize| self.memory.byte(self.pattern_in(page, code, row as u8));
        std::array::from_fn(|index| shown(row(index), code))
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
        let is_bitmap = refresh >= RAM || !is_in_rom(refresh) && !self.cpu.interrupts_enabled[0];
        let address = match is_bitmap {
            true => refresh,
            false => self.character_pattern(code, self.ula.row()),
        };
        shown(self.memory.pattern(address), code)
    }

    #[inline]
    fn character_pattern(&self, code: u8, row: u8) -> u16 {
        self.pattern_in(self.character_page(), code, row)
    }

    /// An odd page of RAM selects a set of 128, in which the inverse characters have their own.
    #[inline]
    fn pattern_in(&self, page: u16, code: u8, row: u8) -> u16 {
        let page = self.memory.fold(page);
        let has_128 = page & 0x100 != 0 && !is_in_rom(page);
        let character = code & 0x3F | u8::from(has_128 && code >= INVERSE) << 6;
        page & !0x100 | u16::from(character) << 3 | u16::from(row)
    }
}

#[inline]
fn shown(dots: u8, code: u8) -> u8 {
    if code >= INVERSE { !dots } else { dots }
}
