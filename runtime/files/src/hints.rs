//! The hints file, which docs/hints.md describes.

use crate::atomic;
use crate::versioned::{self, Flaw};
use recomp81_code::{Capture, Hints, LAYERS};
use serde::de::IgnoredAny;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::Path;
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
    entries: Vec<Spanned<toml::Value>>,
    #[serde(default)]
    patched: Vec<Spanned<toml::Value>>,
    #[serde(default)]
    capture: Vec<Spanned<CaptureTable>>,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct CaptureTable {
    entries: Vec<Spanned<toml::Value>>,
    bytes: BTreeMap<Spanned<String>, Spanned<String>>,
}

pub fn parse(text: &str) -> Result<Hints, Flaw> {
    let table: HintsTable = versioned::read(text, "the hints format", VERSION)?;
    if let Some(extra) = table.capture.get(LAYERS - 1) {
        let cause = format!("there can be only {} captures", LAYERS - 1);
        return Err(Flaw::new(cause, extra.span()));
    }
    let captures = table.capture.iter().map(|table| capture(table.get_ref()));
    Ok(Hints {
        entries: addresses(&table.entries)?,
        patched: addresses(&table.patched)?,
        captures: captures.collect::<Result<_, _>>()?,
    })
}

fn capture(table: &CaptureTable) -> Result<Capture, Flaw> {
    let mut bytes = BTreeMap::new();
    for (key, row) in &table.bytes {
        let start = key.get_ref().parse().ok();
        let mut places = address(start.as_ref(), key.span())?..=u16::MAX;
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

fn addresses(list: &[Spanned<toml::Value>]) -> Result<BTreeSet<u16>, Flaw> {
    let read = |item: &Spanned<_>| address(Some(item.get_ref()), item.span());
    list.iter().map(read).collect()
}

fn address(value: Option<&toml::Value>, span: Range<usize>) -> Result<u16, Flaw> {
    let address = value.and_then(|value| value.as_integer()?.try_into().ok());
    address.ok_or_else(|| Flaw::new("expected an address from 0 to 0xFFFF", span))
}

/// Sorted, and with one item to a line, so that a change is a small difference.
pub fn to_text(hints: &Hints) -> String {
    let mut text = format!("# Hints for recomp81's translator.\nversion = {VERSION}\n");
    text += &list("entries", &hints.entries);
    text += &list("patched", &hints.patched);
    for capture in &hints.captures {
        text += "\n[[capture]]\n";
        text += &list("entries", &capture.entries);
        text += "\n[capture.bytes]\n";
        let bytes = Vec::from_iter(&capture.bytes);
        for row in bytes.chunk_by(|&(&left, _), &(&right, _)| left + 1 == right && right % ROW != 0)
        {
            let digits = Vec::from_iter(row.iter().map(|(_, byte)| format!("{byte:02X}")));
            text += &format!("{:#06X} = \"{}\"\n", row[0].0, digits.join(" "));
        }
    }
    text
}

fn list(key: &str, addresses: &BTreeSet<u16>) -> String {
    let items = addresses.iter().map(|at| format!("\n    {at:#06X},"));
    let end = if addresses.is_empty() { "" } else { "\n" };
    format!("{key} = [{}{end}]\n", String::from_iter(items))
}

/// Adds `new` to the hints at `path`. A file that holds anything else is left alone.
pub fn add_to_file(path: &Path, new: Hints) -> io::Result<()> {
    // Runs that end together take turns, where the system lets a folder be locked.
    let folder = File::open(path.with_file_name("."));
    let _turn = folder.and_then(|folder| folder.lock().map(|()| folder));
    let old = read_if_any(path)?;
    let mut hints = old.clone().unwrap_or_default();
    hints.merge(new);
    if old.as_ref() == Some(&hints) {
        return Ok(());
    }
    atomic::write(path, to_text(&hints).as_bytes())
}

fn read_if_any(path: &Path) -> io::Result<Option<Hints>> {
    if !path.exists() || !atomic::is_replaceable(path) {
        return Ok(None);
    }
    let bytes = fs::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    let refusal = |flaw: Flaw| format!("what it holds is not hints: {}", flaw.describe(&text));
    let hints = (!text.trim().is_empty()).then(|| parse(&text)).transpose();
    hints.map_err(|flaw| io::Error::other(refusal(flaw)))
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
    fn a_flaw_has_a_place_and_a_cause() {
        for (good, bad, message) in [
            ("version = 1", "", "line 1, column 1: there is no version"),
            ("= 1", "= 2", "line 2, column 11: this recomp81 reads only"),
            ("0x4082", "65536", "line 4, column 5: expected an address"),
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
