//! The hints file, which docs/hints.md describes.

mod edit;

pub(crate) use edit::extend;

use crate::versioned::{self, Flaw};
use recomp81_engine::{Capture, Hints, LAYERS};
use serde::de::{Deserialize, Deserializer, IgnoredAny};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use toml::Spanned;

const VERSION: i64 = 1;
/// Rows start at multiples of this, so that more bytes do not move the ones that were there.
const ROW: u16 = 16;

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct HintsTable {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    entries: Vec<Spanned<Address>>,
    #[serde(default)]
    patched: Vec<Spanned<Address>>,
    #[serde(default)]
    capture: Vec<Spanned<CaptureTable>>,
    /// By their numbers, from 1.
    #[serde(default)]
    part: BTreeMap<Spanned<String>, PartTable>,
}

/// The hints of one program.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PartTable {
    entries: Vec<Spanned<Address>>,
    patched: Vec<Spanned<Address>>,
    capture: Vec<Spanned<CaptureTable>>,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct CaptureTable {
    entries: Vec<Spanned<Address>>,
    bytes: BTreeMap<Spanned<String>, Spanned<String>>,
}

/// None if the value is no address.
struct Address(Option<u16>);

impl<'de> Deserialize<'de> for Address {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        Ok(Self(u16::deserialize(value).ok()))
    }
}

pub fn parse(text: &str) -> Result<Hints, Flaw> {
    let table: HintsTable = versioned::read(text, "the hints format", VERSION)?;
    let mut hints = part(&PartTable {
        entries: table.entries,
        patched: table.patched,
        capture: table.capture,
    })?;
    for (key, table) in &table.part {
        let number = key.get_ref().parse::<usize>().ok();
        let number = number.filter(|&number| number > 0 && number.to_string() == *key.get_ref());
        let flaw = || Flaw::new("expected the number of a part, from 1", key.span());
        hints
            .parts
            .insert(number.ok_or_else(flaw)? - 1, part(table)?);
    }
    Ok(hints)
}

fn part(table: &PartTable) -> Result<Hints, Flaw> {
    if let Some(extra) = table.capture.get(LAYERS - 1) {
        let cause = format!("there can be only {} captures", LAYERS - 1);
        return Err(Flaw::new(cause, extra.span()));
    }
    let captures = table.capture.iter().map(|table| capture(table.get_ref()));
    Ok(Hints {
        entries: addresses(&table.entries)?,
        patched: addresses(&table.patched)?,
        captures: captures.collect::<Result<_, _>>()?,
        parts: BTreeMap::new(),
    })
}

fn capture(table: &CaptureTable) -> Result<Capture, Flaw> {
    let mut bytes = BTreeMap::new();
    for (key, row) in &table.bytes {
        let start = key.get_ref().parse::<toml_edit::Value>().ok();
        let start = start.and_then(|start| start.as_integer()?.try_into().ok());
        let mut places = address(start, key.span())?..=u16::MAX;
        let flaw = |cause: String| Flaw::new(cause, row.span());
        for digits in row.get_ref().split_whitespace() {
            let byte = u8::from_str_radix(digits, 16).ok();
            let byte = byte.filter(|_| digits.len() == 2 && !digits.starts_with('+'));
            let byte = byte.ok_or_else(|| flaw(format!("{digits:?} is not two hex digits")))?;
            let place = places.next();
            let place = place.ok_or_else(|| flaw("the bytes run past 0xFFFF".into()))?;
            if bytes.insert(place, byte).is_some() {
                return Err(flaw(format!("another row has the byte at {place:#06X}")));
            }
        }
    }
    let entries = addresses(&table.entries)?;
    Ok(Capture { entries, bytes })
}

fn addresses(list: &[Spanned<Address>]) -> Result<BTreeSet<u16>, Flaw> {
    let read = |item: &Spanned<Address>| address(item.get_ref().0, item.span());
    list.iter().map(read).collect()
}

fn address(value: Option<u16>, span: Range<usize>) -> Result<u16, Flaw> {
    value.ok_or_else(|| Flaw::new("expected an address from 0 to 0xFFFF", span))
}

/// Sorted, and with one item to a line, so that a change is a small difference.
pub fn to_text(hints: &Hints) -> String {
    let mut text = format!("# Hints for recomp81's translator.\nversion = {VERSION}\n");
    text += &tables("", hints);
    for (index, part) in &hints.parts {
        let table = format!("part.{}", index + 1);
        text += &format!("\n[{table}]\n{}", tables(&format!("{table}."), part));
    }
    text
}

/// The hints of one program. The name of each of its tables starts with `prefix`.
fn tables(prefix: &str, hints: &Hints) -> String {
    let mut text = list("entries", &hints.entries);
    text += &list("patched", &hints.patched);
    for capture in &hints.captures {
        text += &format!("\n[[{prefix}capture]]\n");
        text += &list("entries", &capture.entries);
        text += &format!("\n[{prefix}capture.bytes]\n");
        for (start, digits) in rows(&capture.bytes) {
            text += &format!("{start} = \"{digits}\"\n");
        }
    }
    text
}

/// The keys and values of a `capture.bytes` table.
fn rows(bytes: &BTreeMap<u16, u8>) -> Vec<(String, String)> {
    let bytes = Vec::from_iter(bytes);
    let rows = bytes.chunk_by(|&(&left, _), &(&right, _)| left + 1 == right && right % ROW != 0);
    Vec::from_iter(rows.map(|row| {
        let digits = Vec::from_iter(row.iter().map(|(_, byte)| format!("{byte:02X}")));
        (format!("{:#06X}", row[0].0), digits.join(" "))
    }))
}

fn list(key: &str, addresses: &BTreeSet<u16>) -> String {
    let items = addresses.iter().map(|at| format!("\n    {at:#06X},"));
    let end = if addresses.is_empty() { "" } else { "\n" };
    format!("{key} = [{}{end}]\n", String::from_iter(items))
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = r#"# Hints for recomp81's translator.
version = 1
entries = [
    0x4082,
    0x753E,
]
patched = []

[[capture]]
entries = [
    0x753E,
]

[capture.bytes]
0x753E = "01 2A"
0x7540 = "00 C9"
0xFFFF = "00"
"#;

    #[test]
    fn what_is_read_is_written_the_same() {
        let hints = parse(EXAMPLE).unwrap();
        assert_eq!(hints.entries, [16514, 30014].into());
        assert_eq!(hints.captures[0].bytes[&0x7541], 0xC9);
        assert_eq!(to_text(&hints), EXAMPLE);
    }

    #[test]
    fn each_part_has_tables_of_its_own() {
        let mut hints = parse(EXAMPLE).unwrap();
        hints.parts.insert(1, hints.clone());
        let text = to_text(&hints);
        assert!(text.contains("\n[[part.2.capture]]\n"), "{text}");
        assert_eq!(parse(&text).unwrap(), hints);
        assert!(parse(&text.replace("part.2", "part.0")).is_err());
        for edited in [EXAMPLE, "version = 1\npart = { 2 = { patched = [] } }\n"] {
            let mut all = parse(edited).unwrap();
            let old = all.clone();
            all.merge(hints.clone());
            assert_eq!(parse(&extend(edited, &old, &all).unwrap()).unwrap(), all);
        }
    }

    #[test]
    fn a_flaw_has_a_place_and_a_cause() {
        for (good, bad, message) in [
            ("version = 1", "", "line 1, column 1: there is no version"),
            ("= 1", "= 2", "line 2, column 11: this recomp81 reads only"),
            ("0x4082", "65536", "line 4, column 5: expected an address"),
            ("0x4082", "'a'", "line 4, column 5: expected an address"),
            ("patched", "poked", "line 7, column 1: unknown field"),
            ("2A", "2AB", "line 15, column 10: \"2AB\" is not two hex"),
            ("2A", "2A 00", "line 16, column 10: another row has"),
            ("0x7540", "here", "line 16, column 1: expected an address"),
            ("\"00\"", "\"00 00\"", "line 17, column 10: the bytes run"),
        ] {
            let text = EXAMPLE.replace(good, bad);
            let found = parse(&text).unwrap_err().describe(&text);
            assert!(found.starts_with(message), "{found}");
        }
        let crowded = "[[capture]]\nentries = []\nbytes = {}\n".repeat(LAYERS);
        let flaw = parse(&format!("version = 1\n{crowded}")).unwrap_err();
        assert!(flaw.cause.ends_with("captures"), "{flaw:?}");
    }
}
