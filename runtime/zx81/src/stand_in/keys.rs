//! What each key gives in each of the editor's modes.

use crate::addresses::KEY_TABLE;
use recomp81_basic::code::*;
use recomp81_basic::notation::split_character;
use recomp81_sinclair::Keys;

const POUND: u8 = 12;
const COLON: u8 = 14;
// The editor's keys have codes, but no characters.
const UP: u8 = 112;
const DOWN: u8 = 113;
const LEFT: u8 = 114;
const RIGHT: u8 = 115;
const GRAPHICS: u8 = 116;
const EDIT: u8 = 117;
const RUBOUT: u8 = 119;
const FUNCTION: u8 = 121;

/// What each of [`Keys::LEGENDS`] gives with SHIFT, a row of the matrix to a line.
#[rustfmt::skip]
const SHIFTED: [u8; Keys::LEGENDS.len()] = [
    COLON, SEMICOLON, QUESTION_MARK, SLASH,
    STOP, LPRINT, SLOW, FAST, LLIST,
    QUOTE_IMAGE, OR, STEP, AT_MOST, UNEQUAL,
    EDIT, AND, THEN, TO, LEFT,
    RUBOUT, GRAPHICS, RIGHT, UP, DOWN,
    QUOTE, CLOSE, OPEN, DOLLAR, AT_LEAST,
    FUNCTION, EQUAL, PLUS, MINUS, POWER,
    POUND, COMMA, GREATER, LESS, TIMES,
];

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
    let functions = Keys::LEGENDS
        .chars()
        .map(|key| legend(&FUNCTIONS, key).unwrap_or(PLAIN_MODE));
    // The first and the last row of the matrix have no blocks, and are left out.
    let keys = Keys::LEGENDS.chars().zip(SHIFTED);
    let middle_rows = keys
        .take(SHIFTED.len() - Keys::COLUMNS)
        .skip(Keys::COLUMNS - 1);
    let graphics = middle_rows.map(|(key, shifted)| {
        match (legend(&BLOCKS, key).and_then(split_character), shifted) {
            (Some((block, _)), _) => block,
            (None, RUBOUT) => RUBOUT,
            (None, GRAPHICS | FUNCTION) => PLAIN_MODE,
            (None, _) => shifted | INVERSE,
        }
    });
    plain_and_shifted().chain(functions).chain(graphics)
}

fn plain_and_shifted() -> impl Iterator<Item = u8> {
    let plain = Keys::LEGENDS
        .chars()
        .map(|key| from_char(key).unwrap_or(NEWLINE));
    plain.chain(SHIFTED)
}

/// What the key with this legend gives with SHIFT.
pub fn shifted_code(legend: char) -> Option<u8> {
    Some(SHIFTED[Keys::LEGENDS.find(legend)?])
}

/// The keys that give the character `code`.
pub fn keys_for(code: u8) -> Option<Keys> {
    let entry = plain_and_shifted().position(|given| given == code)?;
    let shift = if entry < SHIFTED.len() {
        Keys::NONE
    } else {
        Keys::SHIFT
    };
    Some(Keys::at(entry % SHIFTED.len()) | shift)
}

/// The address of the code of the one key that is down, SHIFT aside.
pub fn table_entry(keys: Keys) -> Option<u16> {
    let entry = keys.only_index()? + usize::from(keys.has_shift()) * SHIFTED.len();
    Some(KEY_TABLE + entry as u16)
}

fn legend<T: Copy>(legends: &[(char, T)], key: char) -> Option<T> {
    let found = legends.iter().find(|&&(on, _)| on == key);
    found.map(|&(_, legend)| legend)
}
