//! Machine code of the kinds that recompilers are known to get wrong.

mod common;

use recomp81::Program;
use recomp81_basic::{notation, tape::Tape};
use recomp81_zx81::{CLOCK_HZ, Setup, Status, Zx81};
use std::path::Path;

include!(concat!(env!("OUT_DIR"), "/pitfalls/index.rs"));

/// Runs cases/pitfalls/NAME.bas, interpreted and translated, and gives its translation.
#[track_caller]
fn assert_ends(name: &str, top_row: &str, report: &str) -> String {
    let is_named = |(path, ..): &&(&str, _, _)| Path::new(path).file_stem().unwrap() == name;
    let &(path, tape, translation) = PROGRAMS.iter().find(is_named).unwrap();
    for translation in [None, Some(translation)] {
        let tape = Tape::from_bytes(tape).unwrap();
        let mut zx = Zx81::load(&tape, Setup::default(), translation).unwrap();
        let Status::Report(found) = zx.run_until(CLOCK_HZ) else {
            panic!("there is no report");
        };
        assert_eq!(found.to_string(), report);
        assert_eq!(notation::show(&zx.screen()[0]).trim_end(), top_row);
        let is_all_interpreted = zx.usage().interpreted_machine_code == zx.usage().machine_code;
        assert_eq!(is_all_interpreted, translation.is_none());
    }
    Program::open(path).unwrap().to_rust()
}

#[test]
fn a_computed_jump_does_not_stop_the_translation() {
    assert_ends("computed-jump", "42", "0/2");
}

#[test]
fn an_entry_can_be_inside_another_instruction() {
    let rust = assert_ends("overlap", "7 9", "0/2");
    assert!(rust.contains("ld hl,$090E") && rust.contains("ld c,$09"));
}

#[test]
fn the_byte_after_rst_08_is_data() {
    let rust = assert_ends("error-byte", "", "2/2");
    assert!(rust.contains("rst $08") && !rust.contains("ld bc,"));
}

#[test]
fn the_bytes_after_rst_28_are_data() {
    let rust = assert_ends("literals", "11", "0/2");
    assert!(rust.contains("call ") && !rust.contains("rrca"));
}

/// The translation of `bytes` of code in which every other instruction is a branch.
fn branching_code(bytes: usize) -> String {
    // inc a; jr nz over the next two; dec b; jr c back to the first
    let code = r"\3C\20\03\05\38\FA".repeat(bytes / 6);
    let listing = format!("1 REM {code}\\C9\n2 RAND USR 16514");
    common::open("branches.bas", listing).unwrap().to_rust()
}

#[test]
fn a_translation_is_the_same_from_any_folder() {
    assert_eq!(branching_code(2000), branching_code(2000));
}

#[test]
fn functions_stay_bounded_and_a_translation_grows_linearly() {
    let (small, large) = (branching_code(3500), branching_code(14_000));
    let longest_function = |rust: &str| {
        let functions = rust.split("\nfn ").skip(1);
        let bodies = functions.map(|rest| rest.lines().take_while(|&line| line != "}").count());
        bodies.max().unwrap()
    };
    assert!(large.matches("dec b").count() >= 14_000 / 6);
    assert!(longest_function(&large) <= longest_function(&small) * 5 / 4);
    assert!(large.len() <= small.len() * 9 / 2);
}

#[test]
fn a_long_lprint_compiles() {
    let (_, tape, translation) = PROGRAMS
        .iter()
        .find(|(path, ..)| path.contains("long-lprint"))
        .unwrap();
    let tape = Tape::from_bytes(tape).unwrap();
    let mut zx = Zx81::load(&tape, Setup::default(), Some(translation)).unwrap();
    zx.run_until(CLOCK_HZ);
    assert_eq!(zx.printed(), [[0x80; 32]]);
}
