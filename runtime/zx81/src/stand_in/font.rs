//! The character set: this project's own drawing, in the ZX81's layout.

use recomp81_basic::code::QUOTE;

/// The 64 characters by code. Each is eight rows from the top, with bit 7 at the left.
pub const GLYPHS: [[u8; 8]; 64] = {
    let mut glyphs = [[0; 8]; 64];
    let mut code = 0;
    while code < glyphs.len() {
        let mut row = 0;
        while row < 8 {
            glyphs[code][row] = match code.checked_sub(QUOTE as usize) {
                Some(index) => drawn_row(index, row),
                None => graphic_row(code, row),
            };
            row += 1;
        }
        code += 1;
    }
    glyphs
};

/// Codes 0 to 7 have a bit for each black quarter. Then come grey, grey below and grey above.
const fn graphic_row(code: usize, row: usize) -> u8 {
    let upper = row < 4;
    match (code, upper) {
        (0..8, _) => {
            let quarters = if upper { code } else { code >> 2 } as u8;
            (quarters & 1) * 0xF0 + (quarters >> 1 & 1) * 0x0F
        }
        (8, _) | (9, false) | (10, true) => 0b1010_1010 >> (row % 2),
        _ => 0,
    }
}

/// A drawing leaves out the top row and the outer columns, which keep characters apart.
const DRAWN_WIDTH: usize = 6;
const DRAWN_HEIGHT: usize = 7;
const DRAWINGS_PER_BAND: usize = 9;

const fn drawn_row(index: usize, row: usize) -> u8 {
    if row == 0 {
        return 0;
    }
    let line = DRAWINGS[index / DRAWINGS_PER_BAND][row - 1].as_bytes();
    let left = index % DRAWINGS_PER_BAND * (DRAWN_WIDTH + 1);
    let (mut bits, mut column) = (0, 0);
    while column < DRAWN_WIDTH {
        bits = (bits | (line[left + column] == b'#') as u8) << 1;
        column += 1;
    }
    bits
}

/// The characters from the quote to Z.
const DRAWINGS: [[&str; DRAWN_HEIGHT]; 6] = [
    [
        ".#.#.. ..###. ..#... ...... .####. ...#.. ..#... .#.... ....#.",
        ".#.#.. .#...# .##### ..##.. #....# ..#... ...#.. ..#... ...#..",
        ".#.#.. .#.... #.#... ..##.. .....# .#.... ....#. ...#.. ..#...",
        "...... ####.. .####. ...... ..###. .#.... ....#. ....#. .#....",
        "...... .#.... ..#..# ..##.. ...... .#.... ....#. ...#.. ..#...",
        "...... ###### #####. ..##.. ..#... ..#... ...#.. ..#... ...#..",
        "...... ...... ..#... ...... ...... ...#.. ..#... .#.... ....#.",
    ],
    [
        "...... ..#... ...... ..#... .....# ..##.. ...... ...... .####.",
        "#####. ..#... ...... #.#.#. ....#. ..##.. ...... ...... #....#",
        "...... #####. #####. .###.. ...#.. ...... ...... ...... #..#.#",
        "#####. ..#... ...... #.#.#. ..#... ..##.. ..##.. ...... #.#..#",
        "...... ..#... ...... ..#... .#.... ..##.. ..##.. ..##.. #....#",
        "...... ...... ...... ...... #..... ...#.. ...#.. ..##.. .####.",
        "...... ...... ...... ...... ...... .##... .##... ...... ......",
    ],
    [
        "...#.. .####. #####. #...#. ###### ..###. ###### .####. .####.",
        "..##.. #....# .....# #...#. #..... .#.... #....# #....# #....#",
        ".#.#.. ....#. ..###. #...#. #####. #####. ....#. .####. #....#",
        "...#.. ..##.. .....# ###### .....# #....# ...#.. #....# .#####",
        "...#.. .#.... .....# ....#. .....# #....# ..#... #....# ....#.",
        ".##### ###### #####. ....#. #####. .####. ..#... .####. .###..",
        "...... ...... ...... ...... ...... ...... ...... ...... ......",
    ],
    [
        "..##.. ####.. .##### #####. ###### ###### .##### #....# .###..",
        ".#..#. #...#. #..... .#...# #..... #..... #..... #....# ..#...",
        "#....# #####. #..... .#...# ####.. #..... #..### #....# ..#...",
        "###### #....# #..... .#...# #..... ####.. #....# ###### ..#...",
        "#....# #....# #..... .#...# #..... #..... #....# #....# ..#...",
        "#....# #####. .##### #####. ###### #..... .##### #....# .###..",
        "...... ...... ...... ...... ...... ...... ...... ...... ......",
    ],
    [
        "..#### #....# #..... ##..## ##...# .####. #####. .####. #####.",
        ".....# #...#. #..... #.##.# #.#..# #....# #....# #....# #....#",
        ".....# #..#.. #..... #.##.# #.#..# #....# #....# #....# #....#",
        ".....# ####.. #..... #....# #..#.# #....# #####. #....# #####.",
        "#....# #...#. #..... #....# #..#.# #....# #..... #..#.# #..#..",
        ".####. #....# #####. #....# #...## .####. #..... .####. #...##",
        "...... ...... ...... ...... ...... ...... ...... ....## ......",
    ],
    [
        ".####. #####. #....# #....# #....# #....# #...#. ######",
        "#....# ..#... #....# #....# #....# .#..#. #...#. .....#",
        ".##... ..#... #....# #....# #....# ..##.. .#.#.. ...##.",
        "...##. ..#... #....# .#..#. #.##.# .#..#. ..#... .##...",
        "#....# ..#... #....# .#..#. #.##.# #....# ..#... #.....",
        ".####. ..#... .####. ..##.. ##..## #....# ..#... ######",
        "...... ...... ...... ...... ...... ...... ...... ......",
    ],
];

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::code;
    use std::collections::BTreeSet;

    fn glyph(character: char) -> [u8; 8] {
        GLYPHS[usize::from(code::from_char(character).unwrap())]
    }

    #[test]
    fn no_two_characters_look_alike() {
        assert_eq!(BTreeSet::from(GLYPHS).len(), GLYPHS.len());
    }

    #[test]
    fn characters_that_are_easily_confused_differ_by_five_dots() {
        for [one, other] in [[',', '.'], [';', ':'], ['S', '5'], ['D', 'O'], ['B', '8']] {
            let [dots, others] = [one, other].map(|own| u64::from_be_bytes(glyph(own)));
            assert!((dots ^ others).count_ones() >= 5, "{one} and {other}");
        }
    }

    #[test]
    fn half_of_a_y_is_its_stem() {
        assert_eq!(glyph('Y')[4..7], glyph('T')[4..7]);
    }

    #[test]
    fn graphics_fill_their_quarters() {
        assert_eq!(GLYPHS[6], [0x0F, 0x0F, 0x0F, 0x0F, 0xF0, 0xF0, 0xF0, 0xF0]);
        assert_eq!(GLYPHS[9], [0, 0, 0, 0, 0xAA, 0x55, 0xAA, 0x55]);
    }

    #[test]
    fn a_drawing_sits_inside_its_margins() {
        let z = [0, 0x7E, 0x02, 0x0C, 0x30, 0x40, 0x7E, 0];
        assert_eq!(GLYPHS[63], z);
    }
}
