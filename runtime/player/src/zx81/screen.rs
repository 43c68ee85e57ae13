//! The 24 rows of characters, as a picture and as text.

use crate::picture::Picture;
use crate::play::Cell;
use recomp81_basic::code::{self, INVERSE, SPACE};
use recomp81_zx81::{Dots, font::GLYPHS};

pub const COLUMNS: usize = 32;
pub const ROWS: usize = 24;
const BORDER: u32 = 16;

/// Codes 0 to 7, and their inverses.
const BLOCKS: [[char; 8]; 2] = [
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛'],
    ['█', '▟', '▙', '▄', '▜', '▐', '▚', '▗'],
];
/// Stands for all six greys, since few fonts have the half ones.
const GREY: char = '▒';

#[derive(Default)]
pub struct Screen(pub [[u8; COLUMNS]; ROWS]);

impl Screen {
    /// Puts `codes` on as many of the bottom rows as they need, as the editor does.
    pub fn show_at_bottom(&mut self, codes: &[u8]) {
        for (row, codes) in self.0.iter_mut().rev().zip(codes.chunks(COLUMNS).rev()) {
            row.fill(SPACE);
            row[..codes.len()].copy_from_slice(codes);
        }
    }

    pub fn show_message(&mut self, text: &str) {
        let codes = text.chars().map(code::from_char);
        let codes = codes.map(|code| code.unwrap_or(code::QUESTION_MARK));
        self.show_at_bottom(&Vec::from_iter(codes));
    }

    /// `glyph` gives the rows of dots for a code.
    pub fn picture(&self, glyph: impl Fn(u8) -> [u8; 8]) -> Picture {
        let extent = |cells| 8 * cells as u32 + 2 * BORDER;
        let mut picture = Picture::blank(extent(COLUMNS), extent(ROWS));
        self.draw_bottom_rows(&mut picture, ROWS, glyph);
        picture
    }

    pub fn draw_bottom_rows(
        &self,
        picture: &mut Picture,
        rows: usize,
        glyph: impl Fn(u8) -> [u8; 8],
    ) {
        for (top, row) in (BORDER..)
            .step_by(8)
            .zip(&self.0)
            .skip(ROWS.saturating_sub(rows))
        {
            for (left, &code) in (BORDER..).step_by(8).zip(row) {
                for (y, bits) in (top..).zip(glyph(code)) {
                    picture.draw_byte(left, y, bits);
                }
            }
        }
    }

    pub fn cells(&self) -> Vec<Vec<Cell>> {
        Vec::from_iter(self.0.iter().map(|row| row.map(cell).to_vec()))
    }

    /// The rows down to the last that is in use. Inverse letters look plain unless `styled`.
    pub fn text(&self, styled: bool) -> String {
        let mut text = String::new();
        for row in &self.0 {
            let line = String::from_iter(row.map(cell).map(|cell| match cell.character {
                character if cell.is_inverse && styled => format!("\x1b[7m{character}\x1b[27m"),
                character => character.to_string(),
            }));
            text += line.trim_end();
            text.push('\n');
        }
        match text.trim_end() {
            "" => String::new(),
            used => format!("{used}\n"),
        }
    }
}

pub fn picture_of(frame: &Dots) -> Picture {
    let mut picture = Picture::blank(8 * frame[0].len() as u32, frame.len() as u32);
    for (y, line) in (0..).zip(frame) {
        for (x, &bits) in (0..).step_by(8).zip(line) {
            picture.draw_byte(x, y, bits);
        }
    }
    picture
}

/// A frame within its border, in Braille dots that each stand for four.
pub fn cells_of(frame: &Dots) -> Vec<Vec<Cell>> {
    const BLANK: u32 = 0x2800;
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let is_black = |x: usize, y: usize| {
        let (x, y) = (BORDER as usize + 2 * x, BORDER as usize + 2 * y);
        let pairs = [y, y + 1].map(|y| (frame[y][x / 8] << (x % 8) & 0xC0).count_ones());
        pairs[0] + pairs[1] >= 2
    };
    let cell = |row: usize, column: usize| {
        let places = (0..4).flat_map(|y| [(0, y), (1, y)]);
        let black = places.filter(|&(x, y)| is_black(2 * column + x, 4 * row + y));
        let code = black.fold(BLANK, |all, (x, y)| all | DOTS[y][x]);
        Cell {
            character: char::from_u32(code).unwrap_or(' '),
            is_inverse: false,
        }
    };
    Vec::from_iter((0..ROWS).map(|row| Vec::from_iter((0..2 * COLUMNS).map(|at| cell(row, at)))))
}

/// Our own font, which can be read whatever the program has done to the machine's.
pub fn plain_glyph(code: u8) -> [u8; 8] {
    let glyph = GLYPHS[usize::from(code) % GLYPHS.len()];
    glyph.map(|bits| if code < INVERSE { bits } else { !bits })
}

/// Rows as plain text. One that has lost its NEWLINE is broken at the width of the paper.
pub fn plain_text<'a>(rows: impl Iterator<Item = &'a [u8]>) -> String {
    let rows = rows.flat_map(|row| row.chunks(COLUMNS).chain(row.is_empty().then_some(row)));
    String::from_iter(rows.map(|row| {
        let line = String::from_iter(row.iter().map(|&code| cell(code).character));
        format!("{}\n", line.trim_end())
    }))
}

fn cell(code: u8) -> Cell {
    let (inverse, shape) = (code >= INVERSE, code % GLYPHS.len() as u8);
    let (character, is_inverse) = match BLOCKS[usize::from(inverse)].get(usize::from(shape)) {
        Some(&block) => (block, false),
        None => code::to_char(shape).map_or((GREY, false), |plain| (plain, inverse)),
    };
    Cell {
        character,
        is_inverse,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::notation::characters;

    #[test]
    fn text_shows_blocks_and_inverse_letters() {
        let mut screen = Screen::default();
        screen.0[1][1..6].copy_from_slice(&characters(r"A%B\:'\ .\##").unwrap());
        assert_eq!(screen.text(false), "\n AB▛▗▒\n");
        assert_eq!(screen.text(true), "\n A\x1b[7mB\x1b[27m▛▗▒\n");
    }

    #[test]
    fn a_long_line_grows_upwards() {
        let mut screen = Screen([[code::Z; COLUMNS]; ROWS]);
        screen.show_at_bottom(&[code::A; COLUMNS + 1]);
        let end = format!("Z\n{}\nA\n", "A".repeat(COLUMNS));
        assert!(screen.text(false).ends_with(&end));
    }

    #[test]
    fn the_picture_has_a_border() {
        let picture = Screen([[INVERSE; COLUMNS]; ROWS]).picture(plain_glyph);
        let is_ink = |&level: &u8| level == Picture::INK;
        assert_eq!(picture.size(), (288, 224));
        assert_eq!(
            picture.levels().iter().position(is_ink),
            Some(16 * 288 + 16)
        );
        assert_eq!(
            picture.levels().iter().copied().filter(is_ink).count(),
            256 * 192
        );
    }
}
