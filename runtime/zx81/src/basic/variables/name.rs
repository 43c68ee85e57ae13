//! Variables' names, in the forms that a search and the cache want.

use super::cache::NUMBER_SLOTS;
use super::kind;
use recomp81_basic::code::{self, INVERSE};

/// The low five bits of a letter's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(pub(in crate::basic) u8);

impl Letter {
    pub(crate) const fn code(self) -> u8 {
        self.0 | code::A & kind::BITS
    }

    pub(crate) const fn first_byte(self, kind: u8) -> u8 {
        self.0 | kind
    }

    #[inline(always)]
    pub(crate) const fn new(letter: char) -> Self {
        Self((letter as u8 - b'A' + code::A) & !kind::BITS)
    }
}

/// The name of a numeric variable.
#[derive(Clone, Copy, Debug)]
// Speculation reads the key and the length. With the pointer between them, the compiler keeps all
// three out of memory.
#[repr(C)]
pub struct Name<'a> {
    /// The spelling as a number, or `UNCACHED`.
    pub(super) key: u64,
    pub(in crate::basic) spelling: &'a str,
}

impl<'a> Name<'a> {
    /// For names that are too long for a key, or that have spaces and so may match another.
    pub(super) const UNCACHED: u64 = u64::MAX;
    /// The keys of single letters are below this.
    const LETTERS: u64 = 27;

    #[inline]
    pub(crate) const fn new(spelling: &'a str) -> Self {
        let (mut key, mut index) = (0, 0);
        while index < spelling.len() && key != Self::UNCACHED {
            key = match spelling.as_bytes()[index] {
                _ if index >= 12 => Self::UNCACHED,
                letter @ b'A'..=b'Z' => key * 37 + (letter - b'A' + 1) as u64,
                digit @ b'0'..=b'9' => key * 37 + (digit - b'0' + 27) as u64,
                _ => Self::UNCACHED,
            };
            index += 1;
        }
        Self { spelling, key }
    }

    /// Each single letter has a slot to itself.
    #[inline(always)]
    pub(in crate::basic) const fn slot(&self) -> usize {
        let shared = Self::LETTERS + self.key % (NUMBER_SLOTS as u64 - Self::LETTERS);
        (if self.key < Self::LETTERS {
            self.key
        } else {
            shared
        }) as usize
    }

    #[inline(always)]
    pub(super) const fn is_letter(&self) -> bool {
        self.spelling.len() == 1 && self.key < Self::LETTERS
    }

    pub(in crate::basic) fn letter(&self) -> Letter {
        Letter::new(self.spelling.chars().next().unwrap_or('A'))
    }

    pub(super) fn first_byte(&self) -> u8 {
        self.letter().0
            | if self.spelling.len() > 1 {
                kind::LONG_NAME
            } else {
                kind::NUMBER
            }
    }

    /// The bytes that come before its value.
    pub(crate) fn stored(&self) -> Vec<u8> {
        let mut bytes = vec![self.first_byte()];
        bytes.extend(self.tail().filter(|&code| code != code::SPACE));
        if let [_, .., last] = &mut bytes[..] {
            *last |= INVERSE;
        }
        bytes
    }

    /// The codes after the first letter, with any spaces.
    pub(super) fn tail(&self) -> impl Iterator<Item = u8> {
        self.spelling.chars().skip(1).filter_map(code::from_char)
    }
}
