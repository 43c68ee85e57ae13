//! The picture that a host shows.

use crate::ula::Dots;

pub const ROWS: u8 = 24;
pub const COLUMNS: u8 = 32;
/// The bit of a character's code that has the ULA invert its dots.
pub(crate) const INVERSE: u8 = 0x80;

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

    pub(crate) fn of_dots(dots: &Dots) -> Self {
        let mut frame = Self::blank();
        for (start, &dots) in (0..).step_by(8).zip(dots.as_flattened()) {
            frame.draw_byte(start, dots);
        }
        frame
    }

    pub fn of_characters(screen: &Screen, glyph: impl Fn(u8) -> [u8; 8]) -> Self {
        let mut frame = Self::blank();
        frame.draw_rows(screen, screen.len(), glyph);
        frame
    }

    fn blank() -> Self {
        Self(vec![Self::PAPER; Self::WIDTH * Self::HEIGHT])
    }

    /// Draws the last `rows` of `screen` over the picture. `glyph` gives the rows of dots for a code.
    pub fn draw_rows(&mut self, screen: &Screen, rows: usize, glyph: impl Fn(u8) -> [u8; 8]) {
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
