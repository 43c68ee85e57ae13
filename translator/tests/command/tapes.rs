//! Tapes of several programs, and SAVE and LOAD.

use crate::{Folder, HELLO, assert_has, expect, recomp81};
use std::fs;

#[test]
fn a_program_is_chosen_from_a_tape_of_several() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    let (tape, [a, b]) = (folder.read("hello.p"), [[0xA6], [0xA7]]);
    folder.write("TWO.P81", [&a, &tape[..], &b, &tape].concat());
    assert_has(&folder.recomp81(1, &["list", "TWO.P81"]), "2  \"B\"");
    assert_eq!(
        folder.recomp81(0, &["list", "TWO.P81", "--program", "b"]),
        HELLO
    );
    folder.write("long", [&b"RIFF....WAVE"[..], &vec![0; 2 << 20]].concat());
    assert_has(&folder.recomp81(1, &["list", "long"]), "a WAV recording");
}

#[test]
fn save_and_load_stay_in_the_tape_folder() {
    let folder = Folder::new();
    let run =
        |status, file| folder.recomp81(status, &["run", file, "--headless", "--tape-dir", "t"]);
    folder.write("save.bas", "1 LET A=42\n2 SAVE \"../X\"\n3 PRINT A");
    folder.write("load.bas", "1 LOAD \"../X\"");
    run(0, "save.bas");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 4);
    assert_has(&run(0, "t/---X.p"), "42\n");
    assert_has(&run(0, "load.bas"), "42\n");

    folder.write("again.bas", "1 SAVE \"OWN\"");
    folder.recomp81(0, &["pack", "again.bas", "-o", "t/OWN.p"]);
    assert_has(
        &run(1, "t/OWN.p"),
        "will not write over the game's own tape",
    );
}

#[test]
fn load_takes_the_next_tape_or_says_why_not() {
    let folder = Folder::new();
    folder.write("first.bas", "1 LOAD \"\"");
    folder.write(
        "big.bas",
        "1 DIM A(300)\n2 SAVE \"PART 2\"\n3 PRINT \"SECOND\"",
    );
    folder.write("t/torn.P", [0; 5]);
    folder.recomp81(0, &["pack", "first.bas", "-o", "t/a.p"]);
    folder.recomp81(0, &["run", "big.bas", "--headless", "--tape-dir", "t"]);
    assert_has(
        &folder.recomp81(0, &["run", "t/a.p", "--headless", "--tape-dir", "t"]),
        "SECOND",
    );
    for (name, cause) in [
        ("NONE", "there is no file NONE.p in t"),
        ("TORN", "torn.P: too short"),
        ("PART 2", "the RAM has room for 1011"),
    ] {
        folder.write("load.bas", format!("1 LOAD \"{name}\""));
        let args = [
            "run",
            "load.bas",
            "--headless",
            "--tape-dir",
            "t",
            "--ram",
            "1k",
        ];
        let output = recomp81(folder.0.path()).args(args).output().unwrap();
        assert_has(&String::from_utf8_lossy(&output.stdout), "Report D/1");
        assert_has(&String::from_utf8_lossy(&output.stderr), cause);
    }
}

#[test]
fn a_headless_run_keeps_its_tapes_in_memory() {
    let folder = Folder::new();
    let lines = "1 SAVE \"A\"\n2 PRINT PEEK 32000\n3 IF PEEK 32000 THEN STOP\n4 POKE 32000,7";
    folder.write("a.bas", format!("{lines}\n5 SAVE \"B\"\n6 LOAD \"A\""));
    let (data, mut command) = (folder.0.path().join("data"), recomp81(folder.0.path()));
    command.env("RECOMP81_DATA", &data);
    assert_has(
        &expect(0, command.args(["run", "a.bas", "--headless"])),
        "7\n[Report 9/3",
    );
    assert!(!data.exists());
}
