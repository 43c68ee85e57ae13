//! Finds a line with a slip in it that a backslash has joined to the line above by accident.

use super::LINE_NUMBERS;
use super::entries::{Text, split_number};
use crate::formats::diagnostic::Diagnostic;

const HELP: &str = "remove the backslash, or if the lines are one, break them elsewhere";

/// Reports each joined line whose number falls between those of its neighbours. A REM would hide
/// the whole of it, so there it is an error. Elsewhere it has to be a sound part of the statement.
pub fn check(entries: &[Text], errors: &mut Vec<Diagnostic>, warnings: &mut Vec<Diagnostic>) {
    let numbered = entries.iter();
    let numbered = numbered.filter_map(|entry| Some((entry, split_number(&entry.text)?)));
    let mut numbered = numbered.peekable();
    while let Some((entry, (own, statement))) = numbered.next() {
        let next = numbered.peek().map(|(_, (number, _))| *number);
        let last = next
            .filter(|&next| next > own)
            .unwrap_or(*LINE_NUMBERS.end());
        let keyword = statement.trim_start().get(.."REM".len());
        let is_remark = keyword.is_some_and(|word| word.eq_ignore_ascii_case("REM"));
        let ends = entry
            .joins()
            .iter()
            .copied()
            .skip(1)
            .chain([entry.text.len()]);
        for (&start, end) in entry.joins().iter().zip(ends) {
            let line = entry.text[start..end].trim_start();
            let is_in_sequence = |&(number, _): &(u16, &str)| own < number && number <= last;
            let Some((number, _)) = split_number(line).filter(is_in_sequence) else {
                continue;
            };
            let cause = format!("line {own}: its backslash joins on what may be line {number}");
            let fault = entry.fault(cause, end - line.len()..end).help(HELP);
            match is_remark {
                true => errors.push(fault),
                false => warnings.push(fault),
            }
        }
    }
}
