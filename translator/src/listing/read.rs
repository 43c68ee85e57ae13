//! Types a listing in, as at the ZX81's editor.

use super::labels::enter_with_labels;
use super::{BYTES_DIRECTIVE, LINE_NUMBERS, enter};
use crate::assembler::Lookup;
use crate::diagnostic::{Diagnostic, Error, Source};
use std::ops::Range;

/// More lines than memory could hold. The limit keeps a huge file from taking long to refuse.
const MOST_LINES: usize = 1 << 14;

pub struct Listing {
    /// The lines as the machine stores them.
    pub program: Vec<u8>,
    pub warnings: Option<String>,
}

/// Reads a whole listing. The error holds every fault in it. Only a game's has `labels`.
pub fn read(source: Source, labels: Option<Lookup>) -> Result<Listing, Error> {
    let (mut editor, mut errors) = (Editor::default(), Vec::new());
    let entries: Vec<_> = entries(source.text).collect();
    if entries.len() > MOST_LINES {
        return Err(Error::new(source.path, "too many lines for a ZX81 program"));
    }
    if let Some(&(start, first)) = entries.first()
        && !entries.iter().any(|(_, entry)| is_program_text(entry))
    {
        let cause = "neither a ZX81 tape nor a listing: no line starts with a line number";
        return Err(source.error(&[Diagnostic::new(cause, start..start + first.len())]));
    }
    for (start, entry) in entries {
        errors.extend(editor.take(start, entry, labels).err());
    }
    if !errors.is_empty() {
        return Err(source.error(&errors));
    }
    Ok(Listing {
        program: editor.lines.concat(),
        warnings: source.warnings(&editor.warnings),
    })
}

/// The lines that are neither blank nor comments, without their indentation, and where each starts.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    text.split('\n').filter_map(move |line| {
        let entry = line.trim_start();
        let start = next + line.len() - entry.len();
        next += line.len() + 1;
        let is_comment = entry.starts_with('#') && !is_program_text(entry);
        (!entry.is_empty() && !is_comment).then_some((start, entry))
    })
}

fn is_program_text(entry: &str) -> bool {
    entry.starts_with(|first: char| first.is_ascii_digit()) || entry.starts_with(BYTES_DIRECTIVE)
}

#[derive(Default)]
struct Editor {
    /// Each starts with its number, high byte first, so numbers compare as bytes do.
    lines: Vec<Vec<u8>>,
    warnings: Vec<Diagnostic>,
}

impl Editor {
    /// Takes one line of the file, which starts at byte `start`.
    fn take(
        &mut self,
        start: usize,
        entry: &str,
        labels: Option<Lookup>,
    ) -> Result<(), Diagnostic> {
        let whole = start..start + entry.len();
        if let Some(hex) = entry.strip_prefix(BYTES_DIRECTIVE) {
            let bytes = hex
                .split_whitespace()
                .map(|byte| u8::from_str_radix(byte, 16));
            let bytes = bytes.collect::<Result<_, _>>().map_err(|_| {
                Diagnostic::new("expected bytes in hex, with spaces between them", whole)
            })?;
            self.lines.push(bytes);
            return Ok(());
        }
        let statement = entry.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &entry[..entry.len() - statement.len()];
        if digits.is_empty() {
            return Err(Diagnostic::new("this line has no line number", whole)
                .help("a listing holds only numbered lines, and comments that start with #"));
        }
        let span = start..start + digits.len();
        let Some(number) = digits.parse().ok().filter(|n| LINE_NUMBERS.contains(n)) else {
            let (first, last) = LINE_NUMBERS.into_inner();
            let cause = format!("a line number must be from {first} to {last}");
            return Err(Diagnostic::new(cause, span));
        };
        let line = (!statement.trim().is_empty()).then(|| match labels {
            Some(labels) => enter_with_labels(number, statement, labels),
            None => enter(number, statement),
        });
        let line = line.transpose().map_err(|error| Diagnostic {
            cause: format!("line {number}: {}", error.cause),
            span: span.end + error.span.start..span.end + error.span.end,
            ..error
        })?;
        self.store(number, line, span);
        Ok(())
    }

    /// Puts `line` in its place. As on the machine, a number alone deletes its line.
    fn store(&mut self, number: u16, line: Option<Vec<u8>>, span: Range<usize>) {
        let key = number.to_be_bytes();
        let before = self.lines.iter().take_while(|old| old[..] < key[..]);
        let place = before.count();
        if self
            .lines
            .get(place)
            .is_some_and(|old| old.starts_with(&key))
        {
            self.lines.remove(place);
            let effect = if line.is_some() {
                "replaces"
            } else {
                "deletes"
            };
            let cause = format!("this {effect} the earlier line {number}");
            self.warnings.push(Diagnostic::new(cause, span));
        }
        self.lines.splice(place..place, line);
    }
}
