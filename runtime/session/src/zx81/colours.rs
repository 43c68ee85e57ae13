//! The colours in which a frame is shown.

use super::screen::{COLUMNS, ROWS};
use crate::picture::Picture;
use crate::view::{Cell, CellColours};
use recomp81_zx81::{Attribute, Colour, Frame};

pub fn picture(frame: &Frame) -> Picture {
    const WIDTH: u32 = Frame::WIDTH as u32;
    const { assert!(Frame::PAPER == Picture::BACKGROUND) };
    let Some(border) = frame.border() else {
        let palette = [Attribute::PLAIN.paper(), Attribute::PLAIN.ink()].map(Colour::rgb);
        return Picture::from_levels(WIDTH, frame.dots().to_vec(), &palette);
    };
    // The border comes first, as it is the picture's background.
    let colours = [border]
        .into_iter()
        .chain((0..Colour::COUNT).map(Colour::new));
    let levels = (0..frame.dots().len()).map(|dot| 1 + frame.colour(dot).number());
    let palette = Vec::from_iter(colours.map(Colour::rgb));
    Picture::from_levels(WIDTH, levels.collect(), &palette)
}

/// Gives each of `cells`, which cover the screen, the ink and the paper of most of its dots.
pub fn paint(cells: &mut [Vec<Cell>], frame: &Frame) {
    if frame.border().is_none() {
        return;
    }
    for (row, cells) in cells.iter_mut().enumerate().take(ROWS) {
        let width = 8 * COLUMNS / cells.len();
        for (column, cell) in cells.iter_mut().enumerate() {
            let corner = (Frame::BORDER + 8 * row) * Frame::WIDTH + Frame::BORDER + width * column;
            let dots = (0..8).flat_map(|line| (corner + line * Frame::WIDTH..).take(width));
            let of = |kind| commonest(frame, dots.clone().filter(|&dot| frame.dots()[dot] == kind));
            let usual = frame.attribute(corner);
            cell.colours = Some(CellColours {
                ink: of(Frame::INK).unwrap_or(usual.ink()).rgb(),
                paper: of(Frame::PAPER).unwrap_or(usual.paper()).rgb(),
            });
        }
    }
}

fn commonest(frame: &Frame, dots: impl Iterator<Item = usize>) -> Option<Colour> {
    let mut counts = [0; Colour::COUNT as usize];
    dots.for_each(|dot| counts[usize::from(frame.colour(dot).number())] += 1);
    let present = (0..).zip(counts).filter(|&(_, count)| count > 0);
    let (number, _) = present.max_by_key(|&(_, count)| count)?;
    Some(Colour::new(number))
}
