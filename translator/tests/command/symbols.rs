//! `--symbols`, and a game's own symbol files.

use crate::{Folder, assert_has, recomp81};

/// Calls a routine at $4086.
const LISTING: &str = "1 REM \\CD\\86\\40\\C9\\3C\\C9\n2 RAND USR 16514\n";
const SYMBOLS: &str = "start\t\tEQU 04082H\nscore\t\tEQU 04086H\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("a/a.bas", LISTING);
    folder.write("a/a.sym", SYMBOLS);
    folder.write("a/game.toml", "version = 1\ntitle = 'a'\nsymbols = 'a.sym'");
    folder
}

#[test]
fn symbols_come_from_a_file_a_folder_or_game_toml() {
    let folder = folder();
    folder.write("first.sym", "start: EQU 0x00004082");
    for input in [
        "a",
        "a/a.bas --symbols a",
        "a/a.bas --symbols a/a.sym",
        "a/a.bas --symbols first.sym --symbols a/a.sym",
    ] {
        assert_has(&folder.line(0, &format!("translate {input}")), "fn score(");
        assert_has(&folder.line(0, &format!("inspect {input}")), "$4086  score");
        assert_has(
            &folder.line(0, &format!("inspect --disassemble {input}")),
            "call score",
        );
    }
}

#[test]
fn symbols_that_fit_no_program_are_refused_or_warned_of() {
    let folder = folder();
    folder.write("old.sym", "start equ 4083h");
    let build = "build hello.bas a/a.bas --out-dir out --symbols";
    assert_has(
        &folder.line(1, &format!("{build} old.sym")),
        "name a symbol file after its program",
    );
    assert_has(
        &folder.line(1, &format!("{build} .")),
        "it has no NAME.sld or .map",
    );
    let mut inspect = recomp81(folder.0.path());
    let output = inspect
        .args(["inspect", "a/a.bas", "--symbols", "old.sym"])
        .output()
        .unwrap();
    assert!(output.status.success());
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "warning: old.sym: ",
    );
}

#[test]
fn no_output_replaces_them() {
    let folder = folder();
    folder.write("out/a", SYMBOLS);
    for line in [
        "pack a -o a/a.sym",
        "run a --headless --printer a/a.sym",
        #[cfg(unix)]
        "build a/a.bas --symbols out/a --out-dir out",
    ] {
        assert_has(&folder.line(1, line), "will not write over an input");
    }
    assert_has(
        &folder.line(1, "run a --headless --record-hints a/a.sym"),
        "is not hints",
    );
    assert_eq!([folder.text("a/a.sym"), folder.text("out/a")], [SYMBOLS; 2]);
}

#[test]
fn a_new_project_has_them() {
    let folder = folder();
    folder.line(0, "new a project");
    assert_eq!(folder.text("project/games/a/a.sym"), SYMBOLS);
    assert_has(&folder.text("project/src/game.rs"), "fn score(");
}

#[test]
fn a_symbol_does_not_replace_a_line_label_of_the_same_name() {
    let folder = folder();
    folder.write("b.bas", "10 GOTO @start\n20 STOP\n@start:\n30 CLS\n");
    let rust = folder.line(0, "translate b.bas --symbols a/a.sym");
    assert_has(&rust, "zx.line(10).goto_in(30, start)");
}
