//! Programs of the kinds that recompilers are known to get wrong.

mod common;

use quote::ToTokens;
use recomp81::{Analysis, Program};
use recomp81_basic::{notation, tape::Tape};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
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
        Setup {
            keeps_printout: true,
            ..Setup::default()
        },
        is_translated.then_some(translation),
    )
    .unwrap()
}

/// The report that ends a run within a second.
#[track_caller]
fn ending(zx: &mut Zx81) -> String {
    match zx.run_until(zx.now() + CLOCK_HZ) {
        Status::Report(report) => report.to_string(),
        other => panic!("there is no report: {other:?}"),
    }
}

/// Runs a case interpreted and translated, and gives its translation.
#[track_caller]
fn assert_ends(name: &str, top_row: &str, report: &str) -> String {
    for is_translated in [false, true] {
        let mut zx = load(name, is_translated);
        assert_eq!(ending(&mut zx), report);
        assert_eq!(notation::show(&zx.screen()[0]).trim_end(), top_row);
        let usage = zx.usage();
        let interpreted = if is_translated { 0 } else { usage.machine_code };
        assert!(usage.machine_code > 0);
        assert_eq!(usage.interpreted_machine_code, interpreted);
    }
    Analysis::of(&Program::open(case(name).0).unwrap()).to_rust()
}

#[test]
fn the_cache_of_variables_follows_a_program_that_pokes_their_layout() {
    let top_rows = |name| {
        [false, true].map(|is_translated| {
            let mut zx = load(name, is_translated);
            ending(&mut zx);
            notation::show(&zx.screen()[0]).trim_end().to_owned()
        })
    };
    assert_eq!(top_rows("stretched-array"), ["7", "7"]);
    let [interpreted, translated] = top_rows("variables-past-their-end");
    assert!(!interpreted.is_empty() && interpreted == translated);
    assert_eq!(top_rows("endless-string"), ["122 1", "122 1"]);
    for is_translated in [false, true] {
        assert_eq!(ending(&mut load("moved-variables", is_translated)), "0/100");
    }
}

#[test]
fn a_line_that_has_changed_itself_goes_on_after_a_usr() {
    for is_translated in [false, true] {
        let mut zx = load("line-prints-over-itself", is_translated);
        ending(&mut zx);
        let printed = notation::characters("BB").unwrap();
        assert!(zx.ram().windows(2).any(|pair| pair == printed));
    }
}

#[test]
fn an_error_handler_gets_the_errors_of_an_input() {
    let after = |input| {
        let mut zx = load("input-with-handler", true);
        assert!(matches!(zx.run_until(CLOCK_HZ), Status::Input(_)));
        zx.send(zx.now(), input).unwrap();
        zx
    };
    let mut zx = after(Input::Line(notation::characters("Q").unwrap()));
    assert_eq!(zx.run_until(2 * CLOCK_HZ), Status::Running);
    assert_eq!(notation::show(&zx.screen()[0]).trim_end(), "H");
    // The player can still stop it.
    assert_eq!(ending(&mut after(Input::Break)), "D/40");
}

#[test]
fn a_computed_jump_does_not_stop_the_translation() {
    let rust = assert_ends("computed-jump", "42", "0/2");
    assert!(rust.contains("z.ld(BC, 0x002A)") && !rust.contains("z.rst("));
}

#[test]
fn an_entry_can_be_inside_another_instruction() {
    let rust = assert_ends("overlap", "7 9", "0/2");
    assert!(rust.contains("z.ld(HL, 0x090E)") && rust.contains("z.ld(C, 9)"));
}

#[test]
fn the_byte_after_rst_08_is_data() {
    let rust = assert_ends("error-byte", "", "2/2");
    assert!(rust.contains("z.rst(ERROR_1") && !rust.contains("z.ld(BC"));
}

#[test]
fn the_bytes_after_rst_28_are_data() {
    let rust = assert_ends("literals", "11", "0/2");
    assert!(rust.contains("z.call(") && !rust.contains("z.rrca("));
}

/// The translation of `bytes` of code in which every other instruction is a branch.
fn branching_code(bytes: usize) -> String {
    // inc a; jr nz over the next two; dec b; jr c back to the first
    let code = r"\3C\20\03\05\38\FA".repeat(bytes / 6);
    let listing = format!("1 REM {code}\\C9\n2 RAND USR 16514");
    Analysis::of(&common::open("branches.bas", listing).unwrap()).to_rust()
}

#[test]
fn a_translation_is_the_same_from_any_folder() {
    let translation = branching_code(2000);
    assert!(translation.contains("z.dec(B)"));
    assert_eq!(branching_code(2000), translation);
}

/// How many instructions each function has, in modules of any depth.
fn function_sizes(items: &[syn::Item]) -> Vec<usize> {
    let sizes = items.iter().flat_map(|item| match item {
        syn::Item::Fn(function) => vec![calls_on_processor(function.block.to_token_stream())],
        syn::Item::Mod(syn::ItemMod {
            content: Some((_, items)),
            ..
        }) => function_sizes(items),
        _ => Vec::new(),
    });
    sizes.collect()
}

/// Each instruction is a call such as `z.inc(A)`. The marks of entries and exits are not.
fn calls_on_processor(code: impl ToString) -> usize {
    let code = code.to_string();
    let count = |call: &str| code.matches(&format!(" z . {call}")).count();
    count("") - count("entry") - count("continue_") - count("resuming_from")
}

#[test]
fn functions_stay_bounded_and_a_translation_grows_linearly() {
    const LARGEST_FUNCTION: usize = 120;
    let [small, large] = [3500, 14_000].map(|bytes| {
        let rust = branching_code(bytes);
        let sizes = function_sizes(&syn::parse_file(&rust).unwrap().items);
        // Four instructions in every six bytes, and a RET: no function has been missed.
        assert_eq!(sizes.iter().sum::<usize>(), bytes / 6 * 4 + 1);
        assert!(
            sizes.iter().all(|&size| size <= LARGEST_FUNCTION),
            "{sizes:?}"
        );
        rust.len()
    });
    assert!(large <= small * 9 / 2);
}

#[test]
fn a_long_lprint_compiles() {
    let mut zx = load("long-lprint", true);
    zx.run_until(CLOCK_HZ);
    assert_eq!(zx.usage().interpreted, 0);
    assert_eq!(zx.printed(), [[0x80; 32]]);
}

/// In slices shorter than one of its steps, a block move is never done in bulk.
#[test]
fn a_block_move_in_bulk_is_the_same_as_step_by_step() {
    let end = |is_translated, slice| {
        let mut zx = load("tight-loops", is_translated);
        while zx.run_until(zx.now() + slice) == Status::Running {}
        assert_eq!(ending(&mut zx), "0/80");
        (zx.now(), zx.ram().to_vec())
    };
    let stepped = end(false, 1);
    // The first move copies the start of the code, and the second repeats that 20 bytes on.
    assert_eq!(stepped.1[0x2014..][..3], [0x21, 0x82, 0x40]);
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
            zx.send(time, Input::Keys(Keys::BREAK)).unwrap();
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
        zx.send(zx.now(), Input::Keys(Keys::SPACE)).unwrap();
        let status = zx.run_until(3 * CLOCK_HZ);
        assert!(
            matches!(status, Status::Report(report) if report.to_string() == "9/2"),
            "{status:?}"
        );
    }
}
