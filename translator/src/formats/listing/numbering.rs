//! The numbers of a listing's lines, and the lines that its `@labels` stand for.

use super::entries::{Text, split_label, split_number};
use crate::formats::diagnostic::Diagnostic;
use std::collections::BTreeMap;

pub struct Line<'a> {
    pub entry: &'a Text,
    /// It may be one that the editor would refuse.
    pub number: Option<u16>,
    pub statement: &'a str,
}

/// Gives each line its number and each label its line. Where there are labels, a line with no
/// number follows the one before.
pub fn number_lines<'a>(
    entries: &'a [Text],
    errors: &mut Vec<Diagnostic>,
) -> (Vec<Line<'a>>, BTreeMap<&'a str, u16>) {
    let has_labels = entries
        .iter()
        .any(|entry| split_label(&entry.text).is_some());
    let (mut lines, mut labels, mut waiting) = (Vec::new(), BTreeMap::new(), Vec::new());
    let (mut next, mut step) = (10, 2);
    for entry in entries {
        let (mut number, mut statement) = (None, entry.text.as_str());
        if let Some((name, rest)) = split_label(statement) {
            waiting.push((name, entry));
            statement = rest;
        }
        if let Some((own, rest)) = split_number(statement) {
            number = Some(own);
            let own_step = rest.strip_prefix('+').and_then(split_number);
            (step, statement) = own_step.filter(|_| has_labels).unwrap_or((step, rest));
        } else if statement.is_empty() {
            continue;
        } else if has_labels && !statement.starts_with(['#', '>']) {
            number = Some(next);
        }
        if let Some(number) = number {
            next = number.saturating_add(step);
            for (name, entry) in waiting.drain(..) {
                if labels.insert(name, number).is_some() {
                    errors.push(
                        entry.fault(format!("@{name} already marks a line"), 0..1 + name.len()),
                    );
                }
            }
        }
        lines.push(Line {
            entry,
            number,
            statement,
        });
    }
    labels.extend(waiting.into_iter().map(|(name, _)| (name, next)));
    (lines, labels)
}
