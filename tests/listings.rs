//! Listings and games' folders become the tapes that a ZX81 would save, and back.

mod common;

use common::open;
use recomp81::{Error, Program};
use recomp81_basic::system::{D_FILE, NXTLIN, PROGRAM, VARS};
use recomp81_zx81::{Ram, Start};
use std::fs;
use std::path::PathBuf;

fn case_tapes() -> Vec<PathBuf> {
    let folders = ["cases/basic", "cases/bench", "cases/fallback"];
    let entries = folders.iter().flat_map(|f| fs::read_dir(f).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().unwrap() == "p")
        .collect()
}

fn program(listing: impl AsRef<[u8]>) -> Vec<u8> {
    let opened = open("test.bas", listing).unwrap_or_else(|error| panic!("{error}"));
    opened.tape().unwrap().program().to_vec()
}

fn message(listing: &str) -> String {
    open("test.bas", listing).map(drop).unwrap_err().to_string()
}

fn game(settings: &str) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.bas"), "10 CLS\n30 STOP\n").unwrap();
    fs::write(folder.path().join("game.toml"), settings).unwrap();
    Program::open(folder.path())
}

const LEAST: &str = "version = 1\ntitle = 'A'\nsource = 'a.bas'\n";

#[test]
fn listings_give_the_bytes_that_the_real_editor_gave() {
    let mut compared = 0;
    for tape in case_tapes() {
        let listing = fs::read_to_string(tape.with_extension("bas")).unwrap();
        let is_command = |line: &str| line.starts_with(|c: char| c != '#' && !c.is_ascii_digit());
        if !listing.lines().any(is_command) {
            let saved = Program::open(&tape).unwrap();
            assert_eq!(
                program(listing),
                saved.tape().unwrap().program(),
                "{tape:?}"
            );
            compared += 1;
        }
    }
    assert!(compared > 140, "{compared}");
}

#[test]
fn every_tape_lists_to_the_same_program() {
    for tape in case_tapes() {
        let saved = Program::open(&tape).unwrap();
        assert_eq!(
            program(saved.to_listing()),
            saved.tape().unwrap().program(),
            "{tape:?}"
        );
    }
}

#[test]
fn lines_that_no_one_could_type_are_listed_as_bytes() {
    let listing = "# 0 CLS\n#!bytes 00 00 02 00 FB 76\n9 STOP\n# 5 CLS\n#!bytes 00 05 02 00 FB 76\n#!bytes 76\n";
    assert_eq!(open("odd.bas", listing).unwrap().to_listing(), listing);
}

#[test]
fn the_way_a_listing_was_saved_changes_nothing() {
    let plain = "10 PRINT \"£\"\n20 GOTO 10\n";
    let utf16 = format!("\u{FEFF}{plain}");
    for other in [
        "\u{FEFF}10 PRINT \"£\"\r\n20 GOTO 10".into(),
        "10 PRINT \"£\"\r20 GOTO 10\r".into(),
        "\n  # Note\n\t20 go to 10 \n \n  010print\"£\"\n".into(),
        b"10 PRINT \"\xA3\"\n20 GOTO 10\n".to_vec(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(program(other), program(plain));
    }
}

#[test]
fn a_repeated_number_acts_as_in_the_editor_with_a_warning() {
    let opened = open("a.bas", "10 CLS\n20 CLS\n10 STOP\n20\n").unwrap();
    assert_eq!(opened.to_listing(), "10 STOP\n");
    let warnings = opened.warnings().unwrap();
    assert!(
        warnings.contains("replaces the earlier line 10"),
        "{warnings}"
    );
    assert!(
        warnings.contains("deletes the earlier line 20"),
        "{warnings}"
    );
}

#[test]
fn every_error_in_a_listing_has_its_place() {
    let message =
        message("10 LET A=1+\r\n20 CLS\n 30 PRINT \"£{\"\nRUN\n10000 CLS\n40 LET A$=1)\n");
    let places = message
        .lines()
        .filter_map(|line| line.split_once("test.bas:"));
    let places: Vec<_> = places.map(|(_, place)| place).collect();
    assert_eq!(places[..4], ["1:12", "3:13", "4:1", "5:1"], "{message}");
    assert!(places[4].starts_with("6:"), "{message}");
}

#[test]
fn a_program_too_big_for_memory_is_refused() {
    for (lines, length) in [(20, 1000), (70, 1000), (1, 70_000)] {
        let line = |number| format!("{number} REM {}\n", "X".repeat(length));
        let listing: String = (1..=lines).map(line).collect();
        let message = message(&listing);
        assert!(
            message.contains("memory") || message.contains("RAM"),
            "{message}"
        );
    }
}

#[test]
fn a_game_packs_to_a_tape_that_starts_itself() {
    for (settings, next_line, display) in [("", 0, 793), ("ram = '1k'\nstart = 20", 6, 25)] {
        let tape = game(&format!("{LEAST}{settings}"))
            .unwrap()
            .to_tape()
            .unwrap();
        assert!(tape.starts_itself());
        assert_eq!(tape.word(NXTLIN), PROGRAM + next_line);
        assert_eq!(tape.word(VARS) - tape.word(D_FILE), display);
    }
}

#[test]
fn a_game_has_its_settings() {
    let game = game(&format!(
        "{LEAST}ram = '2k'\nstart = 'run'\n[keys]\n5 = 'left'"
    ))
    .unwrap();
    assert_eq!(
        (game.zx81_settings().ram, game.zx81_settings().start),
        (Some(Ram::K2), Some(Start::Run))
    );
    assert!(game.to_listing().starts_with("# A\n# Key 5: left\n10 CLS"));
}

#[test]
fn a_fault_in_game_toml_is_named() {
    for (settings, wanted) in [
        (format!("{LEAST}colour = 1"), "unknown field `colour`"),
        (format!("{LEAST}ram = '3k'"), "game.toml:4:7"),
        (format!("{LEAST}start = -1"), "game.toml:4:9"),
        (format!("{LEAST}[keys]\nF1 = 'help'"), "game.toml:5:1"),
        (LEAST.replace("a.bas", "b.bas"), "there is no file"),
        (
            LEAST.replace("a.bas", "../a.bas"),
            "inside the game's folder",
        ),
        (LEAST.replace("'A'", r#""A\n10 NEW""#), "one line of text"),
        (LEAST.replace("title", "#"), "missing field `title`"),
        (LEAST.replace("version", "#"), "there is no version"),
        ("version = 2\ncolour = 1".into(), "only version 1"),
    ] {
        let message = game(&settings).unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
}
