//! Keeps what a listing says that its tape does not: comments, and the names behind numbers.

use super::entries::{Text, is_comment};
use crate::formats::annotations::{Annotations, Paragraphs, SourceLine};
use recomp81_basic::code::NEWLINE;
use recomp81_basic::tape::Tape;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Annotator<'a> {
    file: &'a str,
    /// The end of the last entry.
    read_to: usize,
    /// The opening comment, once it has ended.
    heading: Option<Vec<String>>,
    waiting: Paragraphs,
    /// Each with the text that its references point into.
    lines: BTreeMap<u16, (SourceLine, Vec<u8>)>,
}

impl<'a> Annotator<'a> {
    pub fn new(file: &'a str) -> Self {
        Self {
            file,
            ..Self::default()
        }
    }

    /// Gathers the comments between the last entry and this one.
    pub fn reach(&mut self, entry: &Text) {
        let span = entry.origin(0..entry.text.len());
        let gap = self.file[self.read_to..span.start].split_inclusive('\n');
        // The first piece is what is left of the last entry's line, and the last is a margin.
        let lines = gap.skip(usize::from(self.read_to > 0));
        for line in lines.filter(|line| line.ends_with('\n')).map(str::trim) {
            if is_comment(line) {
                self.waiting.push(line.trim_start_matches('#'));
            } else if line.is_empty() && !self.waiting.is_empty() {
                self.end_heading();
                self.waiting.push("");
            }
        }
        if !entry.is_directive() {
            self.end_heading();
        }
        self.read_to = span.end;
    }

    fn end_heading(&mut self) {
        self.heading.get_or_insert_with(|| self.waiting.take());
    }

    /// Notes the entry last reached, which is line `number`. With no `text` it deletes that line.
    pub fn add_line(&mut self, number: u16, text: &[u8], mut line: SourceLine) {
        for beside in &line.comment {
            self.waiting.push(beside);
        }
        if text.is_empty() {
            self.lines.remove(&number);
        } else {
            line.comment = self.waiting.take();
            let text = [text, &[NEWLINE]].concat();
            self.lines.insert(number, (line, text));
        }
    }

    /// The annotations of the lines on `tape`, which a transcript's commands may have changed.
    pub fn finish(mut self, tape: &Tape) -> Annotations {
        let lines = tape.lines().filter_map(|on_tape| {
            let (mut line, text) = self.lines.remove(&on_tape.number)?;
            if text != on_tape.text {
                line.references.clear();
            }
            (line != SourceLine::default()).then_some((on_tape.number, line))
        });
        Annotations {
            lines: lines.collect(),
            listing_heading: self.heading.unwrap_or_default(),
            ..Annotations::default()
        }
    }
}
