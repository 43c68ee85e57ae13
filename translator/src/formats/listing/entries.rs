//! The lines of a listing, as text that remembers where in the file it came from.

use super::STATEMENTS;
use crate::formats::assembler::name_at_start;
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::text;
use std::fmt::Display;
use std::ops::Range;

/// zx81-decompile's directives, which look like comments.
const OTHER_DIRECTIVES: [&str; 7] = [
    "#ASM",
    "#VARS ",
    "#SYSVARS=",
    "#D_FILE=",
    "#WORKSPACE=",
    "#AUTOSTART=",
    "#FAST=",
];

pub struct Text {
    pub text: String,
    /// The place in the file of each byte, and of the end.
    origins: Vec<usize>,
    /// Where each line starts that a backslash has joined on.
    joins: Vec<usize>,
}

impl Text {
    pub fn empty_at(origin: usize) -> Self {
        let (text, origins, joins) = (String::new(), vec![origin], Vec::new());
        Self {
            text,
            origins,
            joins,
        }
    }

    /// Adds `text`, which stands for the bytes `span` of the file.
    pub fn push(&mut self, text: &str, span: Range<usize>) {
        self.origins.pop();
        self.text += text;
        self.origins.resize(self.text.len(), span.start);
        self.origins.push(span.end);
    }

    /// This text with a space before each of the bytes `places`, which are in order.
    pub fn with_spaces(&self, places: &[usize]) -> Self {
        let mut spaced = Self::empty_at(self.origins[0]);
        for (at, character) in self.text.char_indices() {
            if places.binary_search(&at).is_ok() {
                spaced.push(" ", self.origin(at..at));
            }
            let span = self.origin(at..at + character.len_utf8());
            spaced.push(character.encode_utf8(&mut [0; 4]), span);
        }
        spaced
    }

    /// The bytes of the file that the bytes `span` of the text came from.
    pub fn origin(&self, span: Range<usize>) -> Range<usize> {
        self.origins[span.start]..self.origins[span.end]
    }

    /// The first byte of the text that came from byte `origin` of the file, or from a later one.
    pub fn offset_at(&self, origin: usize) -> usize {
        self.origins
            .partition_point(|&own| own < origin)
            .min(self.text.len())
    }

    /// Where `rest`, which ends this text, starts.
    pub fn offset_of(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    pub fn fault(&self, cause: impl Display, span: Range<usize>) -> Diagnostic {
        Diagnostic::new(cause, self.origin(span))
    }

    pub fn whole_fault(&self, cause: impl Display) -> Diagnostic {
        self.fault(cause, 0..self.text.len())
    }

    pub fn joins(&self) -> &[usize] {
        &self.joins
    }

    pub fn is_directive(&self) -> bool {
        self.text.starts_with('#')
    }
}

/// The lines that are neither blank nor comments, without their indentation. A backslash at the
/// end of one joins the next to it, unless that stands by itself.
pub fn entries(file: &str) -> Vec<Text> {
    let (mut entries, mut unfinished, mut end) = (Vec::new(), None, 0);
    let mut lines = file.split('\n').peekable();
    while let Some(line) = lines.next() {
        let is_new = unfinished.is_none();
        let kept = if is_new { line.trim_start() } else { line };
        let start = end + line.len() - kept.len();
        end += line.len() + 1;
        if is_new && (kept.is_empty() || is_comment(kept)) {
            continue;
        }
        let mut entry = unfinished.take().unwrap_or_else(|| Text::empty_at(start));
        if !is_new {
            entry.joins.push(entry.text.len());
        }
        let continued = kept.strip_suffix('\\');
        let continued = continued.filter(|_| !lines.peek().is_some_and(|next| stands_alone(next)));
        for (at, character) in continued.unwrap_or(kept).char_indices() {
            let span = start + at..start + at + character.len_utf8();
            entry.push(character.encode_utf8(&mut [0; 4]), span);
        }
        match continued {
            Some(_) => unfinished = Some(entry),
            None => entries.push(entry),
        }
    }
    entries.extend(unfinished);
    entries
}

/// Whether a line is a directive, or has a number or a label and then a whole statement.
fn stands_alone(line: &str) -> bool {
    let line = line.trim_start();
    let statement = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = statement.len() < line.len()
        && starts_statement(statement)
        && statement
            .replace("\\\"", "")
            .matches('"')
            .count()
            .is_multiple_of(2);
    is_numbered || split_label(line).is_some() || line.starts_with("#!")
}

/// Whether `text` starts with the keyword of a statement.
pub fn starts_statement(text: &str) -> bool {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !c.is_ascii_whitespace());
    let codes = text::tokens(&text[..end.unwrap_or(text.len())]).unwrap_or_default();
    codes.first().is_some_and(|code| STATEMENTS.contains(code))
}

/// The number that starts `text`, and what follows.
pub fn split_number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u16::MAX), rest))
}

/// The name in `@name:` at the start of `text`, and what follows.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let name = name_at_start(text.strip_prefix('@')?)?;
    Some((name, text[1 + name.len()..].strip_prefix(':')?.trim_start()))
}

pub fn is_comment(line: &str) -> bool {
    let is_other = OTHER_DIRECTIVES.iter().any(|name| line.starts_with(name));
    line.starts_with('#') && !line.starts_with("#!") && !is_other
}
