//! Generated Rust is reviewed in diffs, so a small edit to a listing must make a small diff.

mod common;

use recomp81::{Analysis, Program};
use similar::{ChangeTag, TextDiff};

const MOST_CHANGED_LINES: usize = 12;

#[test]
fn adding_a_line_anywhere_in_black_hole_changes_little_rust() {
    let game = Program::open("../games/black-hole").unwrap();
    let listing = game.to_listing();
    let translate =
        |listing: &str| Analysis::of(&common::open("game.bas", listing).unwrap()).to_rust();
    let before = translate(&listing);

    let taken: Vec<u16> = game
        .tape()
        .unwrap()
        .lines()
        .map(|line| line.number)
        .collect();
    let neighbours = taken.iter().flat_map(|number| [number - 1, number + 1]);
    let free = neighbours.filter(|number| *number > 0 && !taken.contains(number));
    let statements = ["PRINT \"HELLO\"", "LET NEWCOMER=1", "REM A NOTE"];
    let mut too_many = Vec::new();
    for (number, statement) in free.zip(statements.iter().cycle()) {
        let after = translate(&format!("{listing}{number} {statement}\n"));
        let diff = TextDiff::from_lines(&before, &after);
        let changes = diff.iter_all_changes();
        let changed = changes
            .filter(|line| line.tag() != ChangeTag::Equal)
            .count();
        if !(1..=MOST_CHANGED_LINES).contains(&changed) {
            too_many.push(format!("{number} {statement}: {changed} lines"));
        }
    }
    assert!(too_many.is_empty(), "{}", too_many.join("\n"));
}
