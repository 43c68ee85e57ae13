//! The lines of a listing, as text that remembers where in the file it came from.

use crate::diagnostic::Diagnostic;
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
}

impl Text {
    pub fn empty_at(origin: usize) -> Self {
        let (text, origins) = (String::new(), vec![origin]);
        Self { text, origins }
    }

    /// Adds `text`, which stands for the bytes `span` of the file.
    pub fn push(&mut self, text: &str, span: Range<usize>) {
        self.origins.pop();
        self.text += text;
        self.origins.resize(self.text.len(), span.start);
        self.origins.push(span.end);
    }

    /// The bytes of the file that the bytes `span` of the text came from.
    pub fn origin(&self, span: Range<usize>) -> Range<usize> {
        self.origins[span.start]..self.origins[span.end]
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

    pub fn is_directive(&self) -> bool {
        self.text.starts_with('#')
    }
}

/// The lines that are neither blank nor comments, without their indentation. A backslash at the
/// end of one joins the next to it.
pub fn entries(file: &str) -> Vec<Text> {
    let (mut entries, mut unfinished, mut end) = (Vec::new(), None, 0);
    for line in file.split('\n') {
        let is_new = unfinished.is_none();
        let kept = if is_new { line.trim_start() } else { line };
        let start = end + line.len() - kept.len();
        end += line.len() + 1;
        if is_new && (kept.is_empty() || is_comment(kept)) {
            continue;
        }
        let mut entry = unfinished.take().unwrap_or_else(|| Text::empty_at(start));
        let continued = kept.strip_suffix('\\');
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

fn is_comment(line: &str) -> bool {
    let is_other = OTHER_DIRECTIVES.iter().any(|name| line.starts_with(name));
    line.starts_with('#') && !line.starts_with("#!") && !is_other
}
