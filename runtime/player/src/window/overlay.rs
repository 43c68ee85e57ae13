//! Draws the player's own words over a machine's picture.

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1::FONT_5X8};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use recomp81_session::Picture;
use recomp81_session::{HELP_WIDTH, Spot, View, wrap};
use std::convert::Infallible;

const FONT: &MonoFont = &FONT_5X8;
const LETTER: Size = FONT.character_size;
/// A grey that no machine shows, so that the two are told apart.
const PANEL: Gray8 = Gray8::new(56);

pub fn compose(view: &View) -> Picture {
    let mut picture = view.picture.clone();
    let (width, height) = view.picture.size();
    if let Some(page) = &view.help {
        panel(&mut picture, 0, height, page);
        return picture;
    }
    let columns = HELP_WIDTH.min((width / LETTER.width) as usize);
    for (text, is_on_top) in [(&view.notice, true), (&view.caption, false)] {
        let Some(text) = text else { continue };
        let lines = wrap(text, columns);
        let depth = lines.len().max(2) as u32 * LETTER.height;
        let top = if is_on_top {
            0
        } else {
            height.saturating_sub(depth)
        };
        panel(&mut picture, top, depth, &lines);
    }
    picture
}

/// What is shown at this pixel of the composed picture.
pub fn spot(view: &View, x: u32, y: u32) -> Option<Spot> {
    let Some(page) = &view.help else {
        return Some(Spot::Picture { x, y });
    };
    let (width, height) = view.picture.size();
    let (left, top, spacing) = lay_out(width, height, page.len());
    Some(Spot::Help {
        row: y.checked_sub(top)?.checked_div(spacing)? as usize,
        column: (x.checked_sub(left)? / LETTER.width) as usize,
    })
}

/// The left and top margins of `count` lines in the middle of a band, and their spacing.
fn lay_out(width: u32, depth: u32, count: usize) -> (u32, u32, u32) {
    let spacing = (depth / count.max(1) as u32).min(LETTER.height + 1);
    let left = width.saturating_sub(HELP_WIDTH as u32 * LETTER.width) / 2;
    (left, (depth - spacing * count as u32) / 2, spacing)
}

/// A band across the picture, with `lines` in the middle of it.
fn panel(picture: &mut Picture, top: u32, depth: u32, lines: &[String]) {
    let sheet = &mut Sheet(picture);
    let width = sheet.bounding_box().size.width;
    let band = Rectangle::new(Point::new(0, top as i32), Size::new(width, depth));
    let Ok(()) = sheet.fill_solid(&band, PANEL);
    let (left, margin, spacing) = lay_out(width, depth, lines.len());
    let style = MonoTextStyle::new(FONT, Gray8::WHITE);
    for (row, line) in (0..).zip(lines) {
        let corner = Point::new(left as i32, (top + margin + row * spacing) as i32);
        // The font's own full stop looks like a plus sign.
        let letters = line.replace('.', " ");
        let Ok(_) = Text::with_baseline(&letters, corner, style, Baseline::Top).draw(sheet);
        for (column, _) in (0..).zip(line.chars()).filter(|&(_, letter)| letter == '.') {
            let place = corner + Size::new(column * LETTER.width + 1, FONT.baseline);
            let Ok(()) = Pixel(place, Gray8::WHITE).draw(sheet);
        }
    }
}

/// A picture as embedded-graphics draws on it.
struct Sheet<'a>(&'a mut Picture);

impl Dimensions for Sheet<'_> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(Point::zero(), self.0.size().into())
    }
}

impl DrawTarget for Sheet<'_> {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(point, colour) in pixels {
            if bounds.contains(point) {
                self.0.set(point.x as u32, point.y as u32, colour.luma());
            }
        }
        Ok(())
    }
}
