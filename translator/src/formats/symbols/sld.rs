//! sjasmplus's source level debugging data: `main.asm|12||0|1|16514|L|,start,,+used`.
//!
//! A record has four fields for its place in the source, and then a page, a value, a type and data.

use super::{Cause, LineReader, Meaning, Scope, Symbol};

const VERSION_LINE: &str = "|SLD.data.version|";
/// The traits of a symbol that marks no place.
const NOT_A_PLACE: [&str; 4] = ["+equ", "+module", "+endmod", "+struct_def"];

/// The reader for a file that has this line, if it is the version or a record.
pub fn reader_for(line: &str) -> Option<LineReader> {
    match line.strip_prefix(VERSION_LINE) {
        Some("0") => Some(read_version_0),
        Some(_) => Some(read_version_1),
        None => matches!(Record::read(line), Ok(Some(_))).then_some(read_version_1),
    }
}

/// A label is an F record, whose data is its whole name.
fn read_version_0(line: &str) -> Result<Option<Symbol>, Cause> {
    let label = Record::read(line)?.filter(|record| record.kind == "F");
    Ok(label.and_then(|label| label.symbol(label.data, label.data.contains('.'))))
}

/// A symbol is an L record, whose data is its module, its main and local names, and its traits.
fn read_version_1(line: &str) -> Result<Option<Symbol>, Cause> {
    let Some(record) = Record::read(line)?.filter(|record| record.kind == "L") else {
        return Ok(None);
    };
    let items = Vec::from_iter(record.data.split(','));
    let [module, main, local, ref traits @ ..] = items[..] else {
        return Err("expected a module, a label and a local label, with commas between them");
    };
    if traits.iter().any(|one| NOT_A_PLACE.contains(one)) {
        return Ok(None);
    }
    let parts = [module, main, local].into_iter();
    let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(".");
    Ok(record.symbol(&name, !local.is_empty()))
}

struct Record<'a> {
    /// Negative if the value is no address.
    page: i64,
    value: i64,
    kind: &'a str,
    data: &'a str,
}

impl<'a> Record<'a> {
    /// None for the version and for a comment.
    fn read(line: &'a str) -> Result<Option<Self>, Cause> {
        match line.strip_prefix(VERSION_LINE) {
            Some("0" | "1") => return Ok(None),
            Some(_) => return Err("this recomp81 reads only versions 0 and 1 of SLD"),
            None if line.starts_with("||") => return Ok(None),
            None => {}
        }
        let fields = Vec::from_iter(line.splitn(8, '|').map(str::trim));
        let [_, _, _, _, page, value, kind, data] = fields[..] else {
            return Err("expected the eight fields of an SLD record, with `|` between them");
        };
        let (Ok(page), Ok(value)) = (page.parse(), value.parse()) else {
            return Err("expected numbers in the fifth and sixth fields");
        };
        if !matches!(kind.as_bytes(), [b'A'..=b'Z']) {
            return Err("expected a capital letter in the seventh field");
        }
        Ok(Some(Self {
            page,
            value,
            kind,
            data,
        }))
    }

    fn symbol(&self, name: &str, is_local: bool) -> Option<Symbol> {
        let value = self.value.try_into().ok().filter(|_| self.page >= 0)?;
        let scope = match is_local {
            true => Scope::Local,
            false => Scope::Global,
        };
        Symbol::new(name, value, Meaning::Address, scope)
    }
}
