//! The lines above a listing that are no part of it.

use super::STATEMENTS;
use super::entries::{Text, split_label, starts_statement};
use crate::formats::diagnostic::Diagnostic;
use recomp81_basic::{code, editor, text};

const MAKE_A_COMMENT: &str = "if it is a title, put # before it";

/// Drops the title, unless there are labels: then any line may be a statement with a slip in it.
/// There is a warning for each dropped line that could be code.
pub fn remove(entries: &mut Vec<Text>) -> Vec<Diagnostic> {
    let is_first = |entry: &Text| !entry.is_directive() && !is_title(&entry.text);
    let has_labels = (entries.iter()).any(|entry| split_label(&entry.text).is_some());
    let (Some(first), false) = (entries.iter().position(is_first), has_labels) else {
        return Vec::new();
    };
    let (directives, title): (Vec<_>, Vec<_>) =
        entries.drain(..first).partition(Text::is_directive);
    entries.splice(..0, directives);
    let cause = "this line is passed over as a title, but it may be a statement";
    let doubtful = title.iter().filter(|line| could_be_code(&line.text));
    Vec::from_iter(doubtful.map(|line| line.whole_fault(cause).help(MAKE_A_COMMENT)))
}

/// Adds to the `fault` of a listing's first line why it was not passed over, if it may be a title.
pub fn explain(line: &str, mut fault: Diagnostic) -> Diagnostic {
    let words = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let reason = if words.len() == line.len() {
        "it looks like a statement"
    } else if !has_value(words) {
        "it starts with a number"
    } else {
        return fault;
    };
    fault.cause += &format!("; as {reason}, it is not taken for a title ({MAKE_A_COMMENT})");
    fault
}

/// A command, and a line whose number or keyword is lost or mistyped, must not pass for a title.
fn is_title(line: &str) -> bool {
    let (word, rest) = first_word(line);
    if line.starts_with(|first: char| first.is_ascii_digit()) {
        // As in "3D MAZE", "16K CHESS" and "1982-05-04".
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_date = word.matches(['-', '/']).count() == 2;
        return (is_date || ["D", "d", "K", "k"].contains(&unit)) && !is_code(rest);
    }
    let may_be_number = word.len() <= "9999:".len();
    let is_mistyped_number = may_be_number
        && word.contains(|c: char| c.is_ascii_digit())
        && word
            .chars()
            .all(|c| c.is_ascii_digit() || "IlOo".contains(c));
    // Something may have got in front of the number.
    let number = line.trim_start_matches(|c: char| !c.is_ascii_digit());
    let after_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_code = is_code(line) || (may_be_number && is_code(rest)) || is_statement(after_number);
    !is_mistyped_number && !has_code && !line.contains(|c: char| c.is_control() && c != '\t')
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// A statement, one that lacks its LET, or one with a mistyped keyword and more than bare words.
fn is_code(line: &str) -> bool {
    is_statement(line)
        || is_accepted(&format!("LET {line}"))
        || (has_value(line) && is_mistyped(line))
}

fn has_value(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit() || "\"=$;".contains(c))
}

/// Whether it has the signs of BASIC, or ends in a number as a command of another BASIC would.
fn could_be_code(line: &str) -> bool {
    let inside = line.trim_matches(|c: char| c == '=' || c.is_whitespace());
    let is_command = line.starts_with(|c: char| c.is_ascii_alphabetic())
        && first_word(line).1.starts_with(|c: char| c.is_ascii_digit());
    inside.contains(['"', '=', ';', '$']) || is_command || is_mistyped(line)
}

/// Whether it would be a statement if one slip in its first word were put right.
fn is_mistyped(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let word = line[..line.len() - rest.len()].to_ascii_uppercase();
    // Any words follow REM, and too many are a slip away from it.
    let keywords = STATEMENTS.filter(|&code| code != code::REM);
    keywords.filter_map(code::keyword).any(|keyword| {
        is_one_slip(word.as_bytes(), keyword.as_bytes())
            && is_accepted(&format!("{keyword} {rest}"))
    })
}

/// Whether a letter is lost, added or changed, or two are swapped.
fn is_one_slip(word: &[u8], keyword: &[u8]) -> bool {
    match (word, keyword) {
        ([a, word @ ..], [b, keyword @ ..]) if a == b => is_one_slip(word, keyword),
        ([word @ .., a], [keyword @ .., b]) if a == b => is_one_slip(word, keyword),
        ([_], [] | [_]) | ([], [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}

fn is_accepted(statement: &str) -> bool {
    text::tokens(statement)
        .is_ok_and(|codes| codes.first() == Some(&code::REM) || editor::accept(&codes).is_ok())
}

fn is_statement(line: &str) -> bool {
    starts_statement(line) && (line.contains(['"', '=']) || is_accepted(line))
}
