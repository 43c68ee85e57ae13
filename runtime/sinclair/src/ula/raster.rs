//! One frame as a television draws it.

use crate::colour::{Attribute, Colour};
use crate::stored::{Bytes, Damaged, require};

/// The usual 256 by 192 dots, with a border of 16 that a program can also draw in.
const BYTES: usize = 36;
const LINES: usize = 224;
/// The T-states across it. Two dots are drawn in each.
const WIDTH: usize = 4 * BYTES;

/// Eight dots to a byte, the leftmost in bit 7, and set where they are ink.
type Dots = [[u8; BYTES]; LINES];

#[derive(Clone)]
pub struct Raster {
    dots: Dots,
    /// One for each T-state of the lines that have been coloured so far.
    attributes: Vec<Attribute>,
}

impl Raster {
    pub(super) const BLANK: Self = Self {
        dots: [[0; BYTES]; LINES],
        attributes: Vec::new(),
    };

    pub fn dots(&self) -> &Dots {
        &self.dots
    }

    /// For each pair of dots from the top. Any that are left have the border's colour.
    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    pub(super) fn has_no_ink(&self) -> bool {
        self.dots == Self::BLANK.dots
    }

    /// Draws eight dots, which end `end` T-states from the left.
    #[inline]
    pub(super) fn draw(&mut self, line: usize, end: usize, dots: u8) {
        let Some(line) = self.dots.get_mut(line) else {
            return;
        };
        let x = end.wrapping_mul(2);
        let parts = (u16::from(dots) << (8 - x % 8)).to_be_bytes();
        for (index, part) in [(x / 8).wrapping_sub(1), x / 8].into_iter().zip(parts) {
            if let Some(byte) = line.get_mut(index) {
                *byte |= part;
            }
        }
    }

    /// Colours the same eight dots.
    pub(super) fn paint(&mut self, line: usize, end: usize, attribute: Attribute, border: Colour) {
        if line < LINES && end < WIDTH + 4 {
            self.fill_lines(line + 1, border);
            let line = &mut self.attributes[line * WIDTH..];
            line[end.saturating_sub(4)..end.min(WIDTH)].fill(attribute);
        }
    }

    /// Gives the `border`'s colour to those of the first `lines` that have none yet.
    pub(super) fn fill_lines(&mut self, lines: usize, border: Colour) {
        let length = self.attributes.len().max(lines.min(LINES) * WIDTH);
        self.attributes.resize(length, Attribute::on(border));
    }

    /// Its dots, and its colours if it has any.
    pub(super) fn stored(&self) -> (Bytes, Option<Bytes>) {
        let colours = Vec::from_iter(self.attributes.iter().map(|own| own.to_byte()));
        let colours = (!colours.is_empty()).then_some(Bytes(colours));
        (Bytes(self.dots.concat()), colours)
    }

    pub(super) fn restored(Bytes(dots): &Bytes, colours: &Option<Bytes>) -> Result<Self, Damaged> {
        let colours = colours.as_ref().map_or(&[][..], |Bytes(bytes)| bytes);
        let is_possible = dots.len() == BYTES * LINES && colours.len() <= WIDTH * LINES;
        require(is_possible, "picture")?;
        let mut raster = Self::BLANK;
        raster.dots.as_flattened_mut().copy_from_slice(dots);
        raster.attributes = Vec::from_iter(colours.iter().copied().map(Attribute::from_byte));
        Ok(raster)
    }
}
