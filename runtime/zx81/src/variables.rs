//! Reads BASIC's variables from memory, under either firmware. It takes no emulated time and uses
//! no cache, so the program cannot tell.

use recomp81_basic::code::{self, INVERSE};
use recomp81_basic::number::Number;
use recomp81_basic::syntax::{self, Literals, Numeric, NumericPlace, Statement};
use recomp81_basic::system::VARS;
use recomp81_basic::tape::Tape;
use recomp81_sinclair::Memory;
use std::collections::BTreeSet;
use std::fmt;

/// A variable's first byte is one of these, plus the low five bits of its letter's code.
pub(crate) mod kind {
    pub const TEXT: u8 = 0x40;
    pub const NUMBER: u8 = 0x60;
    pub const ARRAY: u8 = 0x80;
    pub const LONG_NAME: u8 = 0xA0;
    pub const TEXT_ARRAY: u8 = 0xC0;
    pub const LOOP: u8 = 0xE0;
    pub const BITS: u8 = 0xE0;
    /// A search ignores this bit, so TEXT finds TEXT_ARRAY and NUMBER finds LOOP.
    pub const VARIANT: u8 = 0x80;
}

pub(crate) const END_MARKER: u8 = 0x80;
/// After its value, a loop variable has its limit, its step and the line to go back to.
pub(crate) const LOOP_EXTRAS: u16 = 2 * Number::SIZE + 2;

/// A variable's name, in capitals and without spaces. `A`, `A$` and `A()` are three variables.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VariableName {
    /// A number, or a loop's variable.
    Number(String),
    /// A string, or an array of characters.
    Text(char),
    /// An array of numbers.
    Array(char),
}

impl VariableName {
    /// Those that are saved on `tape` or that its lines set, and any numbers that they read.
    pub fn all_in(tape: &Tape) -> BTreeSet<Self> {
        let mut names = BTreeSet::from_iter(all(tape.variables(), 0).map(|saved| saved.name()));
        for line in tape.lines() {
            let line = syntax::line(line.text, Literals::Stored).tree;
            names.extend(Self::set_by(&line.statement));
            names.extend(
                line.numbers()
                    .into_iter()
                    .filter_map(|number| match number {
                        Numeric::Place(place) => Some(Self::of(place)),
                        _ => None,
                    }),
            );
        }
        names
    }

    pub(crate) fn set_by(statement: &Statement) -> Option<Self> {
        use Statement::*;
        Some(match statement {
            Let(place, _) | Input(place) => Self::of(place),
            LetText(place, _) | InputText(place) => Self::Text(place.letter),
            Dim(letter, _) => Self::Array(*letter),
            DimText(letter, _) => Self::Text(*letter),
            For { variable, .. } => Self::Number(variable.to_string()),
            _ => return None,
        })
    }

    fn of(place: &NumericPlace) -> Self {
        match place {
            NumericPlace::Variable(name) => Self::Number(name.replace(' ', "")),
            NumericPlace::Element(letter, _) => Self::Array(*letter),
        }
    }
}

impl fmt::Display for VariableName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(name) => out.write_str(name),
            Self::Text(letter) => write!(out, "{letter}$"),
            Self::Array(letter) => write!(out, "{letter}()"),
        }
    }
}

/// A variable as it lies in memory.
#[derive(Clone, Copy)]
pub(crate) struct Stored<'a> {
    /// Its first byte, and the rest of a long name.
    name: &'a [u8],
    /// A word for each dimension.
    sizes: &'a [u8],
    /// Where `bytes` start.
    pub address: u16,
    /// Its value or its elements, with the last subscript changing fastest. A number takes five.
    pub bytes: &'a [u8],
}

/// The elements that some subscripts choose. Each is a number or a string.
pub(crate) struct Selection<'a> {
    /// The dimensions that are left, less the one that makes characters a string.
    pub shape: Vec<u16>,
    pub element_size: usize,
    pub address: u16,
    pub bytes: &'a [u8],
}

impl<'a> Stored<'a> {
    /// Each subscript is from 1. None if the program would get an error for them.
    pub fn select(&self, subscripts: &[u16]) -> Option<Selection<'a>> {
        let is_text = matches!(self.name[0] & kind::BITS, kind::TEXT | kind::TEXT_ARRAY);
        let (mut shape, unit) = (self.shape(), if is_text { 1 } else { Number::SIZE });
        if is_text && shape.is_empty() {
            shape.push(self.bytes.len() as u16);
        }
        // A POKE can give an array a shape that is not that of its bytes.
        let mut length = (shape.iter()).try_fold(unit, |all, &size| all.checked_mul(size))?;
        let (all, mut start) = (self.bytes.get(..length.into())?, 0);
        let mut sizes = shape.into_iter();
        for &subscript in subscripts {
            length /= sizes
                .next()
                .filter(|&size| (1..=size).contains(&subscript))?;
            start += (subscript - 1) * length;
        }
        let row = is_text.then(|| sizes.next_back()).flatten();
        Some(Selection {
            shape: sizes.collect(),
            element_size: row.unwrap_or(unit).into(),
            address: self.address.wrapping_add(start),
            bytes: &all[start.into()..][..length.into()],
        })
    }

    /// The size of each dimension. A number or a plain string has none.
    pub fn shape(&self) -> Vec<u16> {
        let (sizes, _) = self.sizes.as_chunks();
        sizes.iter().map(|&size| u16::from_le_bytes(size)).collect()
    }

    pub fn name(&self) -> VariableName {
        let letter = self.letters().next().unwrap_or_default();
        match self.name[0] & kind::BITS {
            kind::TEXT | kind::TEXT_ARRAY => VariableName::Text(letter),
            kind::ARRAY => VariableName::Array(letter),
            _ => VariableName::Number(self.letters().collect()),
        }
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        let first = self.name[0] & !kind::BITS | code::A & kind::BITS;
        let rest = self.name[1..].iter().map(|code| code & !INVERSE);
        let codes = [first].into_iter().chain(rest);
        codes.map(|code| code::to_char(code).unwrap_or('?'))
    }

    fn is_named(&self, name: &VariableName) -> bool {
        use kind::*;
        match (name, self.name[0] & BITS) {
            (VariableName::Number(name), NUMBER | LOOP | LONG_NAME) => {
                self.letters().eq(name.chars())
            }
            (&VariableName::Text(letter), TEXT | TEXT_ARRAY)
            | (&VariableName::Array(letter), ARRAY) => self.letters().eq([letter]),
            _ => false,
        }
    }
}

/// The variable that the program would find by this name.
pub(crate) fn find<'a>(memory: &'a Memory, name: &VariableName) -> Option<Stored<'a>> {
    let start = memory.word(VARS);
    all(memory.between(start, memory.top()), start).find(|stored| stored.is_named(name))
}

/// The variables in `area`, whose first byte is at `start`, up to the end marker or any damage.
pub(crate) fn all(area: &[u8], start: u16) -> impl Iterator<Item = Stored<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let (stored, size) = read(area.get(offset..)?, start.wrapping_add(offset as u16))?;
        offset += size;
        Some(stored)
    })
}

/// The variable that starts `area`, and its whole size.
fn read(area: &[u8], address: u16) -> Option<(Stored<'_>, usize)> {
    const SIZE: usize = Number::SIZE as usize;
    let first = *area.first().filter(|&&first| first != END_MARKER)?;
    let stated_end = || Some(3 + usize::from(u16::from_le_bytes(*area[1..].first_chunk()?)));
    let (name, sizes, value) = match first & kind::BITS {
        kind::NUMBER | kind::LOOP => (1, 0..0, 1..1 + SIZE),
        kind::LONG_NAME => {
            let name = 2 + area[1..].iter().position(|&code| code >= INVERSE)?;
            (name, 0..0, name..name + SIZE)
        }
        kind::TEXT => (1, 0..0, 3..stated_end()?),
        kind::ARRAY | kind::TEXT_ARRAY => {
            let header = 4 + 2 * usize::from(*area.get(3)?);
            (1, 4..header, header..stated_end()?)
        }
        _ => return None,
    };
    let is_loop = first & kind::BITS == kind::LOOP;
    let size = value.end + usize::from(if is_loop { LOOP_EXTRAS } else { 0 });
    let stored = Stored {
        name: &area[..name],
        sizes: area.get(sizes)?,
        address: address.wrapping_add(value.start as u16),
        bytes: area.get(value)?,
    };
    Some((stored, size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rustfmt::skip]
    const AREA: &[u8] = &[
        0x66, 0x81, 0, 0, 0, 0,                                     // A=1
        0xEE, 0x82, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 9, 0, // FOR I
        0xAD, 0x2E, 0x9D, 0x83, 0, 0, 0, 0,                         // HI1=4
        0x46, 2, 0, 0x3D, 0x3E,                                     // A$="XY"
        0x86, 8, 0, 1, 1, 0, 0x84, 0, 0, 0, 0,                      // DIM A(1)
        0xC7, 7, 0, 2, 1, 0, 2, 0, 5, 6,                            // DIM B$(1,2)
        END_MARKER, 0x67, 0, 0, 0, 0, 0,
    ];

    #[test]
    fn each_kind_has_its_name_address_shape_and_bytes() {
        let row = |stored: Stored| {
            assert!(stored.is_named(&stored.name()));
            let (name, shape) = (stored.name(), stored.shape());
            format!("{name} {} {shape:?} {:?}", stored.address, stored.bytes)
        };
        let expected = [
            "A 101 [] [129, 0, 0, 0, 0]",
            "I 107 [] [130, 0, 0, 0, 0]",
            "HI1 127 [] [131, 0, 0, 0, 0]",
            "A$ 135 [] [61, 62]",
            "A() 143 [1] [132, 0, 0, 0, 0]",
            "B$ 156 [1, 2] [5, 6]",
        ];
        assert_eq!(Vec::from_iter(all(AREA, 100).map(row)), expected);
    }

    #[test]
    fn a_variable_that_is_cut_short_is_not_there() {
        let ends = [6, 12, 32, 37, 48, 58];
        for length in 0..AREA.len() {
            let whole = ends.iter().filter(|&&end| end <= length).count();
            assert_eq!(all(&AREA[..length], 0).count(), whole, "{length}");
        }
    }
}
