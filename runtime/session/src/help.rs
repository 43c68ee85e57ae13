//! The help, laid out as pages of text.

mod game;

pub use game::{key_list, of_game};

use crate::command::Command;
use crate::view::wrap;

pub const HELP_WIDTH: usize = 55;
/// Rows of a page, above its footer.
const HEIGHT: usize = 21;

#[derive(Clone)]
pub struct Section {
    pub heading: String,
    pub lines: Vec<String>,
}

/// Sets `entries` side by side, down the left and then the right, if all are short enough.
fn two_columns(entries: Vec<String>) -> Vec<String> {
    let half = HELP_WIDTH.div_ceil(2);
    if entries.iter().any(|entry| entry.chars().count() >= half) {
        return entries;
    }
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let right = right.iter().map(String::as_str).chain([""]);
    Vec::from_iter((left.iter().zip(right)).map(|(left, right)| format!("{left:half$}{right}")))
}

/// The game's section, the player's and the machine's. One that fits on a page is never split.
pub fn pages(game: Section, machine: Section) -> Vec<Vec<String>> {
    let player = Section {
        heading: "The player".into(),
        lines: two_columns(Command::descriptions()),
    };
    let mut pages: Vec<Vec<String>> = Vec::new();
    for Section { heading, lines } in [game, player, machine] {
        let heading = format!("{:-<HELP_WIDTH$}", format!("-- {heading} "));
        let lines = [heading].into_iter().chain(lines);
        let lines = Vec::from_iter(lines.flat_map(|line| wrap(&line, HELP_WIDTH)));
        match pages.last_mut() {
            Some(page) if page.len() + lines.len() < HEIGHT => {
                page.push(String::new());
                page.extend(lines);
            }
            _ => pages.extend(lines.chunks(HEIGHT).map(<[_]>::to_vec)),
        }
    }
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        page.resize(HEIGHT + 1, String::new());
        page.push(if number < count {
            format!("Page {number} of {count}. F1 shows the next, and Esc goes back.")
        } else {
            "F1 or Esc goes back.".into()
        });
    }
    pages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_help_is_paged_and_nothing_is_lost() {
        let section = |count| Section {
            heading: "Heading".into(),
            lines: vec!["word ".repeat(20); count],
        };
        let pages = pages(section(30), section(1));
        assert!(pages.iter().all(|page| page.len() == HEIGHT + 2));
        let lines = pages.concat();
        assert!(lines.iter().all(|line| line.len() <= HELP_WIDTH));
        assert_eq!(lines.concat().matches("word").count(), 31 * 20);
    }
}
