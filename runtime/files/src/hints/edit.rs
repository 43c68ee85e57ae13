//! Adds to a hints file that someone has edited, and moves nothing that is there.

use super::rows;
use recomp81_engine::{Capture, Hints};
use std::collections::BTreeSet;
use std::mem;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, RawString};
use toml_edit::{Table, TableLike, Value};

const NEW_LINE: &str = "\n    ";

/// Makes `text`, which reads as `old`, read as `all`, which is `old` with more merged in.
/// None if it has a list of values for a table, which serde reads too.
pub fn extend(text: &str, old: &Hints, all: &Hints) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    extend_program(document.as_table_mut(), old, all, false)?;
    for (index, part) in &all.parts {
        let parts = document.entry("part").or_insert_with(|| {
            let mut parts = Table::new();
            parts.set_implicit(true);
            parts.into()
        });
        let are_inline = parts.is_inline_table();
        let table = &mut parts[&(index + 1).to_string()];
        if table.is_none() {
            *table = match are_inline {
                true => InlineTable::new().into(),
                false => Table::new().into(),
            };
        }
        let is_inline = table.is_inline_table();
        let table = table.as_table_like_mut()?;
        let old = old.parts.get(index).cloned().unwrap_or_default();
        extend_program(table, &old, part, is_inline)?;
    }
    Some(document.to_string())
}

fn extend_program(
    root: &mut dyn TableLike,
    old: &Hints,
    all: &Hints,
    is_inline: bool,
) -> Option<()> {
    extend_list(root, "entries", &all.entries - &old.entries)?;
    extend_list(root, "patched", &all.patched - &old.patched)?;
    let none = Capture::default();
    for (index, capture) in all.captures.iter().enumerate() {
        let table = capture_table(root, index, is_inline)?;
        extend_capture(table, old.captures.get(index).unwrap_or(&none), capture)?;
    }
    Some(())
}

/// The table of an old capture, or of the next new one.
fn capture_table(
    root: &mut dyn TableLike,
    index: usize,
    is_inline: bool,
) -> Option<&mut dyn TableLike> {
    let captures = root.entry("capture").or_insert(match is_inline {
        true => Array::new().into(),
        false => ArrayOfTables::new().into(),
    });
    match captures {
        Item::ArrayOfTables(tables) if index == tables.len() => {
            let bytes = Item::Table(Table::new());
            tables.push(Table::from_iter([("bytes", bytes)]));
        }
        Item::Value(Value::Array(tables)) if index == tables.len() => {
            tables.push(InlineTable::from_iter([("bytes", InlineTable::new())]));
        }
        _ => {}
    }
    let table = captures.get_mut(index)?.as_table_like_mut()?;
    table.entry("entries").or_insert(Array::new().into());
    Some(table)
}

fn extend_capture(table: &mut dyn TableLike, old: &Capture, all: &Capture) -> Option<()> {
    extend_list(table, "entries", &all.entries - &old.entries)?;
    let mut new = all.bytes.clone();
    new.retain(|address, _| !old.bytes.contains_key(address));
    let bytes = table.get_mut("bytes").and_then(Item::as_table_like_mut)?;
    for (start, digits) in rows(&new) {
        bytes.insert(&start, digits.into());
    }
    Some(())
}

/// Puts each new address before the first old one that is higher.
fn extend_list(table: &mut dyn TableLike, key: &str, mut new: BTreeSet<u16>) -> Option<()> {
    if new.is_empty() {
        return Some(());
    }
    let list = table.entry(key).or_insert(Array::new().into());
    let list = list.as_array_mut()?;
    let separator = separator(list);
    let mut end = take_end(list);
    let old = Vec::from_iter(list.iter().cloned());
    list.clear();
    for mut item in old {
        let address = item.as_integer().and_then(|item| item.try_into().ok());
        let higher = new.split_off(&address.unwrap_or_default());
        let mut gap = text(item.decor().prefix()).to_owned();
        push_all(list, mem::replace(&mut new, higher), &separator, &mut gap);
        item.decor_mut().set_prefix(gap);
        list.push_formatted(item);
    }
    push_all(list, new, &separator, &mut end);
    list.set_trailing(end);
    Some(())
}

/// What goes between a comma and a new item: a line end and the indent, or in a list on one line
/// a space.
fn separator(list: &Array) -> String {
    let mut gaps = list.iter().map(|item| text(item.decor().prefix()));
    match gaps.find_map(|gap| gap.rsplit_once('\n')) {
        Some((_, indent)) => format!("\n{indent}"),
        None if list.is_empty() => NEW_LINE.into(),
        None => " ".into(),
    }
}

/// Takes what lies between the last item, or its comma, and the closing bracket.
fn take_end(list: &mut Array) -> String {
    let mut end = text(Some(list.trailing())).to_owned();
    if list.is_empty() {
        list.set_trailing_comma(true);
        if !end.contains('\n') {
            end = "\n".into();
        }
    } else if !list.trailing_comma()
        && let Some(last) = list.iter_mut().last()
    {
        end.insert_str(0, text(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    end
}

/// Adds items in the `gap` after a comma. A comment on the comma's line stays there, since it is
/// about the item before; the rest of the gap is left for what follows.
fn push_all(list: &mut Array, addresses: BTreeSet<u16>, separator: &str, gap: &mut String) {
    for address in addresses {
        let comment = String::from_iter(gap.drain(..gap.find('\n').unwrap_or(0)));
        let prefix = match comment.trim() {
            "" => separator.into(),
            _ if separator.starts_with('\n') => comment + separator,
            _ => comment + NEW_LINE,
        };
        let item: Value = format!("{address:#06X}").parse().expect("hex is TOML");
        list.push_formatted(item.decorated(prefix, ""));
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hints::parse;

    fn extended(text: &str, more: &str) -> String {
        let old = parse(text).unwrap();
        let mut all = old.clone();
        all.merge(parse(&format!("version = 1\n{more}")).unwrap());
        let text = extend(text, &old, &all).unwrap();
        assert_eq!(parse(&text).unwrap(), all, "{text}");
        text
    }

    #[test]
    fn a_comment_stays_with_its_address() {
        let old = "# Mine\nversion = 1\nentries = [\n  16, # start\n  # loop\n  48 # end\n]\n";
        let new = "# Mine\nversion = 1\nentries = [\n  16, # start\n  0x0020,\n  # loop\n  \
            48, # end\n  0x0040\n]\npatched = [\n    0x0001,\n]\n";
        assert_eq!(extended(old, "entries = [32, 64]\npatched = [1]"), new);
    }

    #[test]
    fn a_table_that_is_written_as_a_list_is_not_extended() {
        for text in ["capture = [[[1], {}]]", "part = { 1 = [[], [], []] }"] {
            let text = format!("version = 1\n{text}");
            let old = parse(&text).unwrap();
            assert_eq!(extend(&text, &old, &old), None);
        }
    }

    #[test]
    fn a_list_on_one_line_stays_so() {
        assert_eq!(
            extended("version = 1\nentries = [1, 3] # odd\n", "entries = [2, 4]"),
            "version = 1\nentries = [1, 0x0002, 3, 0x0004] # odd\n"
        );
    }

    #[test]
    fn captures_grow_in_any_form_that_toml_has() {
        let more = "[[capture]]\nentries = [2]\nbytes.2 = 'C9'\n\
            [[capture]]\nentries = []\nbytes.1 = 'FF'";
        for old in [
            "# note",
            "[[capture]]\nentries = [1]\n[capture.bytes]\n1 = '00' # note",
            "[[capture]] # note\nbytes.1 = '00'\nentries = []",
            "capture = [{ entries = [1], bytes = { 1 = '00' } }] # note",
            "capture = [ # note\n]",
        ] {
            assert!(extended(&format!("version = 1\n{old}\n"), more).contains("# note\n"));
        }
    }
}
