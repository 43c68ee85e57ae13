//! The renderer, and where the dots and the colours of a character come from.

use super::Hardware;
use crate::colour::Attribute;
use crate::frame::{Cells, Frame, INVERSE, Screen, glyph_of_128};
use crate::memory::{MissingRomRead, is_in_rom};
use crate::model::RAM;
use crate::ula::LONGEST_ROW;

/// The display runs its file with this address line high.
const ECHO: u16 = 0x8000;

impl Hardware {
    /// The last frame that the ULA drew, if it is running.
    pub fn render_raster(&self) -> Option<Frame> {
        let border = self.expansion.chroma.border();
        (self.ula.is_running()).then(|| Frame::of_raster(self.ula.finished(), border))
    }

    /// What the ULA would draw of `screen`, whose characters are at `addresses` and have the rows of
    /// dots that `glyph` gives. Past the end of a collapsed row there is only the border.
    pub fn render_characters(
        &self,
        screen: &Screen,
        addresses: &Cells<Option<u16>>,
        glyph: impl Fn(u8) -> [u8; 8],
    ) -> Frame {
        let mut frame = self.render_blank();
        for (row, (codes, addresses)) in screen.iter().zip(addresses).enumerate() {
            for (column, (&code, address)) in codes.iter().zip(addresses).enumerate() {
                let fetched = address.map(|address| address | ECHO);
                let attribute = |line| self.attribute(fetched, code, line);
                if fetched.is_some() || code != 0 {
                    frame.draw_cell((row, column), glyph(code), attribute);
                }
            }
        }
        frame
    }

    pub fn render_blank(&self) -> Frame {
        Frame::blank(self.expansion.chroma.border())
    }

    /// What the program has used of the ROM that is not in the stand-in. To show the characters at
    /// the `usual` page does not count.
    pub fn missing_rom_read(&self, usual: u16) -> Option<MissingRomRead> {
        let font = self.memory.fold(self.character_page()) & !0x100;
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
        let rows = self.memory.array(self.pattern_in(page, code));
        rows.map(|dots| shown(dots, code))
    }

    /// Where the rows of a character start. An odd page of RAM selects a set of 128, in which the
    /// inverse characters have their own.
    #[inline]
    pub fn pattern_in(&self, page: u16, code: u8) -> u16 {
        let page = self.memory.fold(page);
        let has_128 = page & 0x100 != 0 && !is_in_rom(page);
        let glyph = glyph_of_128(if has_128 { code } else { code & !INVERSE });
        let on_board = self.expansion.characters.pattern(code);
        (on_board.filter(|_| is_in_rom(page))).unwrap_or(page & !0x100 | u16::from(glyph) << 3)
    }

    /// Draws the dots that the ULA shifts out from now, while the processor fetches `count` characters
    /// from PC. They are in one page of memory, and in one line of the picture.
    pub(super) fn draw_fetches(&mut self, count: usize) {
        let (address, time) = (self.cpu.pc(), self.clock.work());
        let mut dots = [0; LONGEST_ROW];
        self.fetch_dots(self.memory.opcodes(address), &mut dots[..count]);
        self.ula.draw(time, &dots);
        let Some(border) = self.expansion.chroma.border() else {
            return;
        };
        for (address, time) in (address..=u16::MAX).zip((time..).step_by(4)).take(count) {
            let attribute =
                self.attribute(Some(address), self.memory.opcode(address), self.ula.row());
            self.ula.paint(time, attribute, border);
        }
    }

    #[inline]
    fn attribute(&self, fetched: Option<u16>, code: u8, row: u8) -> Attribute {
        let address = self.expansion.chroma.attribute_address(fetched, code, row);
        address.map_or(Attribute::PLAIN, |address| {
            Attribute::from_byte(self.memory.byte_at(address))
        })
    }

    #[inline]
    fn fetch_dots(&self, codes: &[u8], dots: &mut [u8]) {
        // The ULA puts its own low address lines on the ROM's side of the bus, so the main RAM
        // sees the plain refresh address: that is WRX. RAM beside the ROM can be wired either
        // way, and a routine that counts rows by interrupts is one that draws characters.
        let (page, r) = (self.memory.fold(self.character_page()), self.cpu.r());
        let is_bitmap = page >= RAM || !is_in_rom(page) && !self.cpu.interrupts_enabled[0];
        if is_bitmap {
            // R counts in its low seven bits.
            let bitmap = &self.memory[usize::from(page | u16::from(r & 0x80))..][..0x80];
            let (wrapped, first) = bitmap.split_at((r & 0x7F).into());
            let (dots, later) = dots.split_at_mut(first.len().min(dots.len()));
            dots.copy_from_slice(&first[..dots.len()]);
            if !later.is_empty() {
                later.copy_from_slice(&wrapped[..later.len()]);
            }
        } else {
            let row = u16::from(self.ula.row());
            for (dots, &code) in dots.iter_mut().zip(codes) {
                *dots = self.memory.pattern(self.pattern_in(page, code) | row);
            }
        }
        for (dots, &code) in dots.iter_mut().zip(codes) {
            *dots = shown(*dots, code);
        }
    }
}

#[inline]
fn shown(dots: u8, code: u8) -> u8 {
    if code >= INVERSE { !dots } else { dots }
}
