//! The picture that a host shows.

use crate::colour::{Attribute, Colour};
use crate::ula::Raster;

pub const ROWS: u8 = 24;
pub const COLUMNS: u8 = 32;
/// The bit of a character's code that has the ULA invert its dots.
pub(crate) const INVERSE: u8 = 0x80;

/// Something for each cell of the screen.
pub type Cells<T> = [[T; COLUMNS as usize]; ROWS as usize];
/// The character in each cell.
pub type Screen = Cells<u8>;

/// The place of `code` in a table that has the inverse characters after the others.
#[inline]
pub(crate) fn glyph_of_128(code: u8) -> u8 {
    code & 0x3F | (code & INVERSE) >> 1
}

/// Every dot, row by row, the border included.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    dots: Vec<u8>,
    /// None unless the picture is in colour.
    colours: Option<Colours>,
}

#[derive(Clone, PartialEq, Eq)]
struct Colours {
    border: Colour,
    /// One for each dot.
    attributes: Vec<Attribute>,
}

impl Frame {
    pub const BORDER: usize = 16;
    pub const WIDTH: usize = 8 * COLUMNS as usize + 2 * Self::BORDER;
    pub const HEIGHT: usize = 8 * ROWS as usize + 2 * Self::BORDER;
    pub const PAPER: u8 = 0;
    pub const INK: u8 = 1;

    /// [`PAPER`](Self::PAPER) or [`INK`](Self::INK) for each dot.
    pub fn dots(&self) -> &[u8] {
        &self.dots
    }

    /// None if the picture is black on white.
    pub fn border(&self) -> Option<Colour> {
        self.colours.as_ref().map(|colours| colours.border)
    }

    /// The ink and the paper of the dot with this index.
    pub fn attribute(&self, dot: usize) -> Attribute {
        (self.colours.as_ref()).map_or(Attribute::PLAIN, |colours| colours.attributes[dot])
    }

    pub fn colour(&self, dot: usize) -> Colour {
        match self.dots[dot] {
            Self::INK => self.attribute(dot).ink(),
            _ => self.attribute(dot).paper(),
        }
    }

    /// Nothing but the `border`, which is white if there is none.
    pub(crate) fn blank(border: Option<Colour>) -> Self {
        const DOTS: usize = Frame::WIDTH * Frame::HEIGHT;
        Self {
            dots: vec![Self::PAPER; DOTS],
            colours: border.map(|border| Colours {
                border,
                attributes: vec![Attribute::on(border); DOTS],
            }),
        }
    }

    pub(crate) fn of_raster(raster: &Raster, border: Option<Colour>) -> Self {
        let mut frame = Self::blank(border);
        for (start, &dots) in (0..).step_by(8).zip(raster.dots().as_flattened()) {
            frame.draw_byte(start, dots);
        }
        if let Some(colours) = &mut frame.colours {
            for (pair, &attribute) in colours.attributes.chunks_mut(2).zip(raster.attributes()) {
                pair.fill(attribute);
            }
        }
        frame
    }

    /// Draws the last `rows` of `screen` over the picture, in black on white. `glyph` gives the rows
    /// of dots for a code.
    pub fn draw_rows(&mut self, screen: &Screen, rows: usize, glyph: impl Fn(u8) -> [u8; 8]) {
        let skipped = screen.len().saturating_sub(rows);
        for (row, codes) in screen.iter().enumerate().skip(skipped) {
            for (column, &code) in codes.iter().enumerate() {
                self.draw_cell((row, column), glyph(code), |_| Attribute::PLAIN);
            }
        }
    }

    /// `attribute` gives the colours of each row of dots.
    pub(crate) fn draw_cell(
        &mut self,
        (row, column): (usize, usize),
        glyph: [u8; 8],
        attribute: impl Fn(u8) -> Attribute,
    ) {
        let corner = (Self::BORDER + 8 * row) * Self::WIDTH + Self::BORDER + 8 * column;
        for (line, dots) in (0..).zip(glyph) {
            let start = corner + usize::from(line) * Self::WIDTH;
            self.draw_byte(start, dots);
            if let Some(colours) = &mut self.colours {
                colours.attributes[start..][..8].fill(attribute(line));
            }
        }
    }

    fn draw_byte(&mut self, start: usize, dots: u8) {
        for (bit, dot) in self.dots[start..][..8].iter_mut().enumerate() {
            *dot = if dots << bit & 0x80 == 0 {
                Self::PAPER
            } else {
                Self::INK
            };
        }
    }
}
