//! Fits a picture to a surface of any size.

use recomp81_session::Picture;

/// What is around the picture, in 0RGB. More of the ZX81's white would glare in full screen.
const SURROUND: u32 = 0;

/// Fills `surface`, whose rows are `width` pixels of 0RGB, with `picture` in the centre at the
/// largest whole scale that fits. A surface that is too small shows the middle of the picture.
pub fn draw_scaled(picture: &Picture, surface: &mut [u32], width: usize) {
    let Some(height) = surface.len().checked_div(width) else {
        return;
    };
    let (columns, rows, scale) = fit(picture.size(), [width, height]);
    let sources_across: Vec<_> = sources(width, columns, scale).collect();
    let colours = picture
        .colours()
        .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
    let colour = |level: u8| colours[usize::from(level)];

    let mut row_above = None;
    for (y, row) in sources(height, rows, scale).enumerate() {
        let start = y * width;
        if row_above.replace(row) == Some(row) {
            surface.copy_within(start - width..start, start);
            continue;
        }
        for (pixel, &column) in surface[start..].iter_mut().zip(&sources_across) {
            *pixel = match (row, column) {
                (Some(row), Some(column)) => colour(picture.levels()[row * columns + column]),
                _ => SURROUND,
            };
        }
    }
}

/// The pixel of a picture of this `size` that is drawn at a point of the surface.
pub fn pixel_at(size: (u32, u32), surface: [usize; 2], [x, y]: [f64; 2]) -> Option<(u32, u32)> {
    let (columns, rows, scale) = fit(size, surface);
    let along = |surface, picture, point: f64| {
        let point = (point >= 0.0).then_some(point as usize)?;
        Some(sources(surface, picture, scale).nth(point)?? as u32)
    };
    along(surface[0], columns, x).zip(along(surface[1], rows, y))
}

/// A picture's columns and rows, and its scale.
fn fit((columns, rows): (u32, u32), [width, height]: [usize; 2]) -> (usize, usize, usize) {
    let (columns, rows) = (columns as usize, rows as usize);
    (columns, rows, (width / columns).min(height / rows).max(1))
}

/// For each of the surface's pixels along one axis, the picture's pixel that covers it.
fn sources(surface: usize, picture: usize, scale: usize) -> impl Iterator<Item = Option<usize>> {
    let margin = surface.saturating_sub(picture * scale) / 2;
    let cropped = picture.saturating_sub(surface) / 2;
    (0..surface).map(move |pixel| {
        let source = pixel.checked_sub(margin)? / scale + cropped;
        (source < picture).then_some(source)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(width: usize, height: usize) -> Vec<String> {
        let mut picture = Picture::blank((8, 2), &[[255; 3], [9; 3]]);
        for (x, y) in [(0, 0), (3, 0), (7, 0), (1, 1), (4, 1)] {
            picture.set(x, y, 1);
        }
        let mut surface = vec![1; width * height];
        draw_scaled(&picture, &mut surface, width);
        let symbol = |&pixel: &u32| match pixel {
            SURROUND => ' ',
            0x09_0909 => '#',
            0xFF_FFFF => '.',
            _ => '?',
        };
        let rows = surface.chunks(width.max(1));
        rows.map(|row| row.iter().map(symbol).collect()).collect()
    }

    #[test]
    fn a_fractional_fit_is_scaled_by_a_whole_number_and_centred() {
        let expected = [
            "                    ",
            "  ##....##......##  ",
            "  ##....##......##  ",
            "  ..##....##......  ",
            "  ..##....##......  ",
            "                    ",
        ];
        assert_eq!(drawn(20, 6), expected);
    }

    #[test]
    fn a_point_finds_the_pixel_that_is_drawn_there() {
        let at = |point| pixel_at((8, 2), [20, 6], point);
        assert_eq!(at([2.0, 1.0]), Some((0, 0)));
        assert_eq!(at([17.9, 4.9]), Some((7, 1)));
        for outside in [[1.9, 1.0], [18.0, 1.0], [2.0, 5.0], [2.0, 1e9]] {
            assert_eq!(at(outside), None);
        }
        assert_eq!(pixel_at((8, 2), [8, 2], [-0.5, 0.0]), None);
    }

    #[test]
    fn a_small_surface_shows_the_middle() {
        assert_eq!(drawn(4, 2), [".#..", "..#."]);
        assert_eq!(drawn(1, 1), ["#"]);
        assert!(drawn(0, 0).is_empty());
    }
}
