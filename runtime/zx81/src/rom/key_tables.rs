//! What each key gives in each of the editor's modes.

use crate::keyboard::{COLUMNS, FUNCTION, GRAPHICS, LAYOUT, RUBOUT, key_table};
use recomp81_basic::code::*;
use recomp81_basic::notation::split_character;

/// Leaves function or graphics mode.
const PLAIN_MODE: u8 = 120;

/// The words under the keys.
#[rustfmt::skip]
const FUNCTIONS: [(char, u8); 25] = [
    ('Q', SIN), ('W', COS), ('E', TAN), ('R', INT), ('T', RND),
    ('Y', STR), ('U', CHR), ('I', CODE), ('O', PEEK), ('P', TAB),
    ('A', ASN), ('S', ACS), ('D', ATN), ('F', SGN), ('G', ABS),
    ('H', SQR), ('J', VAL), ('K', LEN), ('L', USR),
    ('Z', LN), ('X', EXP), ('C', AT), ('B', INKEY), ('N', NOT), ('M', PI),
];

/// The blocks on the keys. The editor never reads the entry for L, which is not its inverse.
#[rustfmt::skip]
const BLOCKS: [(char, &str); 21] = [
    ('1', r"\' "), ('2', r"\ '"), ('3', r"\ ."), ('4', r"\. "),
    ('5', r"\: "), ('6', r"\.."), ('7', r"\''"), ('8', r"\ :"),
    ('Q', r"\.:"), ('W', r"\:."), ('E', r"\:'"), ('R', r"\':"), ('T', r"\.'"), ('Y', r"\'."),
    ('A', r"\##"), ('S', r"\~~"), ('D', r"\,,"), ('F', r"\!!"), ('G', r"\;;"), ('H', r"\@@"),
    ('L', "%>"),
];

/// The plain, shifted, function and graphics tables, as they follow one another.
pub(super) fn codes() -> impl Iterator<Item = u8> {
    let functions = LAYOUT
        .iter()
        .map(|&(key, _)| legend(&FUNCTIONS, key).unwrap_or(PLAIN_MODE));
    // The first and the last row of the matrix have no blocks, and are left out.
    let middle_rows = &LAYOUT[COLUMNS - 1..LAYOUT.len() - COLUMNS];
    let graphics = middle_rows.iter().map(|&(key, shifted)| {
        match (legend(&BLOCKS, key).and_then(split_character), shifted) {
            (Some((block, _)), _) => block,
            (None, RUBOUT) => RUBOUT,
            (None, GRAPHICS | FUNCTION) => PLAIN_MODE,
            (None, _) => shifted | INVERSE,
        }
    });
    key_table().chain(functions).chain(graphics)
}

fn legend<T: Copy>(legends: &[(char, T)], key: char) -> Option<T> {
    let found = legends.iter().find(|&&(on, _)| on == key);
    found.map(|&(_, legend)| legend)
}
