//! The forty keys, the characters that they give, and which are down at each moment.

use recomp81_basic::code::{self, *};
use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::BitOr;
use std::str::FromStr;

/// Where the codes of the keys after SHIFT lie: plain, and then shifted.
pub(crate) const KEY_TABLE: u16 = 126;

pub(crate) const ROWS: usize = 8;
pub(crate) const COLUMNS: usize = 5;
const POUND: u8 = 12;
const COLON: u8 = 14;
// The editor's keys have codes, but no characters.
const UP: u8 = 112;
const DOWN: u8 = 113;
const LEFT: u8 = 114;
const RIGHT: u8 = 115;
pub(crate) const GRAPHICS: u8 = 116;
const EDIT: u8 = 117;
pub(crate) const RUBOUT: u8 = 119;
pub(crate) const FUNCTION: u8 = 121;

/// The keys after SHIFT in the order of the matrix, and what each gives with SHIFT.
#[rustfmt::skip]
pub(crate) const LAYOUT: [(char, u8); ROWS * COLUMNS - 1] = [
                        ('Z', COLON),  ('X', SEMICOLON), ('C', QUESTION_MARK), ('V', SLASH),
    ('A', STOP),        ('S', LPRINT), ('D', SLOW),      ('F', FAST),          ('G', LLIST),
    ('Q', QUOTE_IMAGE), ('W', OR),     ('E', STEP),      ('R', AT_MOST),       ('T', UNEQUAL),
    ('1', EDIT),        ('2', AND),    ('3', THEN),      ('4', TO),            ('5', LEFT),
    ('0', RUBOUT),      ('9', GRAPHICS), ('8', RIGHT),   ('7', UP),            ('6', DOWN),
    ('P', QUOTE),       ('O', CLOSE),  ('I', OPEN),      ('U', DOLLAR),        ('Y', AT_LEAST),
    ('\n', FUNCTION),   ('L', EQUAL),  ('K', PLUS),      ('J', MINUS),         ('H', POWER),
    (' ', POUND),       ('.', COMMA),  ('M', GREATER),   ('N', LESS),          ('B', TIMES),
];

pub(crate) fn key_table() -> impl Iterator<Item = u8> {
    let plain = LAYOUT
        .iter()
        .map(|&(legend, _)| code::from_char(legend).unwrap_or(NEWLINE));
    plain.chain(LAYOUT.iter().map(|&(_, shifted)| shifted))
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(pub(crate) u64);

impl Keys {
    pub const NONE: Self = Self(0);
    pub const SHIFT: Self = Self(1);
    /// The SPACE key, without the side effect of stopping BASIC.
    pub const SPACE: Self = Self(1 << (7 * COLUMNS));
    /// The SPACE key as the real machine has it.
    pub const BREAK: Self = Self(Self::SPACE.0 | Self::STOPS_BASIC);

    pub(crate) const STOPS_BASIC: u64 = 1 << (ROWS * COLUMNS);

    /// The keys that give the character `code`.
    pub fn typing(code: u8) -> Option<Self> {
        let entry = key_table().position(|given| given == code)?;
        Some(Self(
            2 << (entry % LAYOUT.len()) | u64::from(entry >= LAYOUT.len()),
        ))
    }

    pub(crate) fn stop_basic(self) -> bool {
        self.0 & Self::STOPS_BASIC != 0
    }

    /// The keys that are down in one row of the matrix, a bit for each column.
    pub(crate) fn row(self, row: usize) -> u8 {
        (self.0 >> (row * COLUMNS)) as u8 & ((1 << COLUMNS) - 1)
    }

    /// The keys as LAST_K holds them: a zero for each row in use, for SHIFT, and for each column.
    pub(crate) fn scan(self) -> u16 {
        let unshifted = Self(self.0 & !Self::SHIFT.0);
        let lines = (0..ROWS).map(|row| (row, unshifted.row(row)));
        let used =
            lines.map(|(row, columns)| u16::from(columns != 0) << row | u16::from(columns) << 9);
        !used.fold(((self.0 & Self::SHIFT.0) << 8) as u16, BitOr::bitor)
    }

    /// The address of the code of the one key that is down, SHIFT aside.
    pub(crate) fn table_entry(self) -> Option<u16> {
        let others = (self.0 & !Self::STOPS_BASIC) >> 1;
        let table = KEY_TABLE + (self.0 & Self::SHIFT.0) as u16 * LAYOUT.len() as u16;
        others
            .is_power_of_two()
            .then(|| table + others.trailing_zeros() as u16)
    }

    fn named(name: &str) -> Option<Self> {
        match name.to_ascii_uppercase().as_bytes() {
            b"NONE" => Some(Self::NONE),
            b"SHIFT" => Some(Self::SHIFT),
            b"SPACE" => Some(Self::BREAK),
            b"NEWLINE" => Self::typing(NEWLINE),
            &[legend] if legend.is_ascii_alphanumeric() || legend == b'.' => {
                Self::typing(code::from_char(legend.into())?)
            }
            _ => None,
        }
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromStr for Keys {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split('+').try_fold(Self::NONE, |keys, name| match Self::named(name) {
            Some(key) => Ok(keys | key),
            None => Err(format!(
                "{name:?} is no key; the keys are A to Z, 0 to 9, `.`, newline, space, shift and none"
            )),
        })
    }
}

#[derive(Default)]
pub(crate) struct Keyboard {
    pub held: Keys,
    /// The changes to come, in order of time.
    pub changes: VecDeque<(u64, Keys)>,
    /// What the coming evaluations of INKEY$ see, and how many times each.
    pub script: VecDeque<(Keys, u32)>,
    pub was_read: bool,
    /// What machine code last found in LAST_K, which is up to a frame behind the keys.
    pub scan_read: Cell<Option<u16>>,
}

impl Keyboard {
    pub fn new(script: Vec<(Keys, u32)>) -> Self {
        let script = script.into_iter().filter(|&(_, times)| times > 0).collect();
        Self {
            script,
            ..Self::default()
        }
    }

    pub fn hold(&mut self, from: u64, keys: Keys) {
        self.changes.push_back((from, keys));
        self.was_read = false;
        self.scan_read.set(None);
    }

    /// Whether the program has seen the keys as they are now.
    pub fn was_seen(&self) -> bool {
        let is_in_scan = self.changes.is_empty() && self.scan_read.get() == Some(self.held.scan());
        self.was_read || is_in_scan
    }

    /// The keys at `time`, which never goes back.
    pub fn at(&mut self, time: u64) -> Keys {
        while let Some(&(_, keys)) = self.changes.front().filter(|&&(from, _)| from <= time) {
            self.changes.pop_front();
            (self.held, self.was_read) = (keys, false);
        }
        self.held
    }

    pub fn next_change(&self) -> Option<u64> {
        self.changes.front().map(|&(from, _)| from)
    }

    pub fn scripted(&mut self) -> Option<Keys> {
        let (keys, times) = self.script.front_mut()?;
        let keys = *keys;
        *times -= 1;
        if *times == 0 {
            self.script.pop_front();
        }
        Some(keys)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(names: &str) -> Keys {
        names.parse().unwrap()
    }

    #[test]
    fn a_scan_has_a_zero_for_each_row_and_column_in_use() {
        assert_eq!(keys("none").scan(), 0xFFFF);
        assert_eq!(keys("shift").scan(), 0xFEFF);
        assert_eq!(keys("shift+P").scan(), 0xFCDF);
        assert_eq!(keys("a+q").scan(), 0xFDF9);
    }

    #[test]
    fn only_one_key_at_a_time_gives_a_character() {
        assert_eq!(keys("Z").table_entry(), Some(KEY_TABLE));
        assert_eq!(keys("shift").table_entry(), None);
        assert_eq!(keys("5+8").table_entry(), None);
        assert_eq!(Keys::typing(QUOTE), Some(keys("shift+P")));
    }
}
