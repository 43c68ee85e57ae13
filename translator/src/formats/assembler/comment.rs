//! The ways in which assemblers mark a comment.

use super::word::{name_at_start, split_byte_suffix};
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
            let word = split_byte_suffix(name).map_or(name, |(word, _)| word);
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
