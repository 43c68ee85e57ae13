//! A program's names for addresses: reads what a person types, and names what a trace prints.

mod locator;
mod poke;
#[cfg(test)]
mod tests;

pub use locator::{Location, Locator};

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::ops::RangeInclusive;

/// A constant below this is far more likely to be a count or a code than an address.
const LEAST_CONSTANT_ADDRESS: u16 = 0x100;

/// A name in a program's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label<'a> {
    pub name: &'a str,
    pub kind: LabelKind,
    pub value: u16,
    pub size: Option<u16>,
}

/// What a label's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Address,
    /// `equ` defines it, so it may be an address or any other number.
    Constant,
    /// The number of a line of BASIC.
    Line,
}

impl<'a> Label<'a> {
    /// The address is an `i32`, as the constants of generated code are.
    pub const fn new(name: &'a str, address: i32) -> Self {
        Self::of(LabelKind::Address, name, address as u16)
    }

    pub const fn constant(name: &'a str, value: i32) -> Self {
        Self::of(LabelKind::Constant, name, value as u16)
    }

    pub const fn line(name: &'a str, number: u16) -> Self {
        Self::of(LabelKind::Line, name, number)
    }

    const fn of(kind: LabelKind, name: &'a str, value: u16) -> Self {
        Self {
            name,
            kind,
            value,
            size: None,
        }
    }

    pub const fn sized(self, size: u16) -> Self {
        Self {
            size: Some(size),
            ..self
        }
    }
}

/// Why some text names no place, or no poke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    #[error("there is no label `{name}`{near}")]
    Unknown { name: String, near: Suggestions },
    #[error("`{name}` could be `{first}` or `{second}`")]
    Ambiguous {
        name: String,
        first: String,
        second: String,
    },
    #[error("expected a label, or an address from 0 to 65535, or in hex as in 0x4082")]
    NoAddress,
    #[error("expected a number after the `+`")]
    NoOffset,
    #[error("this passes the end of memory")]
    PastTheEnd,
    #[error("the range ends at {last}, before it starts at {first}")]
    Backwards { first: u16, last: u16 },
    #[error("expected a place and a value, as in lives=9 or 16514,0")]
    NoValue,
    #[error("`{0}` is not a byte: expected 0 to 255, or hex as in 0xC9")]
    NoByte(String),
    #[error("{given} bytes do not fit `{name}`, whose size is {size}")]
    TooMany {
        name: String,
        size: u16,
        given: usize,
    },
}

/// The names that are most like one that is unknown. It displays as the end of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestions(Vec<String>);

impl Suggestions {
    const MOST: usize = 3;
    /// On Jaro's scale, from 0 to 1.
    const LEAST_LIKENESS: f64 = 0.8;

    pub fn new<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let unknown = essence(unknown);
        let likeness = |name| (strsim::jaro(&unknown, &essence(name)), name);
        let mut near = Vec::from_iter(known.into_iter().map(likeness));
        near.retain(|&(likeness, _)| likeness >= Self::LEAST_LIKENESS);
        near.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
        near.dedup();
        let best = near.iter().take(Self::MOST);
        Self(best.map(|(_, name)| format!("`{name}`")).collect())
    }
}

impl fmt::Display for Suggestions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0[..] {
            [] => Ok(()),
            _ => write!(out, "; did you mean {}?", self.0.join(" or ")),
        }
    }
}

/// An address as a label and a distance from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    pub label: &'a str,
    pub offset: u16,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = self.label.escape_debug();
        match self.offset {
            0 => out.pad(&label.to_string()),
            offset => out.pad(&format!("{label}+{offset}")),
        }
    }
}

struct Entry {
    name: String,
    address: u16,
    size: Option<u16>,
}

/// Labels, indexed by name and by address.
#[derive(Default)]
pub struct Labels {
    entries: Vec<Entry>,
    /// These four hold indices into `entries`.
    by_name: HashMap<String, usize>,
    by_essence: HashMap<String, Vec<usize>>,
    by_address: BTreeMap<u16, usize>,
    sized: BTreeMap<u16, usize>,
    lines: BTreeMap<String, u16>,
}

impl Labels {
    /// The program's `own` names hide the machine's. Of several at one address, the last is shown.
    pub fn new(own: &[Label], machines: &[Label]) -> Self {
        let of_kind = |kind| own.iter().filter(move |label| label.kind == kind);
        let lines = of_kind(LabelKind::Line).map(|label| (label.name.into(), label.value));
        let mut labels = Self {
            lines: lines.collect(),
            ..Self::default()
        };
        let mut machines = BTreeMap::from_iter(machines.iter().map(|one| (essence(one.name), one)));
        let own = of_kind(LabelKind::Constant).chain(of_kind(LabelKind::Address));
        let own = Vec::from_iter(own.map(|&label| {
            // Assembly has to state a system variable's address for itself.
            let hidden = machines.remove(&essence(label.name));
            let same = hidden.filter(|hidden| hidden.value == label.value);
            let size = label.size.or(same.and_then(|same| same.size));
            Label { size, ..label }
        }));
        for label in machines.into_values().chain(&own) {
            labels.add(label);
        }
        labels
    }

    fn add(&mut self, label: &Label) {
        let (index, name, address) = (self.entries.len(), label.name, label.value);
        self.entries.push(Entry {
            name: name.into(),
            address,
            size: label.size,
        });
        self.by_name.insert(name.into(), index);
        (self.by_essence.entry(essence(name)).or_default()).push(index);
        if label.kind == LabelKind::Address || address >= LEAST_CONSTANT_ADDRESS {
            self.by_address.insert(address, index);
        }
        if label.size.is_some() {
            self.sized.insert(address, index);
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.name)
    }

    /// The number of the line that has this label, which may be written with its `@`.
    pub fn line(&self, text: &str) -> Option<u16> {
        let name = text.strip_prefix('@').unwrap_or(text);
        let mut alike = (self.lines.iter()).filter(|(own, _)| essence(own) == essence(name));
        let only = alike.next().filter(|_| alike.next().is_none());
        self.lines.get(name).or(only.map(|(_, line)| line)).copied()
    }

    /// The label at `address`, or else the one whose size covers it.
    pub fn place(&self, address: u16) -> Option<Place<'_>> {
        let covering = || {
            let (start, index) = self.sized.range(..address).next_back()?;
            (Some(address - start) < self.entries[*index].size).then_some(index)
        };
        let entry = &self.entries[*self.by_address.get(&address).or_else(covering)?];
        Some(Place {
            label: &entry.name,
            offset: address - entry.address,
        })
    }

    /// Whether `name` is that of one label or more.
    pub fn has(&self, name: &str) -> bool {
        !matches!(self.find(name), Ok(None))
    }

    /// Reads a label, a label with `+` and an offset, or a number.
    pub fn address(&self, text: &str) -> Result<u16, PlaceError> {
        Ok(self.read(text)?.0)
    }

    /// Reads one place, or two with `..` or `-` between them. It takes in the last, and all of its size.
    pub fn range(&self, text: &str) -> Result<RangeInclusive<u16>, PlaceError> {
        let ends = text.split_once("..").or_else(|| text.split_once('-'));
        let (first, last) = ends.filter(|_| !self.has(text)).unwrap_or((text, text));
        let (first, (last, size)) = (self.address(first)?, self.read(last)?);
        let last = last.saturating_add(size.unwrap_or(1).saturating_sub(1));
        match first <= last {
            true => Ok(first..=last),
            false => Err(PlaceError::Backwards { first, last }),
        }
    }

    /// The address, and its size if `text` is just a label that has one.
    fn read(&self, text: &str) -> Result<(u16, Option<u16>), PlaceError> {
        let text = text.trim();
        let Some((base, offset)) = text.rsplit_once('+').filter(|_| !self.has(text)) else {
            return self.read_base(text);
        };
        let (base, _) = self.read_base(base.trim())?;
        let offset = number(offset.trim()).ok_or(PlaceError::NoOffset)?;
        let address = base.checked_add(offset).ok_or(PlaceError::PastTheEnd)?;
        Ok((address, None))
    }

    /// A label comes first, since `each` is a number in hex too.
    fn read_base(&self, text: &str) -> Result<(u16, Option<u16>), PlaceError> {
        match (self.find(text)?, number(text)) {
            (Some(entry), _) => Ok((entry.address, entry.size)),
            (None, Some(address)) => Ok((address, None)),
            _ if text.starts_with(|first: char| !first.is_ascii_digit() && first != '$') => {
                Err(PlaceError::Unknown {
                    name: text.into(),
                    near: Suggestions::new(text, self.names()),
                })
            }
            _ => Err(PlaceError::NoAddress),
        }
    }

    /// The label that is spelt so, or else the only one that differs just in case and punctuation.
    fn find(&self, name: &str) -> Result<Option<&Entry>, PlaceError> {
        if let Some(&index) = self.by_name.get(name) {
            return Ok(Some(&self.entries[index]));
        }
        let is_word = name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let alike = self.by_essence.get(&essence(name)).filter(|_| is_word);
        let mut alike = alike.into_iter().flatten().map(|&at| &self.entries[at]);
        let Some(first) = alike.next() else {
            return Ok(None);
        };
        match alike.find(|other| other.address != first.address) {
            None => Ok(Some(first)),
            Some(second) => Err(PlaceError::Ambiguous {
                name: name.into(),
                first: first.name.clone(),
                second: second.name.clone(),
            }),
        }
    }
}

/// What a name has in common with its constant in generated code, as `drawMan.top` has with
/// `DRAW_MAN_TOP`.
fn essence(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    kept.map(|c| c.to_ascii_uppercase()).collect()
}

/// Reads decimal, or hex as in `0x4082`, `$4082` and `4082h`.
fn number(text: &str) -> Option<u16> {
    let text = text.to_ascii_lowercase();
    let hex = text
        .strip_prefix("0x")
        .or(text.strip_prefix('$'))
        .or(text.strip_suffix('h'));
    let number = hex.map_or(text.parse(), |digits| u16::from_str_radix(digits, 16));
    number.ok()
}
