//! A value in `[labels]`: an address, or a table that also says what is there.

use crate::formats::annotations::{Label, LabelKind};
use crate::formats::diagnostic::Diagnostic;
use recomp81_engine::ADDRESSES;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Unexpected, Visitor};
use std::fmt;
use toml::Spanned;

/// Unicode's two separators end a line of assembly too, so no comment may hold them.
const LINE_ENDS: [char; 3] = ['\n', '\u{2028}', '\u{2029}'];

pub struct LabelEntry(Keys);

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    address: Address,
    kind: Option<Kind>,
    size: Option<Spanned<Size>>,
    note: Option<Spanned<String>>,
}

#[derive(serde::Deserialize)]
#[serde(try_from = "toml::Value")]
struct Address(u16);

#[derive(serde::Deserialize)]
#[serde(try_from = "toml::Value")]
struct Size(u16);

#[derive(serde::Deserialize)]
#[serde(try_from = "toml::Value")]
struct Kind(LabelKind);

impl LabelEntry {
    pub fn address(&self) -> u16 {
        self.0.address.0
    }

    pub fn to_label(&self, name: &str) -> Label {
        let note = self.0.note.iter().map(|note| note.get_ref().trim());
        let lines = note.flat_map(|note| note.split_terminator(LINE_ENDS));
        Label {
            name: name.into(),
            address: self.address(),
            kind: self.0.kind.as_ref().map(|kind| kind.0),
            size: self.0.size.as_ref().map(|size| size.get_ref().0),
            data: Vec::new(),
            comment: lines.map(|line| line.trim().into()).collect(),
        }
    }

    pub fn faults(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        let room = ADDRESSES - usize::from(self.address());
        if let Some(size) = &self.0.size
            && usize::from(size.get_ref().0) > room
        {
            let cause = format!("this passes the end of memory: the size can be at most {room}");
            faults.push(Diagnostic::new(cause, size.span()));
        }
        if let Some(note) = &self.0.note
            && (note.get_ref()).contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t'))
        {
            let cause = "a note cannot have control characters";
            faults.push(Diagnostic::new(cause, note.span()));
        }
        faults
    }
}

fn word(value: &toml::Value) -> Option<u16> {
    value.as_integer()?.try_into().ok()
}

impl TryFrom<toml::Value> for Address {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let cause = "expected an address from 0 to 65535, such as 16514 or 0x4082";
        word(&value).map(Self).ok_or(cause)
    }
}

impl TryFrom<toml::Value> for Size {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let size = word(&value).filter(|&size| size > 0);
        size.map(Self)
            .ok_or("expected a number of bytes, from 1 to 65535")
    }
}

impl TryFrom<toml::Value> for Kind {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value.as_str() {
            Some("routine") => Ok(Self(LabelKind::Routine)),
            Some("data") => Ok(Self(LabelKind::Data)),
            Some("text") => Ok(Self(LabelKind::Text)),
            _ => Err(r#"expected "routine", "data" or "text""#),
        }
    }
}

// An untagged enum would lose the place and the cause of an error inside the table.
impl<'de> Deserialize<'de> for LabelEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AddressOrTable).map(Self)
    }
}

struct AddressOrTable;

impl<'de> Visitor<'de> for AddressOrTable {
    type Value = Keys;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            "an address from 0 to 65535, or a table of `address`, `kind`, `size` and `note`",
        )
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Keys, E> {
        let address = u16::try_from(number);
        let address = address.map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))?;
        Ok(Keys {
            address: Address(address),
            kind: None,
            size: None,
            note: None,
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Keys, A::Error> {
        Keys::deserialize(MapAccessDeserializer::new(table))
    }
}
