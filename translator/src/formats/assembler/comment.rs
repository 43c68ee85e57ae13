//! The ways in which assemblers mark a comment, and how its lines are grouped.

use super::word::{name_at_start, without_byte_suffix};
use crate::formats::annotations::{Comment, Paragraphs};
use std::collections::BTreeSet;

/// RCA's mark for a comment.
const DOTS: &str = "..";

pub struct Comments<'a> {
    /// The labels that start with two dots, as other assemblers' local ones do.
    dotted_labels: BTreeSet<&'a str>,
}

impl<'a> Comments<'a> {
    /// `starts_with_action` tells whether some text starts with a mnemonic or a directive.
    pub fn of(text: &'a str, starts_with_action: impl Fn(&str) -> bool) -> Self {
        let label = |line: &'a str| {
            let line = line.trim_start();
            let name = name_at_start(line).filter(|name| name.starts_with(DOTS))?;
            let rest = line[name.len()..].split(';').next()?.trim();
            let is_defined =
                rest.is_empty() || starts_with_action(rest.trim_start_matches(':')) || rest == ":";
            (is_defined && !name.trim_matches('.').is_empty()).then_some(name)
        };
        let dotted_labels = text.lines().filter_map(label).collect();
        Self { dotted_labels }
    }

    /// Whether `rest`, which is outside any string, is a comment to the end of its line.
    pub fn starts(&self, rest: &str) -> bool {
        let is_label = |name| {
            let word = without_byte_suffix(name);
            self.dotted_labels.contains(name) || self.dotted_labels.contains(word)
        };
        rest.starts_with(';')
            || rest.starts_with("//")
            || (rest.starts_with("/*")
                && !rest[1..].contains("/*")
                && rest.trim_end().ends_with("*/"))
            || (rest.starts_with(DOTS) && !name_at_start(rest).is_some_and(is_label))
    }
}

/// Whether a line, without its margin, starts with a mark that is a comment only there.
pub fn is_whole_line(line: &str) -> bool {
    let starts_word =
        |text: &str| text.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '$');
    // `*=$100` and `#include` are other assemblers' directives, which must not pass unseen.
    match line.split_at_checked(1) {
        Some(("*", rest)) => !(rest.trim_start().strip_prefix('='))
            .is_some_and(|value| starts_word(value.trim_start())),
        Some(("#", rest)) => !starts_word(rest),
        _ => false,
    }
}

/// The text of a comment, which starts with its mark.
fn unmarked(comment: &str) -> &str {
    match (comment.strip_prefix("/*"), comment.chars().next()) {
        (Some(inside), _) => inside.trim_end().strip_suffix("*/").unwrap_or_default(),
        (None, Some(mark)) => comment.trim_start_matches(mark),
        (None, None) => comment,
    }
}

/// The column at which byte `offset` of `line` is shown.
fn column(line: &str, offset: usize) -> usize {
    line[..offset].chars().fold(0, |column, c| match c {
        '\t' => (column + 1usize).next_multiple_of(8),
        _ => column + 1,
    })
}

/// Sorts a file's comments into its heading, and those above and beside each statement.
#[derive(Default)]
pub struct Grouper {
    heading: Option<Comment>,
    above: Paragraphs,
    /// Above and beside each statement so far.
    groups: Vec<(Comment, Paragraphs)>,
    /// A comment from this column on continues the one beside the last statement.
    continues_from: Option<usize>,
    has_label: bool,
}

impl Grouper {
    /// Takes a line with no statement. `comment` ends it, and is empty if the line is.
    pub fn add_free(&mut self, line: &str, comment: &str) {
        let column = column(line, line.len() - comment.len());
        (self.continues_from).take_if(|least| comment.is_empty() || column < *least);
        // An `org`, or an instruction or two, may come before the heading.
        let may_be_heading = self.heading.is_none() && !self.has_label && self.groups.len() <= 2;
        match (self.continues_from, self.groups.last_mut()) {
            (Some(_), Some((_, beside))) => beside.push(unmarked(comment)),
            _ if comment.is_empty() && may_be_heading && !self.above.is_empty() => {
                self.heading = Some(self.above.take());
            }
            _ => self.above.push(unmarked(comment)),
        }
    }

    /// Takes a statement's line. Its operation, if it has one, starts at byte `operation`.
    pub fn add_statement(
        &mut self,
        line: &str,
        has_label: bool,
        operation: Option<usize>,
        comment: &str,
    ) {
        self.has_label |= has_label;
        let mut beside = Paragraphs::default();
        beside.push(unmarked(comment));
        self.groups.push((self.above.take(), beside));
        // A comment that lines up with the operations is about the next one.
        self.continues_from = (!comment.is_empty()).then(|| match operation {
            Some(offset) => column(line, offset) + 1,
            None => column(line, line.len() - comment.len()),
        });
    }

    /// The heading, and the comments above and beside each statement.
    pub fn finish(self) -> (Comment, impl Iterator<Item = (Comment, Comment)>) {
        let groups = self.groups.into_iter();
        let groups = groups.map(|(above, mut beside)| (above, beside.take()));
        (self.heading.unwrap_or_default(), groups)
    }
}
