//! What `inspect` says that a program needs.

use recomp81::{Analysis, Program};
use std::fs;

/// The section on hardware, for a game of these statements, which `|` parts.
fn needs_with(settings: &str, statements: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let lines = (1..).zip(statements.split('|'));
    let listing = String::from_iter(lines.map(|(number, text)| format!("{number} {text}\n")));
    let settings = format!("version = 1\ntitle = 'T'\nsource = 't.bas'\n{settings}");
    fs::write(folder.path().join("t.bas"), listing).unwrap();
    fs::write(folder.path().join("game.toml"), settings).unwrap();
    let report = Analysis::of(&Program::open(folder.path()).unwrap()).inspect();
    let section = report.split_once("seems to need:\n");
    section.map_or("", |(_, rows)| rows).trim().into()
}

/// Statements that run the machine code in `hex`.
fn code(hex: &str) -> String {
    let escapes = String::from_iter(hex.split(' ').map(|byte| format!("\\{byte}")));
    format!("REM {escapes}|RAND USR 16514")
}

#[track_caller]
fn assert_needs(statements: &str, wanted: &str) {
    let found = needs_with("", statements);
    assert!(
        found.starts_with(wanted) && found.lines().count() == 1,
        "{statements}: {found}"
    );
}

const FINDS_DISPLAY: &str = "PRINT \"AB\"|PRINT \"CD\"|LET D=PEEK 16396+256*PEEK 16397";

#[test]
fn ordinary_programs_need_nothing() {
    for statements in [
        "PRINT PEEK 7680|POKE 30000,1|POKE 62768,1",
        "POKE 16389,120|POKE 32766,1|POKE 32767,1",
        "GOSUB 1|DIM A(1)",
        "FOR A=1 TO 255|POKE 16417,A|NEXT A",
        "POKE 16389,120|FOR A=1 TO 20|POKE 32767,A|NEXT A",
        "LOAD \"PART;2\"",
        "RAND USR 40000",
        "STOP|PRINT USR 8192",
        &format!("{FINDS_DISPLAY}|POKE D+1+33*1,128"),
        &format!("{FINDS_DISPLAY}|POKE D+100,128"),
        &format!("{FINDS_DISPLAY}|POKE D+2,128"),
        &format!("{FINDS_DISPLAY}|PRINT D-16509"),
    ] {
        assert_eq!(needs_with("", statements), "", "{statements}");
    }
}

#[test]
fn ram_is_found_from_addresses_and_from_a_trial() {
    assert_needs(
        "POKE 12288+8*RND,1",
        "--low-ram, which it gets: line 1 writes to 12288",
    );
    assert_needs(
        "FOR I=9000 TO 9020|POKE I,1|NEXT I",
        "--low-ram, which it gets: in a trial",
    );
    assert_needs(
        &code("3E 30 ED 47 C9"),
        "--low-ram, perhaps: the code at $4084 takes",
    );
    assert_needs("PRINT PEEK 16177|STOP|POKE 10000,0", "--low-ram, perhaps");
    assert_needs("POKE 40000,1", "--ram 32k, which it gets");
    assert_needs("POKE 16389,255", "--ram 48k, which it gets");
    assert_needs("IF PEEK 16389<192 THEN STOP", "--ram 32k, perhaps");
    assert!(needs_with("", "DIM A(5000)|FOR I=9000 TO 9020|POKE I,1|NEXT I").contains("--low-ram"));
    assert_needs("DIM A(5000)", "--ram 32k, which it gets: with less");
    assert_needs("DIM A(9000)", "--ram 48k, which it gets: with less");
    assert_needs("DIM A(4000)|POKE 16389,250", "--ram 48k, which it gets");
}

#[test]
fn a_need_for_ram_may_show_only_once_another_is_met() {
    let found = needs_with("", "POKE 8192,77|IF PEEK 8192<>77 THEN STOP|DIM A(4000)");
    for wanted in ["--ram 32k, which it gets", "--low-ram, which it gets"] {
        assert!(found.contains(wanted), "{found}");
    }
}

#[test]
fn a_collapsed_display_is_chosen_only_if_a_trial_shows_it() {
    assert_needs(
        &format!(
            "{FINDS_DISPLAY}|FOR I=1 TO 12|IF PEEK (D+I)=40 OR PEEK (D+I)=41 THEN POKE D+I,128|NEXT I"
        ),
        "--ram 1k, whose collapsed display file it gets",
    );
    for poke in [
        "POKE D+4,128",
        "IF PEEK (D+4)=0 THEN POKE D+4,128",
        "POKE D+4,PEEK (D+4)+128|POKE D+5,PEEK (D+5)+128",
    ] {
        assert_needs(&format!("{FINDS_DISPLAY}|{poke}"), "--ram 1k, perhaps");
    }
    assert_needs(
        &format!("{FINDS_DISPLAY}|STOP|POKE D+4,128"),
        "--ram 1k, perhaps",
    );
}

#[test]
fn hardware_on_which_the_trial_goes_wrong_is_not_fitted() {
    // With 32K, the code would be where no code can run.
    let calls_below_ramtop = "LET A=256*PEEK 16389-900|POKE A,201|RAND USR A|STOP|POKE 40000,1";
    let divides_by_ramtop = "PRINT 1/(PEEK 16389-192)|STOP|POKE 40000,1";
    for statements in [calls_below_ramtop, divides_by_ramtop] {
        assert_needs(statements, "--ram 32k, perhaps");
    }
}

#[test]
fn settings_settle_a_need() {
    assert_eq!(needs_with("ram = '32k'", "POKE 33792,1"), "");
    assert_eq!(
        needs_with("ram = '16k'", "POKE 40000,201|RAND USR 40000"),
        ""
    );
    assert_eq!(
        needs_with("ram = '16k'\nlow-ram = false", "POKE 40000,1|POKE 9000,1"),
        ""
    );
}

#[test]
fn boards_that_are_surely_used_are_fitted() {
    let through_hl = "21 FF 7F 36 07 2B 36 3E 23 36 08 2B 36 0F C9";
    for (statements, name) in [
        (&*code("D3 DF D3 0F C9"), "zonx"),
        ("POKE 32767,7|POKE 32766,1", "qs-sound"),
        (&code(through_hl), "qs-sound"),
        (&code("01 EF 7F ED 79 C9"), "chroma"),
        // Behind a test that the trial run does not pass: BC in halves, and the OUT in a subroutine.
        (&code("C8 06 7F 0E EF ED 79 C9"), "chroma"),
        (&code("C8 0E 07 06 E0 ED 79 C9"), "zxpand"),
        (&code("C8 01 EF 7F CD 8A 40 C9 ED 79 C9"), "chroma"),
        // It asks whether the board is there, with a port that only a trial shows.
        (&code("01 EE 7F 03 ED 78 C9"), "chroma"),
        // It colours the cell at the start of the display file.
        (&code("01 EF 7F ED 79 2A 0C 40 CB FC 23 77 C9"), "chroma"),
        ("POKE 34096,255", "qs-characters"),
        (&code("01 07 E0 ED 79 C9"), "zxpand"),
        (&code("CD FE 1F C9"), "zxpand"),
        ("PRINT USR 8190", "zxpand"),
        ("STOP|LOAD A$+\";30000\"", "zxpand"),
        ("SAVE \"A;\"+STR$ 30000+\",1\"", "zxpand"),
        ("POKE 33792+RND,1", "qs-characters"),
        (&code("21 00 84 C9"), "qs-characters"),
    ] {
        assert_needs(statements, &format!("--board {name} ("));
        assert!(needs_with("", statements).contains("which it gets"));
        assert_eq!(needs_with("boards = []", statements), "");
    }
}

/// The options that a game of these statements gets, or is warned of.
fn options(statements: &str) -> String {
    let needs = needs_with("", statements);
    let options = needs.lines().map(|row| {
        let option = row.split([',', '(']).next().unwrap().trim();
        option.to_owned()
            + if row.contains("which it gets") {
                ""
            } else {
                "?"
            }
    });
    Vec::from_iter(options).join(" ")
}

#[test]
fn a_board_may_bring_ram_or_stand_in_for_it() {
    let colours = format!("{}|POKE 49152,1|POKE 40000,1", code("01 EF 7F ED 79 C9"));
    for (statements, wanted) in [
        ("POKE 40000,201|RAND USR 40000", "--ram 32k --board m1not"),
        (&code("3E C9 32 00 90 C3 00 90"), "--ram 32k --board m1not"),
        (
            "POKE 16389,192|LET A=256*PEEK 16389-900|POKE A,201|RAND USR A",
            "--ram 32k --board m1not",
        ),
        ("LOAD \"A;8192\"", "--low-ram --board zxpand"),
        (
            "LOAD \"A;32768\"|RAND USR 36000",
            "--ram 32k --board m1not --board zxpand",
        ),
        ("LOAD \"A;49152\"", "--ram 48k --board zxpand"),
        ("POKE 16389,192|POKE 33792,0", "--ram 32k"),
        ("POKE 34000,1|PRINT PEEK 34000", "--ram 32k"),
        ("DIM A(4500)|POKE 33792,0", "--ram 32k"),
        ("POKE 33792,201|RAND USR 33792", "--ram 32k --board m1not"),
        ("LOAD \"A;33792\"", "--ram 32k --board zxpand"),
        (&colours, "--ram 32k --board chroma"),
    ] {
        assert_eq!(options(statements), wanted, "{statements}");
    }
}

#[test]
fn boards_that_cannot_be_fitted_are_named() {
    for (statements, name) in [
        (&*code("D3 07 C9"), "Cheetah Sweet Talker speech board"),
        (&code("D3 03 C9"), "Parrot speech board"),
        (&code("D3 3F C9"), "Mageco speech board"),
        (
            &code("01 07 60 ED 79 C9"),
            "ZXpand's low-level file interface",
        ),
        (&code("CD F8 1F C9"), "ZXpand's low-level file interface"),
        ("LET S=49149|POKE S,1", "DCP speech pack"),
        (
            "FOR A=197 TO 200|POKE 16417,A|POKE 16417,0|NEXT A",
            "Maplin Talk-Back speech board",
        ),
        ("RAND USR 10240", "Quicksilva hi-res board"),
        (
            "RAND USR 8192",
            "Memotech hi-res board or another ROM at 8K",
        ),
        ("RAND USR 11904", "dk'tronics graphics ROM"),
        // CLS 2.
        (
            "POKE 8448,1\n#!bytes 00 02 09 00 FB 1E 7E 82 00 00 00 00 76",
            "G007 hi-res board",
        ),
    ] {
        assert_needs(statements, &format!("a {name}, NOT SUPPORTED: "));
    }
}

#[test]
fn ix_points_at_a_display_routine_only_if_the_code_there_looks_like_one() {
    let needs = |target| needs_with("", &code(&format!("C8 DD 21 88 40 C9 {target}")));
    // ld a,r; ld r,a after a jump; jp into the ROM's own
    for routine in ["ED 5F C9", "18 00 ED 4F C9", "C3 92 02"] {
        assert!(needs(routine).contains("own display routine"), "{routine}");
    }
    // Variables that run on into ld r,a; ld a,r later on; ld r,a after a return
    for data in ["00 00 ED 4F C9", "23 ED 5F C9", "C9 ED 4F"] {
        assert_eq!(needs(data), "", "{data}");
    }
}

#[test]
fn a_display_routine_is_named() {
    let unused = |page| code(&format!("C8 DD 21 8C 40 3E {page} ED 47 C9 ED 4F C9"));
    assert_needs(
        &unused("1E"),
        "no option for its own display routine: the code at $4083",
    );
    assert_needs(
        &unused("0C"),
        "--rom-data, for a picture made of the ROM's bytes",
    );
}
