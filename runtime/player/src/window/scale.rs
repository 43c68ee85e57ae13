//! Fits a picture to a surface of any size.

use recomp81_session::Picture;

/// Fills `surface`, whose rows are `width` pixels of 0RGB, with `picture` in the centre at the
/// largest whole scale that fits. A surface that is too small shows the middle of the picture.
pub fn draw_scaled(picture: &Picture, surface: &mut [u32], width: usize) {
    let Some(height) = surface.len().checked_div(width) else {
        return;
    };
    let (columns, rows) = picture.size();
    let (columns, rows) = (columns as usize, rows as usize);
    let scale = (width / columns).min(height / rows).max(1);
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
            *pixel = colour(match (row, column) {
                (Some(row), Some(column)) => picture.levels()[row * columns + column],
                _ => Picture::BACKGROUND,
            });
        }
    }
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
        let mut picture = Picture::blank((8, 2), &[[255; 3], [0; 3]]);
        for (x, y) in [(0, 0), (3, 0), (7, 0), (1, 1), (4, 1)] {
            picture.set(x, y, 1);
        }
        let mut surface = vec![1; width * height];
        draw_scaled(&picture, &mut surface, width);
        let symbol = |&pixel: &u32| match pixel {
            0 => '#',
            0xFF_FFFF => '.',
            _ => '?',
        };
        let rows = surface.chunks(width.max(1));
        rows.map(|row| row.iter().map(symbol).collect()).collect()
    }

    #[test]
    fn a_fractional_fit_is_scaled_by_a_whole_number_and_centred() {
        let expected = [
            "....................",
            "..##....##......##..",
            "..##....##......##..",
            "....##....##........",
            "....##....##........",
            "....................",
        ];
        assert_eq!(drawn(20, 6), expected);
    }

    #[test]
    fn a_small_surface_shows_the_middle() {
        assert_eq!(drawn(4, 2), [".#..", "..#."]);
        assert_eq!(drawn(1, 1), ["#"]);
        assert!(drawn(0, 0).is_empty());
    }
}
