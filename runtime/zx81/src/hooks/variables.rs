//! BASIC's variables as a hook names, reads and writes them.

use super::room::{overwrite, splice};
use super::{Item, Keepable, Outcome, Part, text};
use crate::basic::{Basic, Letter, Name};
use crate::hook_error::HookFault;
use crate::variables::{self, VariableName, kind};
use recomp81_basic::code::SPACE;
use recomp81_basic::notation;
use recomp81_basic::number::Number;
use recomp81_basic::system::E_LINE;
use recomp81_engine::hooks::{Origin, Value};

const NUMBER: usize = Number::SIZE as usize;

/// A numeric variable.
#[derive(Clone, Copy, Debug)]
pub struct Variable(Whole);

/// A string, or an array of characters.
#[derive(Clone, Copy, Debug)]
pub struct StringVariable(Whole);

/// An array of numbers.
#[derive(Clone, Copy, Debug)]
pub struct Array(Whole);

/// A variable of any kind, by its spelling: `SCORE`, `A$` or `A()`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Whole(&'static str);

/// Takes a name such as `SCORE`.
#[track_caller]
pub const fn variable(name: &'static str) -> Variable {
    let mut rest = name.as_bytes();
    let starts_well = matches!(rest, [first, ..] if first.is_ascii_alphabetic());
    while let [first, later @ ..] = rest
        && first.is_ascii_alphanumeric()
    {
        rest = later;
    }
    assert!(
        starts_well && rest.is_empty(),
        "expected a name such as SCORE"
    );
    Variable(Whole(name))
}

/// Takes a name such as `A$`.
#[track_caller]
pub const fn string(name: &'static str) -> StringVariable {
    let is_name = matches!(name.as_bytes(), [letter, b'$'] if letter.is_ascii_alphabetic());
    assert!(is_name, "expected a name such as A$");
    StringVariable(Whole(name))
}

/// Takes a name such as `A()`.
#[track_caller]
pub const fn array(name: &'static str) -> Array {
    let is_name = matches!(name.as_bytes(), [letter, b'(', b')'] if letter.is_ascii_alphabetic());
    assert!(is_name, "expected a name such as A()");
    Array(Whole(name))
}

/// An element of an [`Array`].
#[derive(Clone, Debug)]
pub struct Element(Whole, Vec<u16>);

/// A row or a character of a [`StringVariable`].
#[derive(Clone, Debug)]
pub struct Characters(Whole, Vec<u16>);

/// One subscript, or an array of them. They count from 1, and are rounded, as in BASIC.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no number, or array of numbers, to be a subscript"
)]
pub trait Subscripts {
    #[doc(hidden)]
    fn list(self) -> Vec<u16>;
}

macro_rules! subscripts {
    ($($type:ty),*) => {$(
        impl Subscripts for $type {
            /// One that is out of range becomes 0 or 65535, which no array has.
            fn list(self) -> Vec<u16> {
                vec![(self as f64).round() as u16]
            }
        }
    )*};
}

subscripts!(u8, u16, u32, i32, usize, f64);

impl<T: Subscripts, const N: usize> Subscripts for [T; N] {
    fn list(self) -> Vec<u16> {
        self.into_iter().flat_map(T::list).collect()
    }
}

impl Array {
    pub fn at(self, subscripts: impl Subscripts) -> Element {
        Element(self.0, subscripts.list())
    }
}

impl StringVariable {
    pub fn at(self, subscripts: impl Subscripts) -> Characters {
        Characters(self.0, subscripts.list())
    }
}

/// What [`Game::get`](super::Game::get) takes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no BASIC variable or element",
    note = "memory has `read`, registers have `register`, and an array needs `.at(…)`"
)]
pub trait Readable {
    type Value;

    #[doc(hidden)]
    fn read(self, basic: &Basic, origin: Origin) -> Outcome<Self::Value>;
}

/// What [`Game::set`](super::Game::set) takes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no BASIC variable or element that can hold `{V}`",
    note = "memory has `write`, registers have `set_register`, and an array needs `.at(…)`"
)]
pub trait Writable<V> {
    #[doc(hidden)]
    fn write(self, basic: &mut Basic, value: V, origin: Origin) -> Outcome;
}

/// Each row has a type, its subscripts, and the methods of [`Whole`] that serve it.
macro_rules! places {
    ($($type:ty, |$place:ident| $subscripts:expr, $get:ident -> $value:ty, $set:ident($bound:path: $convert:ident);)*) => {$(
        impl Readable for $type {
            type Value = $value;

            fn read(self, basic: &Basic, origin: Origin) -> Outcome<$value> {
                let $place = self;
                $place.0.$get(basic, $subscripts).map_err(|fault| fault.at(origin))
            }
        }

        impl<V: $bound> Writable<V> for $type {
            fn write(self, basic: &mut Basic, value: V, origin: Origin) -> Outcome {
                let $place = self;
                let written = $place.0.$set(basic, $subscripts, value.$convert());
                written.map_err(|fault| fault.at(origin))
            }
        }
    )*};
}

places! {
    Variable, |place| &[], number -> f64, set_number(Into<f64>: into);
    Element, |place| &place.1, number -> f64, set_number(Into<f64>: into);
    StringVariable, |place| &[], text -> String, set_text(AsRef<str>: as_ref);
    Characters, |place| &place.1, text -> String, set_text(AsRef<str>: as_ref);
}

macro_rules! items {
    ($($type:ty),*) => {$(
        impl Keepable for $type {
            fn item(self) -> Item {
                Item(Part::Variable(self.0))
            }
        }
    )*};
}

items!(Variable, StringVariable, Array);

impl Whole {
    pub fn name(self) -> VariableName {
        let name = self.0.to_ascii_uppercase();
        match *name.as_bytes() {
            [letter, b'$'] => VariableName::Text(letter.into()),
            [letter, b'(', b')'] => VariableName::Array(letter.into()),
            _ => VariableName::Number(name),
        }
    }

    /// The address and the bytes of the number, or the run of characters, that `subscripts` choose.
    fn select<'a>(
        self,
        basic: &'a Basic,
        subscripts: &[u16],
    ) -> Result<(u16, &'a [u8]), HookFault> {
        let stored = variables::find(&basic.hw.memory, &self.name());
        let stored = stored.ok_or(HookFault::Undefined(self.0))?;
        let one = stored.select(subscripts).filter(|own| own.shape.is_empty());
        let one = one.ok_or(HookFault::BadSubscript(self.0))?;
        Ok((one.address, one.bytes))
    }

    fn number(self, basic: &Basic, subscripts: &[u16]) -> Result<f64, HookFault> {
        let (_, bytes) = self.select(basic, subscripts)?;
        numbers(bytes).next().ok_or(HookFault::BadSubscript(self.0))
    }

    fn text(self, basic: &Basic, subscripts: &[u16]) -> Result<String, HookFault> {
        Ok(notation::show(self.select(basic, subscripts)?.1))
    }

    fn set_number(
        self,
        basic: &mut Basic,
        subscripts: &[u16],
        value: f64,
    ) -> Result<(), HookFault> {
        let bytes = encode(value)?;
        match self.select(basic, subscripts) {
            Ok((address, _)) => overwrite(basic, address, &bytes),
            Err(HookFault::Undefined(_)) if subscripts.is_empty() => self.create(basic, &bytes)?,
            Err(fault) => return Err(fault),
        }
        Ok(())
    }

    fn set_text(self, basic: &mut Basic, subscripts: &[u16], text: &str) -> Result<(), HookFault> {
        let mut codes = text::codes(text)?;
        let length = u16::try_from(codes.len()).map_err(|_| HookFault::NoRoom)?;
        let with_length = [&length.to_le_bytes(), &codes[..]].concat();
        match variables::find(&basic.hw.memory, &self.name()) {
            None if subscripts.is_empty() => self.create(basic, &with_length),
            Some(plain) if subscripts.is_empty() && plain.shape().is_empty() => {
                let old = (plain.address.wrapping_sub(2), 2 + plain.bytes.len());
                splice(basic, self.0, old, &with_length)
            }
            _ => {
                let (address, old) = self.select(basic, subscripts)?;
                codes.resize(old.len(), SPACE);
                overwrite(basic, address, &codes);
                Ok(())
            }
        }
    }

    /// Adds it after the other variables, with `contents` after its name.
    fn create(self, basic: &mut Basic, contents: &[u8]) -> Result<(), HookFault> {
        let end = basic.hw.memory.word(E_LINE).wrapping_sub(1);
        let name = match self.name() {
            VariableName::Number(name) => Name::new(&name).stored(),
            VariableName::Text(letter) => vec![Letter::new(letter).first_byte(kind::TEXT)],
            VariableName::Array(_) => return Err(HookFault::Undefined(self.0)),
        };
        splice(basic, self.0, (end, 0), &[&name, contents].concat())
    }

    /// All of it, for keeping.
    pub fn value(self, basic: &Basic) -> Option<Value> {
        let name = self.name();
        let bytes = variables::find(&basic.hw.memory, &name)?.bytes;
        Some(match name {
            VariableName::Number(_) => Value::Number(numbers(bytes).next()?),
            VariableName::Array(_) => Value::Numbers(numbers(bytes).collect()),
            VariableName::Text(_) => Value::Text(notation::show(bytes)),
        })
    }

    /// Gives it a kept value, or as much of one as an array has room for. False if it cannot move now.
    pub fn assign(self, basic: &mut Basic, value: &Value) -> bool {
        let name = self.name();
        let Some(stored) = variables::find(&basic.hw.memory, &name) else {
            return false;
        };
        let (address, size) = (stored.address, stored.bytes.len());
        let encoded = |numbers: &[f64]| -> Result<Vec<_>, _> {
            numbers.iter().map(|&number| encode(number)).collect()
        };
        let bytes = match (name, value) {
            (VariableName::Text(_), Value::Text(text)) if stored.shape().is_empty() => {
                let assigned = self.set_text(basic, &[], text);
                return !matches!(assigned, Err(HookFault::CannotMove(_) | HookFault::NoRoom));
            }
            (VariableName::Text(_), Value::Text(text)) => text::codes(text),
            (VariableName::Number(_), &Value::Number(number)) => encode(number).map(Vec::from),
            (VariableName::Array(_), Value::Numbers(all)) => encoded(all).map(Vec::into_flattened),
            (VariableName::Array(_), Value::Bytes(all)) => {
                encoded(&Vec::from_iter(all.iter().map(|&byte| byte.into())))
                    .map(Vec::into_flattened)
            }
            _ => return true,
        };
        let bytes = bytes.unwrap_or_default();
        overwrite(basic, address, &bytes[..bytes.len().min(size)]);
        true
    }
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = f64> {
    let (numbers, _) = bytes.as_chunks();
    numbers
        .iter()
        .map(|&five| Number::from_bytes(five).to_f64())
}

fn encode(value: f64) -> Result<[u8; NUMBER], HookFault> {
    let number = Number::checked(value).ok_or(HookFault::OutOfRange)?;
    Ok(number.to_bytes())
}
