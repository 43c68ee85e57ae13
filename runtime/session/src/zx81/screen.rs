//! The 24 rows of characters, as a terminal's cells and as text.

use crate::braille;
use crate::view::Cell;
use recomp81_basic::code::{self, INVERSE, QUOTE, SPACE};
use recomp81_zx81::{Frame, Screen, Wanted, Zx81};

pub const COLUMNS: usize = recomp81_zx81::COLUMNS as usize;
pub const ROWS: usize = recomp81_zx81::ROWS as usize;
pub const CURSOR: u8 = code::from_char('L').unwrap() | INVERSE;
/// The characters that have a shape of their own.
const SHAPES: u8 = 64;

/// Codes 0 to 7, and their inverses.
const BLOCKS: [[char; 8]; 2] = [
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛'],
    ['█', '▟', '▙', '▄', '▜', '▐', '▚', '▗'],
];
/// Stands for all six greys, since few fonts have the half ones.
const GREY: char = '▒';

/// Puts `codes` on as many of the bottom rows as they need, as the editor does.
pub fn show_at_bottom(screen: &mut Screen, codes: &[u8]) {
    for (row, codes) in screen.iter_mut().rev().zip(codes.chunks(COLUMNS).rev()) {
        row.fill(SPACE);
        row[..codes.len()].copy_from_slice(codes);
    }
}

/// An INPUT at which nothing has been typed.
pub fn show_prompt(screen: &mut Screen, wanted: Wanted) {
    match wanted {
        Wanted::Number => show_at_bottom(screen, &[CURSOR]),
        Wanted::Text => show_at_bottom(screen, &[QUOTE, CURSOR, QUOTE]),
    }
}

pub fn show_message(screen: &mut Screen, text: &str) {
    let codes = text.chars().map(code::from_char);
    let codes = codes.map(|code| code.unwrap_or(code::QUESTION_MARK));
    show_at_bottom(screen, &Vec::from_iter(codes));
}

/// What the machine shows with these rows. A picture that is known to be wrong is left blank.
pub fn frame(zx: &Zx81, rows: &Screen) -> Frame {
    match zx.lacks_picture() {
        true => zx.render_blank(),
        false => zx.render(rows),
    }
}

pub fn cells(screen: &Screen) -> Vec<Vec<Cell>> {
    Vec::from_iter(screen.iter().map(|row| row.map(cell).to_vec()))
}

/// A frame within its border, in Braille dots that each stand for four.
pub fn braille_cells(frame: &Frame) -> Vec<Vec<Cell>> {
    let is_black = |x: usize, y: usize| {
        let corner = (Frame::BORDER + 2 * y) * Frame::WIDTH + Frame::BORDER + 2 * x;
        let dots = [0, 1, Frame::WIDTH, Frame::WIDTH + 1].map(|dot| frame.dots()[corner + dot]);
        dots.iter().filter(|&&dot| dot == Frame::INK).count() >= 2
    };
    let cell = |row: usize, column: usize| Cell {
        character: braille::character(|x, y| is_black(2 * column + x, 4 * row + y)),
        is_inverse: false,
        colours: None,
    };
    Vec::from_iter((0..ROWS).map(|row| Vec::from_iter((0..2 * COLUMNS).map(|at| cell(row, at)))))
}

/// The rows down to the last that is in use. Inverse letters look plain unless `styled`.
pub fn text(screen: &Screen, styled: bool) -> String {
    let mut text = String::new();
    for row in screen {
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

/// Rows as plain text. One that has lost its NEWLINE is broken at the width of the paper.
pub fn plain_text<'a>(rows: impl Iterator<Item = &'a [u8]>) -> String {
    let rows = rows.flat_map(|row| row.chunks(COLUMNS).chain(row.is_empty().then_some(row)));
    String::from_iter(rows.map(|row| {
        let line = String::from_iter(row.iter().map(|&code| cell(code).character));
        format!("{}\n", line.trim_end())
    }))
}

fn cell(code: u8) -> Cell {
    let (inverse, shape) = (code >= INVERSE, code % SHAPES);
    let (character, is_inverse) = match BLOCKS[usize::from(inverse)].get(usize::from(shape)) {
        Some(&block) => (block, false),
        None => code::to_char(shape).map_or((GREY, false), |plain| (plain, inverse)),
    };
    Cell {
        character,
        is_inverse,
        colours: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::notation::characters;

    #[test]
    fn text_shows_blocks_and_inverse_letters() {
        let mut screen = Screen::default();
        screen[1][1..6].copy_from_slice(&characters(r"A%B\:'\ .\##").unwrap());
        assert_eq!(text(&screen, false), "\n AB▛▗▒\n");
        assert_eq!(text(&screen, true), "\n A\x1b[7mB\x1b[27m▛▗▒\n");
    }

    #[test]
    fn a_long_line_grows_upwards() {
        let mut screen = [[code::Z; COLUMNS]; ROWS];
        show_at_bottom(&mut screen, &[code::A; COLUMNS + 1]);
        let end = format!("Z\n{}\nA\n", "A".repeat(COLUMNS));
        assert!(text(&screen, false).ends_with(&end));
    }
}
