//! A watched variable of BASIC. It is found afresh for each look, as variables move.

use crate::variables::{self, VariableName};
use recomp81_basic::cost::Meter;
use recomp81_basic::notation;
use recomp81_basic::number::Number;
use recomp81_sinclair::Memory;

/// A variable, or the part of it that some subscripts select.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariablePart {
    pub name: VariableName,
    /// Each is from 1.
    pub subscripts: Vec<u16>,
}

pub struct WatchedVariable {
    part: VariablePart,
    seen: Option<Value>,
}

/// A copy of a [`Selection`](variables::Selection).
#[derive(PartialEq, Eq)]
struct Value {
    shape: Vec<u16>,
    element_size: usize,
    bytes: Vec<u8>,
}

impl WatchedVariable {
    pub fn new(part: VariablePart, memory: &Memory) -> Self {
        let seen = part.value(memory);
        Self { part, seen }
    }

    /// Gives `tell` the name, the old value and the new one of each element that has changed.
    pub fn look(&mut self, memory: &Memory, mut tell: impl FnMut(&str, &str, &str)) {
        let (part, new) = (&self.part, self.part.value(memory));
        if new == self.seen {
            return;
        }
        let old = std::mem::replace(&mut self.seen, new);
        let mut kept = old.as_ref();
        let new = self.seen.as_ref();
        let is_same_array = |(old, new): (&Value, &Value)| {
            !new.shape.is_empty()
                && (&old.shape, old.element_size) == (&new.shape, new.element_size)
        };
        if !kept.zip(new).is_some_and(is_same_array) {
            tell(&part.spell(&[]), &part.summary(kept), &part.summary(new));
            kept = None;
        }
        let Some(new) = new.filter(|new| !new.shape.is_empty() && new.element_size > 0) else {
            return;
        };
        // DIM fills an array with zeros, which are spaces too.
        let blank = vec![0; new.bytes.len()];
        let before = kept.map_or(&blank, |old| &old.bytes);
        let pairs = (before.chunks(new.element_size)).zip(new.bytes.chunks(new.element_size));
        for (index, (old, now)) in pairs.enumerate().filter(|(_, (old, now))| old != now) {
            let name = part.spell(&subscripts_of(index, &new.shape));
            tell(&name, &part.show(old), &part.show(now));
        }
    }
}

impl VariablePart {
    fn is_text(&self) -> bool {
        matches!(self.name, VariableName::Text(_))
    }

    /// None if the program would get an error for it.
    fn value(&self, memory: &Memory) -> Option<Value> {
        let selection = variables::find(memory, &self.name)?.select(&self.subscripts)?;
        Some(Value {
            shape: selection.shape,
            element_size: selection.element_size,
            bytes: selection.bytes.to_vec(),
        })
    }

    /// Its name, with `more` subscripts after its own.
    fn spell(&self, more: &[u16]) -> String {
        let all = joined(self.subscripts.iter().chain(more), ",");
        match self.name {
            VariableName::Array(letter) => format!("{letter}({all})"),
            VariableName::Text(letter) if !all.is_empty() => format!("{letter}$({all})"),
            _ => self.name.to_string(),
        }
    }

    fn summary(&self, value: Option<&Value>) -> String {
        match value {
            None => "undefined".into(),
            Some(value) if value.shape.is_empty() => self.show(&value.bytes),
            Some(value) => {
                let length = self.is_text().then_some(value.element_size as u16);
                let sizes = joined(value.shape.iter().chain(&length), " by ");
                format!("an array of {sizes}")
            }
        }
    }

    /// One string, or one number as PRINT gives it.
    fn show(&self, element: &[u8]) -> String {
        let Some(&bytes) = element.first_chunk().filter(|_| !self.is_text()) else {
            return format!("\"{}\"", notation::show(element));
        };
        let number = Number::from_bytes(bytes);
        match number.printed(&mut Meter::default()) {
            Ok(codes) => notation::show(&codes),
            Err(_) => format!("{:E}", number.to_f64()),
        }
    }
}

/// Those of the element that is `index` from the start of an array.
fn subscripts_of(mut index: usize, shape: &[u16]) -> Vec<u16> {
    let mut subscripts = shape.to_vec();
    for subscript in subscripts.iter_mut().rev() {
        let size = usize::from(*subscript);
        (*subscript, index) = ((index % size) as u16 + 1, index / size);
    }
    subscripts
}

fn joined<'a>(numbers: impl Iterator<Item = &'a u16>, separator: &str) -> String {
    Vec::from_iter(numbers.map(u16::to_string)).join(separator)
}
