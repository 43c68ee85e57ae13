//! Games with assembly source.

use recomp81::{Analysis, Error, Program};
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use std::fs;
use std::path::{Path, PathBuf};

const IN_LINE_1: &str = "assembly = [{ source = 'a.asm', line = 1 }]";

/// A game whose source is `main`, and whose assembly is in a.asm and then b.asm.
fn game(settings: &str, main: impl AsRef<[u8]>, assembly: &[&str]) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let settings = format!("version = 1\ntitle = 'T'\nsource = 'main'\n{settings}");
    write("game.toml", settings.as_bytes());
    write("main", main.as_ref());
    for (name, text) in ["a.asm", "b.asm"].into_iter().zip(assembly) {
        write(name, text.as_bytes());
    }
    Program::open(folder.path())
}

fn at(address: u16) -> String {
    format!("assembly = [{{ source = 'a.asm', address = {address} }}]")
}

fn memory(tape: &Tape, address: u16) -> &[u8] {
    &tape.bytes()[usize::from(address - VERSN)..]
}

fn recorded_tapes() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases/z80");
    let mut paths = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    paths.retain(|path| path.extension().is_some_and(|e| e == "p"));
    assert!(paths.len() > 50);
    paths
}

#[test]
fn the_sources_of_the_recorded_cases_give_their_bytes() {
    for path in recorded_tapes() {
        let listing = fs::read_to_string(path.with_extension("bas")).unwrap();
        let source = Vec::from_iter(listing.lines().filter_map(|line| line.strip_prefix("# ")));
        let built = game(IN_LINE_1, "2 STOP", &[&source.join("\n")]);
        let built = built.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let line = built.tape().unwrap().lines().next().unwrap().text;
        let code = &line[1..line.len() - 1];
        assert!(!code.is_empty());
        let recorded = Program::open(&path).unwrap();
        if recorded.tape().unwrap().lines().next().unwrap().text != line {
            // The program makes its code, from strings or from hex digits, perhaps in pieces.
            let basic = Vec::from_iter(listing.lines().filter(|line| !line.starts_with("# ")));
            let digits = basic.join("\n").replace('\\', "");
            let hex = String::from_iter(code.iter().map(|byte| format!("{byte:02X}")));
            let pieces = digits.split(|c: char| !c.is_ascii_hexdigit());
            let pieces = pieces.filter(|piece| piece.len() >= 8 && piece.len() % 2 == 0);
            assert_eq!(pieces.collect::<String>(), hex, "{}", path.display());
        }
    }
}

#[test]
fn basic_and_two_sources_share_their_names() {
    let settings = "assembly = [{ source = 'a.asm', line = 30 }, { source = 'b.asm', line = 20 }]
        labels = { print = 0x10 }";
    let listing = "10 PRINT USR@start;@down;\"\\@@A\";VAL \"@other\"\n30 REM XXXX";
    let sources = [
        "start: call other\n jp print",
        "down equ -2\nother: ld hl,start",
    ];
    let program = game(settings, listing, &sources).unwrap();
    let expected = r#"10 PRINT USR 16566;(-2);"\@@A";VAL "16557""#;
    assert!(
        program.to_listing().contains(expected),
        "{}",
        program.to_listing()
    );
    assert!(memory(program.tape().unwrap(), 16557).starts_with(&[0x21, 0xB6, 0x40, 0x76]));
    assert!(
        memory(program.tape().unwrap(), 16566)
            .starts_with(&[0xCD, 0xAD, 0x40, 0xC3, 0x10, 0, 0x76])
    );
}

#[test]
fn code_past_the_program_is_on_the_packed_tape() {
    let settings =
        "assembly = [{ source = 'a.asm', address = 20003 }, { source = 'b.asm', address = 20000 }]";
    let program = game(settings, "10 PRINT USR @go", &[" ret", "go: ld bc,$"]).unwrap();
    let tape = program.to_tape().unwrap();
    assert!(memory(&tape, 20000).starts_with(&[0x01, 0x20, 0x4E, 0xC9, 0x76]));
    assert_eq!(
        Vec::from_iter(tape.lines().map(|line| line.number)),
        [10, 11]
    );
    assert_eq!(tape.program().len(), 20005 - 16509);
}

#[test]
fn code_may_fill_part_of_a_remark() {
    let program = game(&at(16515), "1 REM ABCD", &[" xor a\n ret"]).unwrap();
    assert!(memory(program.tape().unwrap(), 16514).starts_with(&[38, 0xAF, 0xC9, 41, 0x76]));
}

#[test]
fn a_tape_keeps_its_variables_and_its_start_when_its_code_grows() {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases/basic/saved-loop-resumes.p");
    let old = Program::open(path).unwrap();
    let settings = "assembly = [{ source = 'a.asm', line = 0 }]";
    let new = game(settings, old.tape().unwrap().bytes(), &[" ds 10"]).unwrap();
    let (old, new, next_line) = (
        old.tape().unwrap(),
        new.tape().unwrap(),
        recomp81_basic::system::NXTLIN,
    );
    assert!(!old.variables().is_empty());
    assert_eq!(
        (new.variables(), &new.program()[16..]),
        (old.variables(), old.program())
    );
    assert_eq!(new.word(next_line), old.word(next_line) + 16);
}

#[test]
fn errors_name_the_file_the_place_and_the_cause() {
    let two = |b| {
        format!("assembly = [{{ source = 'a.asm', address = 20000 }}, {{ source = 'b.asm', {b} }}]")
    };
    for (settings, listing, source, place, cause) in [
        (
            IN_LINE_1,
            "2 STOP",
            " nop\n jp away",
            "a.asm:2:5",
            "`away` is not defined",
        ),
        (
            IN_LINE_1,
            "2 RAND USR @go",
            " ret",
            "main:1:12",
            "`go` is not defined",
        ),
        (
            IN_LINE_1,
            "2 PRINT @go!",
            "go: ret",
            "main:1:12",
            "not a ZX81 character",
        ),
        (
            IN_LINE_1,
            "1 STOP",
            " ret",
            "game.toml:4",
            "line 1, which is not a REM",
        ),
        (
            IN_LINE_1,
            "2 STOP",
            " ds 20000",
            "game.toml:4",
            "no room in RAM",
        ),
        (
            &at(8192),
            "1 STOP",
            " ret",
            "game.toml:4",
            "at 16520 or above",
        ),
        (
            &at(16514),
            "1 REM X",
            " nop\n ret",
            "game.toml:4",
            "within one REM",
        ),
        (
            &at(32500),
            "1 STOP",
            " ret",
            "game.toml:4",
            "no room in RAM",
        ),
        (
            &at(65535),
            "1 STOP",
            " ret",
            "game.toml:4",
            "no room in RAM",
        ),
        (
            &two("address = 20001"),
            "1 STOP",
            " dw 0",
            "game.toml:4",
            "overlaps",
        ),
        (
            &two("line = 1"),
            "2 RAND @x",
            "x: ret",
            "main:1:8",
            "different values",
        ),
        (
            &two("line = 1, address = 1"),
            "2 STOP",
            " ret",
            "game.toml:4",
            "either",
        ),
        (
            "assembly = [{ source = '../a', line = 1 }]",
            "2 STOP",
            "",
            "game.toml:4",
            "inside",
        ),
        (
            "assembly = [{ source = 'c.asm', line = 1 }]",
            "2 STOP",
            "",
            "c.asm",
            "cannot read",
        ),
        (
            "labels = { 'a b' = 1 }",
            "2 STOP",
            "",
            "game.toml:4",
            "cannot be a label",
        ),
    ] {
        let error = game(settings, listing, &[source, source])
            .unwrap_err()
            .to_string();
        assert!(
            error.contains(place) && error.contains(cause),
            "{cause}:\n{error}"
        );
    }
}

#[track_caller]
fn assert_that_it_assembles_back(program: &Program) {
    let source = program.to_assembly();
    let place = source
        .lines()
        .nth(3)
        .expect(&source)
        .trim_start_matches(';');
    let settings = format!("assembly = [{{ source = 'a.asm', {place} }}]");
    let tape = program.tape().unwrap().bytes();
    let built =
        game(&settings, tape, &[&source]).unwrap_or_else(|error| panic!("{error}\n{source}"));
    assert_eq!(
        (built.tape().unwrap().bytes(), built.warnings()),
        (tape, None),
        "{source}"
    );
    // Over the old tape, no bytes at all would pass that. Alone they must start with the same ones.
    let alone = game(IN_LINE_1, "2 STOP", &[&source]).unwrap();
    let line = alone.tape().unwrap().lines().next().unwrap().text;
    let origin = source
        .lines()
        .find_map(|line| line.trim().strip_prefix("org ")?.parse().ok());
    assert!(
        line.len() > 2
            && memory(program.tape().unwrap(), origin.unwrap())
                .starts_with(&line[1..line.len() - 1])
    );
}

#[test]
fn the_recorded_cases_disassemble_to_source_that_gives_the_same_tape() {
    let programs = recorded_tapes()
        .into_iter()
        .map(|path| Program::open(path).unwrap());
    let with_code =
        Vec::from_iter(programs.filter(|program| program.to_assembly().contains("org")));
    assert!(with_code.len() > 50);
    with_code.iter().for_each(assert_that_it_assembles_back);
}

#[test]
fn so_do_random_bytes_in_two_remarks() {
    let mut random = fastrand::Rng::with_seed(81);
    for _ in 0..60 {
        let mut remark = || String::from_iter((0..60).map(|_| format!("\\{:02X}", random.u8(..))));
        let listing = format!(
            "1 REM {}\n2 REM {}\n3 RAND USR 16514+USR 16590",
            remark(),
            remark()
        );
        assert_that_it_assembles_back(&game("", listing, &[]).unwrap());
    }
}

#[test]
fn labels_name_the_functions_and_the_disassembly() {
    let settings = format!("{IN_LINE_1}\nlabels = {{ shoot = 16518 }}");
    let program = game(
        &settings,
        "2 RAND USR @aim",
        &["aim: call $+4\n ret\n inc bc\n ret"],
    )
    .unwrap();
    let (rust, source) = (Analysis::of(&program).to_rust(), program.to_assembly());
    assert!(
        rust.contains("fn aim(") && rust.contains("fn shoot("),
        "{rust}"
    );
    assert!(
        source.contains("\naim:\n") && source.contains("call shoot"),
        "{source}"
    );
}

#[test]
fn inspection_says_what_is_interpreted_and_what_is_missing() {
    let listing = "2 RAND USR @go\n3 RAND USR PEEK 0\n4 SAVE \"A\"";
    let program = game(
        IN_LINE_1,
        listing,
        &["go: rst $10\n call z,$0123\n ld hl,(16507)\n jp (hl)"],
    )
    .unwrap();
    let report = Analysis::of(&program).inspect();
    for wanted in [
        "3 of 4 lines native",
        "line 4 is interpreted: SAVE",
        "$4082  go",
        "line 3: the address for USR",
        "$4089: ",
        "2 used, 1 missing",
        "$0123  MISSING       from $4083",
    ] {
        assert!(report.contains(wanted), "no {wanted:?} in:\n{report}");
    }
}

#[test]
fn inspection_does_not_call_a_routine_missing_for_the_sake_of_data() {
    // The word after the call is threaded code, as in Forth, and reads as `call z,$1A47`. The POP
    // comes too late for discovery to see.
    let code = "go: call nest\n db $CC,$47,$1A\n ret\n\
        nest: ld hl,$5000\n ld (hl),d\n dec hl\n ld (hl),e\n ds 12\n pop hl\n ret";
    let program = game(IN_LINE_1, "2 RAND USR @go", &[code]).unwrap();
    let report = Analysis::of(&program).inspect();
    assert!(
        report.contains("0 missing") && !report.contains("MISSING"),
        "{report}"
    );
    assert!(report.contains("also read as jumps to $1A47"), "{report}");
}

#[test]
fn a_jump_table_is_disassembled_as_labels() {
    let path = recorded_tapes()
        .into_iter()
        .find(|path| path.ends_with("z80-jump-table.p"));
    let source = Program::open(path.unwrap()).unwrap().to_assembly();
    assert!(
        source.contains("dw code_40a1") && source.contains("\ncode_40a1:"),
        "{source}"
    );
}

#[test]
fn a_file_for_another_assembler_is_reported_before_the_names_that_it_fails_to_give() {
    let settings = "assembly = [{ source = 'a.asm', line = 1 }, { source = 'b.asm', line = 2 }]";
    let files = [" call print", " include \"print.asm\""];
    let message = game(settings, "10 RAND USR @print", &files)
        .unwrap_err()
        .to_string();
    assert_eq!(message.matches("error:").count(), 1, "{message}");
    assert!(message.contains("b.asm:1:2") && message.contains("`symbols` in game.toml"));
}
