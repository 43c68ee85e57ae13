//! The forty keys and a joystick, and which are down at each moment.

use crate::stored::{self, Damaged, require};
use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::BitOr;
use std::str::FromStr;

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u64);

impl Keys {
    /// The size of the matrix.
    pub const ROWS: usize = 8;
    pub const COLUMNS: usize = 5;
    /// What is printed on each key after SHIFT, in the order of the matrix.
    pub const LEGENDS: &str = "ZXCVASDFGQWERT1234509876POIUY\nLKJH .MNB";

    pub const NONE: Self = Self(0);
    pub const SHIFT: Self = Self(1);
    /// The SPACE key, which the firmware is not to take for BREAK.
    pub const SPACE: Self = Self(1 << (7 * Self::COLUMNS));
    /// The SPACE key as the real machine has it.
    pub const BREAK: Self = Self(Self::SPACE.0 | Self::IS_BREAK);

    /// The switches of a ZXpand's joystick.
    pub const JOY_UP: Self = Self(Self::IS_BREAK << 1);
    pub const JOY_DOWN: Self = Self(Self::IS_BREAK << 2);
    pub const JOY_LEFT: Self = Self(Self::IS_BREAK << 3);
    pub const JOY_RIGHT: Self = Self(Self::IS_BREAK << 4);
    pub const JOY_FIRE: Self = Self(Self::IS_BREAK << 5);
    pub const JOYSTICK: [(&str, Self); 5] = [
        ("joy-up", Self::JOY_UP),
        ("joy-down", Self::JOY_DOWN),
        ("joy-left", Self::JOY_LEFT),
        ("joy-right", Self::JOY_RIGHT),
        ("joy-fire", Self::JOY_FIRE),
    ];

    const IS_BREAK: u64 = 1 << (Self::ROWS * Self::COLUMNS);

    /// The key at `index` in [`LEGENDS`](Self::LEGENDS).
    pub fn at(index: usize) -> Self {
        Self(2 << index)
    }

    /// The index in [`LEGENDS`](Self::LEGENDS) of the key that is down, if there is just one, SHIFT aside.
    pub fn only_index(self) -> Option<usize> {
        let others = (self.0 & (Self::IS_BREAK - 1)) >> 1;
        others
            .is_power_of_two()
            .then(|| others.trailing_zeros() as usize)
    }

    pub fn contains(self, other: Self) -> bool {
        self | other == self
    }

    pub fn has_shift(self) -> bool {
        self.0 & Self::SHIFT.0 != 0
    }

    pub fn has_break(self) -> bool {
        self.0 & Self::IS_BREAK != 0
    }

    /// The keys that are down in one row of the matrix, a bit for each column.
    pub fn row(self, row: usize) -> u8 {
        (self.0 >> (row * Self::COLUMNS)) as u8 & ((1 << Self::COLUMNS) - 1)
    }

    /// The columns in which a key is down, in any of the `rows` whose bits are set.
    pub(crate) fn columns(self, rows: u8) -> u8 {
        // A hi-res display reads the port on every line, and mostly no key is down.
        if self.0 == 0 {
            return 0;
        }
        let selected = (0..Self::ROWS).filter(|row| rows & 1 << row != 0);
        selected.fold(0, |columns, row| columns | self.row(row))
    }

    /// What a scan of all the rows gives: a zero for each row in use, for SHIFT, and for each column.
    pub fn scan(self) -> u16 {
        let unshifted = Self(self.0 & !Self::SHIFT.0);
        let lines = (0..Self::ROWS).map(|row| (row, unshifted.row(row)));
        let used =
            lines.map(|(row, columns)| u16::from(columns != 0) << row | u16::from(columns) << 9);
        !used.fold(u16::from(self.has_shift()) << 8, BitOr::bitor)
    }

    /// The form that [`stored::Keyboard`] describes.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(bits: u64) -> Result<Self, Damaged> {
        require(bits < Self::JOY_FIRE.0 << 1, "set of keys").map(|()| Self(bits))
    }

    fn named(name: &str) -> Option<Self> {
        let legend = match name.to_ascii_uppercase().as_bytes() {
            b"NONE" => return Some(Self::NONE),
            b"SHIFT" => return Some(Self::SHIFT),
            b"SPACE" => return Some(Self::BREAK),
            b"NEWLINE" => b'\n',
            &[legend] if legend.is_ascii_graphic() => legend,
            _ => {
                let is_named = |(own, _): &(&str, Self)| own.eq_ignore_ascii_case(name);
                return Self::JOYSTICK
                    .into_iter()
                    .find(is_named)
                    .map(|(_, switch)| switch);
            }
        };
        Self::LEGENDS.find(char::from(legend)).map(Self::at)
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
                "{name:?} is no key; the keys are A to Z, 0 to 9, `.`, newline, space, shift and none, \
                 and a joystick has joy-up, joy-down, joy-left, joy-right and joy-fire"
            )),
        })
    }
}

#[derive(Clone, Default)]
pub struct Keyboard {
    held: Keys,
    /// The changes to come, in order of time.
    changes: VecDeque<(u64, Keys)>,
    was_read: bool,
    /// What the program last found of the firmware's own scan, which is up to a frame behind the keys.
    scan_read: Cell<Option<u16>>,
    reads: Cell<u32>,
}

impl Keyboard {
    /// From the time `from` on, exactly these keys are down. That cancels any later change.
    pub fn hold(&mut self, from: u64, keys: Keys) {
        let kept = self.changes.partition_point(|&(time, _)| time <= from);
        self.changes.truncate(kept);
        self.changes.push_back((from, keys));
        self.was_read = false;
        self.scan_read.set(None);
    }

    /// The keys at `time`, which never goes back.
    pub fn at(&mut self, time: u64) -> Keys {
        while let Some(&(_, keys)) = self.changes.front().filter(|&&(from, _)| from <= time) {
            self.changes.pop_front();
            (self.held, self.was_read) = (keys, false);
        }
        self.held
    }

    /// The same for someone who is only looking on.
    pub fn peek(&self, time: u64) -> Keys {
        let due = self.changes.iter().take_while(|&&(from, _)| from <= time);
        due.last().map_or(self.held, |&(_, keys)| keys)
    }

    pub fn next_change(&self) -> Option<u64> {
        self.changes.front().map(|&(from, _)| from)
    }

    /// Says that the program itself has looked at the keys.
    #[inline]
    pub fn note_read(&mut self) {
        self.was_read = true;
        self.count_read();
    }

    /// Counts a look at the keys, even one that a script has answered.
    #[inline]
    pub fn count_read(&self) {
        self.reads.set(self.reads.get().wrapping_add(1));
    }

    /// A count that changes whenever the program looks at the keys. It is in no state.
    pub fn reads(&self) -> u32 {
        self.reads.get()
    }

    pub(crate) fn note_scan_read(&self, scan: u16) {
        self.scan_read.set(Some(scan));
        self.count_read();
    }

    /// Whether the program has seen the keys as they are now.
    pub fn was_seen(&self) -> bool {
        let is_in_scan = self.changes.is_empty() && self.scan_read.get() == Some(self.held.scan());
        self.was_read || is_in_scan
    }

    pub(crate) fn stored(&self) -> stored::Keyboard {
        stored::Keyboard {
            held: self.held.0,
            changes: Vec::from_iter(self.changes.iter().map(|&(time, keys)| (time, keys.0))),
        }
    }

    pub(crate) fn restored(stored: &stored::Keyboard) -> Result<Self, Damaged> {
        let change = |&(time, bits)| Ok((time, Keys::from_bits(bits)?));
        Ok(Self {
            held: Keys::from_bits(stored.held)?,
            changes: stored
                .changes
                .iter()
                .map(change)
                .collect::<Result<_, _>>()?,
            ..Self::default()
        })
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
    fn only_one_key_at_a_time_has_an_index() {
        assert_eq!(keys("shift+Z").only_index(), Some(0));
        assert_eq!(keys("shift").only_index(), None);
        assert_eq!(keys("5+8").only_index(), None);
        assert_eq!(keys("space").only_index(), Keys::LEGENDS.find(' '));
    }
}
