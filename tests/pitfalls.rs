//! Programs of the kinds that recompilers are known to get wrong.

mod common;

use recomp81::Program;
use recomp81_basic::{notation, tape::Tape};
use recomp81_zx81::{CLOCK_HZ, Keys, Setup, Status, Translation, Zx81};
use std::collections::BTreeSet;
use std::path::Path;

include!(concat!(env!("OUT_DIR"), "/pitfalls/index.rs"));

fn case(name: &str) -> (&'static str, &'static [u8], &'static Translation) {
    let is_named = |(path, ..): &&(&str, _, _)| Path::new(path).file_stem().unwrap() == name;
    *PROGRAMS.iter().find(is_named).unwrap()
}

/// Loads cases/pitfalls/NAME.bas.
fn load(name: &str, is_translated: bool) -> Box<Zx81> {
    let (_, tape, translation) = case(name);
    let tape = Tape::from_bytes(tape).unwrap();
    Zx81::load(
        &tape,
        Setup::default(),
        is_translated.then_some(translation),
    )
    .unwrap()
}

/// Runs a case interpreted and translated, and gives its translation.
#[track_caller]
fn assert_ends(name: &str, top_row: &str, report: &str) -> String {
    for is_translated in [false, true] {
        let mut zx = load(name, is_translated);
        let Status::Report(found) = zx.run_until(CLOCK_HZ) else {
            panic!("there is no report");
        };
        assert_eq!(found.to_string(), report);
        assert_eq!(notation::show(&zx.screen()[0]).trim_end(), top_row);
        let is_all_interpreted = zx.usage().interpreted_machine_code == zx.usage().machine_code;
        assert_eq!(is_all_interpreted, !is_translated);
    }
    Program::open(case(name).0).unwrap().to_rust()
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
    let mut zx = load("long-lprint", true);
    zx.run_until(CLOCK_HZ);
    assert_eq!(zx.printed(), [[0x80; 32]]);
}

/// In slices shorter than one of its steps, a block move is never done in bulk.
#[test]
fn a_block_move_in_bulk_is_the_same_as_step_by_step() {
    let end = |is_translated, slice| {
        let mut zx = load("tight-loops", is_translated);
        while zx.run_until(zx.now() + slice) == Status::Running {}
        (zx.now(), zx.ram().to_vec())
    };
    let stepped = end(false, 1);
    for (is_translated, slice) in [(true, 1), (true, 777), (true, CLOCK_HZ), (false, CLOCK_HZ)] {
        assert!(end(is_translated, slice) == stepped, "{slice}");
    }
}

#[test]
fn break_stops_a_translated_loop_where_it_stops_an_interpreted_one() {
    let mut reports = BTreeSet::new();
    for time in (0..2_000_000).step_by(19_997) {
        let [translated, interpreted] = [true, false].map(|is_translated| {
            let mut zx = load("tight-loops", is_translated);
            zx.hold_keys(time, Keys::BREAK);
            (zx.run_until(10 * CLOCK_HZ), zx.now(), zx.ram().to_vec())
        });
        assert!(translated == interpreted, "{time}");
        if let Status::Report(report) = translated.0 {
            reports.insert(report.to_string());
        }
    }
    assert!(
        ["D/50", "D/60", "D/80"]
            .iter()
            .all(|&report| reports.contains(report)),
        "{reports:?}"
    );
}

#[test]
fn code_that_writes_over_its_caller_still_stops_for_frames_and_keys() {
    for is_translated in [false, true] {
        let mut zx = load("lost-line", is_translated);
        assert_eq!(zx.run_until(CLOCK_HZ), Status::Running);
        assert!(zx.now() < 2 * CLOCK_HZ);
        zx.hold_keys(zx.now(), Keys::SPACE);
        let status = zx.run_until(3 * CLOCK_HZ);
        assert!(
            matches!(status, Status::Report(report) if report.to_string() == "9/2"),
            "{status:?}"
        );
    }
}
