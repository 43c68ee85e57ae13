//! Generated Rust is reviewed in diffs, so a small edit to a program must make a small diff.

mod common;

use recomp81::{Analysis, Program};
use recomp81_basic::code::GOTO;
use similar::{ChangeTag, TextDiff};
use std::fs;
use std::path::Path;

/// A REM may start a paragraph, and so a function.
const MOST_CHANGED_LINES: usize = 16;
/// The same where the edit moves all the machine code after it.
const MOST_CHANGED_BY_A_MOVE: usize = 20;

/// Additions and removals together.
fn changed_lines(before: &str, after: &str) -> usize {
    let diff = TextDiff::from_lines(before, after);
    let changes = diff.iter_all_changes();
    changes
        .filter(|line| line.tag() != ChangeTag::Equal)
        .count()
}

#[test]
fn adding_a_line_anywhere_in_black_hole_changes_little_rust() {
    let game = Program::open("../games/black-hole").unwrap();
    let listing = game.to_listing();
    let translate =
        |listing: &str| Analysis::of(&common::open("game.bas", listing).unwrap()).to_rust();
    let before = translate(&listing);

    let tape = game.tape().unwrap();
    let taken = Vec::from_iter(tape.lines().map(|line| line.number));
    let neighbours = taken.iter().flat_map(|number| [number - 1, number + 1]);
    let free = neighbours.filter(|number| *number > 0 && !taken.contains(number));
    let statements = ["PRINT \"HELLO\"", "LET NEWCOMER=1", "REM A NOTE"];
    let mut too_many = Vec::new();
    for (number, statement) in free.zip(statements.iter().cycle()) {
        // A statement that nothing leads to can part an `if` from its `else`.
        let previous = tape.lines().take_while(|line| line.number < number).last();
        if previous.is_some_and(|line| line.text[0] == GOTO) && !statement.starts_with("REM") {
            continue;
        }
        let after = translate(&format!("{listing}{number} {statement}\n"));
        let changed = changed_lines(&before, &after);
        if !(1..=MOST_CHANGED_LINES).contains(&changed) {
            too_many.push(format!("{number} {statement}: {changed} lines"));
        }
    }
    assert!(too_many.is_empty(), "{}", too_many.join("\n"));
}

/// A file of a game's folder, and what becomes of its text.
type Edit<'a> = (&'a str, &'a dyn Fn(String) -> String);

fn translate_edited(game: &str, edits: &[Edit]) -> String {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join(game);
    fs::create_dir(&folder).unwrap();
    for entry in fs::read_dir(Path::new("../games").join(game)).unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_file() {
            fs::copy(entry.path(), folder.join(entry.file_name())).unwrap();
        }
    }
    for (file, edit) in edits {
        let path = folder.join(file);
        fs::write(&path, edit(fs::read_to_string(&path).unwrap())).unwrap();
    }
    Analysis::of(&Program::open(folder).unwrap()).to_rust()
}

#[test]
fn an_instruction_inserted_in_assembly_changes_little_rust() {
    let places = [
        ("draughts", "rules.asm", "; The position and the rules"),
        ("draughts", "rules.asm", "EMPTY   equ"),
        ("draughts", "rules.asm", "        ld hl,opening"),
        ("draughts", "search.asm", "        ld a,c\n        cp 2"),
        ("draughts", "picture.asm", "        ld de,CORNER"),
        ("teaser", "teaser.asm", "; Teaser, the puzzle"),
        ("teaser", "teaser.asm", "        load main,start"),
        ("teaser", "teaser.asm", "        load stack,TOP"),
    ];
    for (game, file, place) in places {
        let insert = |source: String| source.replacen(place, &format!("        nop\n{place}"), 1);
        let before = translate_edited(game, &[]);
        let changed = changed_lines(&before, &translate_edited(game, &[(file, &insert)]));
        assert!(
            (1..=MOST_CHANGED_BY_A_MOVE).contains(&changed),
            "{changed} lines for {place}"
        );
    }
}

#[test]
fn a_remark_that_grows_in_front_of_machine_code_changes_little_rust() {
    for game in ["draughts", "doctor-zx81"] {
        let with_remark = |text: &str| {
            let remark = |listing| format!("1 REM {text}\n{listing}");
            let make_room = |settings: String| settings.replace("line = 1", "line = 4");
            let edits: [Edit; 2] = [(&format!("{game}.bas"), &remark), ("game.toml", &make_room)];
            translate_edited(game, &edits)
        };
        let changed = changed_lines(&with_remark("SHORT"), &with_remark("A GOOD DEAL LONGER"));
        assert!(
            (1..=MOST_CHANGED_BY_A_MOVE).contains(&changed),
            "{changed} lines of {game}"
        );
    }
}
