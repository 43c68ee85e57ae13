//! `pokes`: a table from places to bytes, or a list of what `--poke` takes.

use crate::formats::diagnostic::Diagnostic;
use recomp81_engine::Labels;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;
use toml::{Spanned, Value};

#[derive(Default)]
pub struct Pokes(Vec<Entry>);

struct Entry {
    /// A key of the table, or an item of the list.
    text: Spanned<String>,
    value: Option<Spanned<Value>>,
}

impl Pokes {
    /// Each address and its byte, in the file's order. `check` says what is wrong with an address.
    pub fn resolve(
        &self,
        labels: &Labels,
        check: impl Fn(u16) -> Result<(), String>,
    ) -> Result<Vec<(u16, u8)>, Vec<Diagnostic>> {
        let (mut all, mut faults) = (Vec::new(), Vec::new());
        for Entry { text, value } in &self.0 {
            let pokes = match value {
                None => labels.pokes(text.get_ref()),
                Some(value) => labels.poke(text.get_ref(), &as_typed(value.get_ref())),
            };
            let pokes = pokes.map_err(|cause| cause.to_string()).and_then(|pokes| {
                pokes.iter().try_for_each(|&(address, _)| check(address))?;
                Ok(pokes)
            });
            let end = value.as_ref().map_or(text.span(), Spanned::span).end;
            match pokes {
                Ok(pokes) => all.extend(pokes),
                Err(cause) => faults.push(Diagnostic::new(cause, text.span().start..end)),
            }
        }
        faults.is_empty().then_some(all).ok_or(faults)
    }
}

/// A value as it would follow the `=` of `--poke`.
fn as_typed(value: &Value) -> String {
    match value {
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::String(text) => text.clone(),
        Value::Array(values) => Vec::from_iter(values.iter().map(as_typed)).join(","),
        other => other.type_str().into(),
    }
}

impl<'de> Deserialize<'de> for Pokes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TableOrList).map(Self)
    }
}

struct TableOrList;

impl<'de> Visitor<'de> for TableOrList {
    type Value = Vec<Entry>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(r#"a table such as { lives = 9 }, or a list such as ["16514,0"]"#)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Entry>, A::Error> {
        let mut entries = Vec::new();
        while let Some(text) = list.next_element()? {
            entries.push(Entry { text, value: None });
        }
        Ok(entries)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Vec<Entry>, A::Error> {
        let mut entries = Vec::new();
        while let Some((text, value)) = table.next_entry()? {
            let value = Some(value);
            entries.push(Entry { text, value });
        }
        entries.sort_by_key(|entry| entry.text.span().start);
        Ok(entries)
    }
}
