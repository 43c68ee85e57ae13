//! The files that hold a program for the Elf II, which docs/elf.md describes.

mod dump;
mod intel;
mod memory;

use crate::assembler::cdp1802;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::text;
use memory::Memory;
use recomp81_code::ADDRESSES;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default)]
pub struct Loaded {
    /// Memory from address 0 to the last byte given.
    pub image: Vec<u8>,
    pub labels: BTreeMap<u16, String>,
    pub warnings: Option<String>,
}

/// Reads a file of any kind. Assembly source may use `names`.
pub fn read(path: &Path, bytes: &[u8], names: &BTreeMap<&str, u16>) -> Result<Loaded, Error> {
    let mut loaded = if text::is_text(bytes) {
        let text = text::decode(path, bytes)?;
        read_text(Source { path, text: &text }, names)?
    } else {
        Loaded {
            image: bytes.into(),
            ..Loaded::default()
        }
    };
    if loaded.image.is_empty() {
        return Err(Error::new(path, "it has no bytes to load"));
    }
    if loaded.image.len() > ADDRESSES {
        return Err(Error::new(path, "it is too big for an 1802's 64K"));
    }
    let names = names.iter().map(|(&name, &address)| (address, name.into()));
    loaded.labels.extend(names);
    Ok(loaded)
}

/// The kind of a text is that of most of its lines, so that a slip gets the right message.
fn read_text(file: Source, names: &BTreeMap<&str, u16>) -> Result<Loaded, Error> {
    let (mut memory, mut labels) = (Memory::new(file.text), BTreeMap::new());
    let lines = Vec::from_iter(lines(file.text));
    let count = |test: fn(&Piece) -> bool| lines.iter().filter(|line| test(line)).count();
    let (records, rows) = (count(intel::is_record), count(dump::is_row));
    if records > rows {
        intel::read(&lines, &mut memory);
    } else if 2 * rows >= lines.len() && rows > 0 && !is_source(file.text, &lines) {
        dump::read(&lines, &mut memory);
    } else {
        labels = assemble(file.text, names, &mut memory);
    }
    memory.check_start();
    if !memory.errors.is_empty() {
        memory.errors.sort_by_key(|error| error.span.start);
        return Err(file.error(&memory.errors));
    }
    Ok(Loaded {
        image: memory.image(),
        labels,
        warnings: file.warnings(&memory.warnings),
    })
}

/// Lines such as `db 12` and `dec 10` are hex too, but seldom all the lines of a source.
fn is_source(text: &str, lines: &[Piece]) -> bool {
    let assembly = || cdp1802::assemble(text, &|_| Ok(0));
    !dump::is_bare_hex(lines) && assembly().errors.is_empty()
}

fn assemble(text: &str, names: &BTreeMap<&str, u16>, memory: &mut Memory) -> BTreeMap<u16, String> {
    let assembly = cdp1802::assemble(text, &|name| {
        let value = names.get(name).map(|&value| value.into());
        value.ok_or_else(|| format!("`{name}` is not defined"))
    });
    if assembly.errors.is_empty() {
        for placed in assembly.placed {
            memory.put(placed.address, &assembly.bytes[placed.bytes], placed.span);
        }
    }
    memory.errors.extend(assembly.errors);
    let labels = assembly.symbols.into_iter();
    let labels = labels.filter(|(_, symbol)| symbol.is_label);
    labels
        .filter_map(|(name, symbol)| Some((symbol.value.try_into().ok()?, name)))
        .collect()
}

/// Some of a file's text, and where it starts.
#[derive(Clone, Copy)]
struct Piece<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Piece<'a> {
    fn span(self) -> std::ops::Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn fault(self, cause: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::new(cause, self.span())
    }

    /// The parts between separators that are not empty.
    fn split(self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Piece<'a>> {
        let mut next = self.start;
        let parts = self.text.split_inclusive(is_separator).map(move |part| {
            let start = next;
            next += part.len();
            let text = part.trim_end_matches(is_separator);
            Piece { text, start }
        });
        parts.filter(|part| !part.text.is_empty())
    }
}

/// The lines that have more than a comment, without it or their margins.
fn lines(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let lines = Piece { text, start: 0 }.split(|c| c == '\n');
    lines.filter_map(|line| {
        let rest = line.text.trim_start();
        let start = line.span().end - rest.len();
        let text = rest[..comment_start(rest)].trim_end();
        (!text.is_empty()).then_some(Piece { text, start })
    })
}

/// The marks that close a dump start comments too. One inside a word is left, to be an error.
fn comment_start(line: &str) -> usize {
    let is_edge = |side: Option<char>| side.is_none_or(|c| !c.is_ascii_alphanumeric());
    let mut marks = line.match_indices([';', '#', '.', '/']).map(|(at, _)| at);
    let is_in_no_word = |&at: &usize| {
        is_edge(line[..at].chars().next_back()) || is_edge(line[at + 1..].chars().next())
    };
    marks.find(is_in_no_word).unwrap_or(line.len())
}
