//! The picture that a host shows.

use crate::display::{COLUMNS, ROWS};
use crate::font::GLYPHS;
use crate::machine::Zx81;
use recomp81_basic::code::INVERSE;

/// The character in each cell.
pub type Screen = [[u8; COLUMNS as usize]; ROWS as usize];

/// An index into [`Frame::PALETTE`] for each dot, row by row, the border included.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame(Vec<u8>);

impl Frame {
    pub const BORDER: usize = 16;
    pub const WIDTH: usize = 8 * COLUMNS as usize + 2 * Self::BORDER;
    pub const HEIGHT: usize = 8 * ROWS as usize + 2 * Self::BORDER;
    pub const PAPER: u8 = 0;
    pub const INK: u8 = 1;
    pub const PALETTE: &[[u8; 3]] = &[[255; 3], [0; 3]];

    pub fn indices(&self) -> &[u8] {
        &self.0
    }

    /// Draws the last `rows` of `screen` in our own font, which can be read whatever the program has
    /// done to the machine's.
    pub fn overlay(&mut self, screen: &Screen, rows: usize) {
        self.draw_rows(screen, rows, |code| {
            let glyph = GLYPHS[usize::from(code) % GLYPHS.len()];
            glyph.map(|dots| if code < INVERSE { dots } else { !dots })
        });
    }

    fn draw_rows(&mut self, screen: &Screen, rows: usize, glyph: impl Fn(u8) -> [u8; 8]) {
        let places = || (Self::BORDER..).step_by(8);
        for (top, row) in places().zip(screen).skip(screen.len().saturating_sub(rows)) {
            for (left, &code) in places().zip(row) {
                for (y, dots) in (top..).zip(glyph(code)) {
                    self.draw_byte(y * Self::WIDTH + left, dots);
                }
            }
        }
    }

    fn draw_byte(&mut self, start: usize, dots: u8) {
        for (bit, index) in self.0[start..][..8].iter_mut().enumerate() {
            *index = if dots << bit & 0x80 == 0 {
                Self::PAPER
            } else {
                Self::INK
            };
        }
    }
}

impl Zx81 {
    /// The last frame that the ULA drew if it is running, and else `screen` in the machine's characters.
    pub fn render(&self, screen: &Screen) -> Frame {
        let mut frame = Frame(vec![Frame::PAPER; Frame::WIDTH * Frame::HEIGHT]);
        match self.dots_drawn() {
            Some(dots) => {
                for (start, &dots) in (0..).step_by(8).zip(dots.as_flattened()) {
                    frame.draw_byte(start, dots);
                }
            }
            None => frame.draw_rows(screen, screen.len(), |code| self.glyph(code)),
        }
        frame
    }
}
