//! One frame as a television draws it.

use crate::colour::{Attribute, Colour};
use crate::stored::{Bytes, Damaged, require};

/// The usual 256 by 192 dots, with a border of 16 that a program can also draw in.
const BYTES: usize = 36;
const LINES: usize = 224;
/// The T-states across it. Two dots are drawn in each.
const WIDTH: usize = 4 * BYTES;

/// The most characters that can be fetched in one line.
pub const LONGEST_ROW: usize = (super::LINE as usize).div_ceil(4);
const PADDING: usize = LONGEST_ROW;

/// The dots of characters that are fetched one after another, and then zeros.
pub type Row = [u8; LONGEST_ROW];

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
        self.dots.as_flattened() == Self::BLANK.dots.as_flattened()
    }

    /// Draws bytes of eight dots, of which the first ends `end` T-states from the left.
    #[inline]
    pub(super) fn draw(&mut self, line: usize, end: usize, dots: &Row) {
        let Some(line) = self.dots.get_mut(line) else {
            return;
        };
        let x = end.wrapping_mul(2) as isize;
        let (first, shift) = ((x >> 3) - 1, x & 7);
        if !(-(LONGEST_ROW as isize)..BYTES as isize).contains(&first) {
            return;
        }
        // With room on both sides, the whole line can be done alike, a word at a time.
        let mut padded = [0; PADDING + BYTES + PADDING];
        padded[PADDING.wrapping_add_signed(first)..][..LONGEST_ROW].copy_from_slice(dots);
        for (start, drawn) in (PADDING..).step_by(4).zip(line.as_chunks_mut::<4>().0) {
            let bits = u64::from_be_bytes(*padded[start - 4..].first_chunk().unwrap_or(&[0; 8]));
            *drawn = (u32::from_be_bytes(*drawn) | (bits >> shift) as u32).to_be_bytes();
        }
    }

    /// Colours eight dots that end so.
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
