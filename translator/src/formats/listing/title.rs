//! The lines above a listing that are no part of it.

use super::entries::{Text, split_label, starts_statement};
use recomp81_basic::{code, editor, text};

/// Drops the title, unless there are labels: then any line may be a statement with a slip in it.
pub fn remove(entries: &mut Vec<Text>) {
    let is_first = |entry: &Text| !entry.is_directive() && !is_title(&entry.text);
    let has_labels = (entries.iter()).any(|entry| split_label(&entry.text).is_some());
    if let (Some(first), false) = (entries.iter().position(is_first), has_labels) {
        let title = Vec::from_iter(entries.drain(..first));
        entries.splice(..0, title.into_iter().filter(Text::is_directive));
    }
}

/// A command, and a line whose number is lost or mistyped, must not pass for a title.
fn is_title(line: &str) -> bool {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if line.starts_with(|first: char| first.is_ascii_digit()) {
        // As in "3D MAZE", "16K CHESS" and "1982-05-04".
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_date = word.matches(['-', '/']).count() == 2;
        return (is_date || ["D", "d", "K", "k"].contains(&unit)) && !is_statement(rest);
    }
    let may_be_number = word.len() <= "9999:".len();
    // Something may have got in front of the number.
    let number = line.trim_start_matches(|c: char| !c.is_ascii_digit());
    let after_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_statement =
        is_statement(line) || (may_be_number && is_statement(rest)) || is_statement(after_number);
    !has_statement && !line.contains(|c: char| c.is_control() && c != '\t')
}

fn is_statement(line: &str) -> bool {
    let is_accepted =
        |codes: Vec<u8>| codes.first() == Some(&code::REM) || editor::accept(&codes).is_ok();
    starts_statement(line)
        && (line.contains(['"', '=']) || text::tokens(line).is_ok_and(is_accepted))
}
