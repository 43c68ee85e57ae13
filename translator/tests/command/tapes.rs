//! Tapes of several programs, and SAVE and LOAD.

use crate::{Folder, HELLO, assert_has, expect, recomp81};
use std::fs;

#[test]
fn a_program_is_chosen_from_a_tape_of_several() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    let (tape, [a, b]) = (folder.read("hello.p"), [[0xA6], [0xA7]]);
    folder.write("TWO.P81", [&a, &tape[..], &b, &tape].concat());
    assert_has(&folder.line(1, "list TWO.P81 --program 3"), "2  \"B\"");
    let output = recomp81(folder.0.path()).args(["list", "TWO.P81"]).output();
    let messages = String::from_utf8(output.unwrap().stderr).unwrap();
    assert_has(&messages, "number 1, \"A\", is taken to be the game");
    assert_eq!(
        folder.recomp81(0, &["list", "TWO.P81", "--program", "b"]),
        HELLO
    );
    folder.write("long", [&b"RIFF....WAVE"[..], &vec![0; 2 << 20]].concat());
    assert_has(
        &folder.recomp81(1, &["list", "long"]),
        "the WAV file cannot be read",
    );
}

#[test]
fn pack_writes_tzx_and_wav_and_replaces_only_its_own() {
    let folder = Folder::new();
    folder.write("other.bas", "1 CLS");
    for (name, theirs) in [("a.TZX", "ZXTape!\x1A\x01\x14"), ("a.wav", "RIFF....WAVE")] {
        folder.line(0, &format!("pack other.bas -o {name}"));
        folder.line(0, &format!("pack hello.bas -o {name}"));
        assert_eq!(
            folder.line(0, &format!("list {name} --program hello")),
            HELLO
        );
        let message = folder.line(1, &format!("pack {name} -o {name}"));
        assert_has(&message, "will not write over an input");

        folder.write(name, theirs);
        let message = folder.line(1, &format!("pack hello.bas -o {name}"));
        assert_has(&message, "that `pack` wrote");
        assert_eq!(folder.text(name), theirs);
    }
}

#[test]
fn pack_keeps_the_name_that_a_program_had_on_its_tape() {
    let folder = Folder::new();
    folder.write("g/game.toml", "version = 1\ntitle = 'G'\nsource = 'a.tzx'");
    folder.line(0, "pack hello.bas -o g/a.tzx");
    folder.line(0, "pack hello.bas -o bare.p");
    for (source, name) in [("g/a.tzx", "HELLO"), ("g", "HELLO"), ("bare.p", "BARE")] {
        folder.line(0, &format!("pack {source} -o b.tzx"));
        let names = folder.line(1, "list b.tzx --program 0");
        assert_has(&names, &format!("1  \"{name}\""));
    }
}

#[test]
fn only_a_recording_or_an_archive_may_be_long() {
    let folder = Folder::new();
    for (length, head, wanted) in [
        (2 << 20, "1 CLS", "too big for a program"),
        (2 << 30, "RIFF....WAVE", "too big for a recording"),
    ] {
        folder.write("long", head);
        let file = fs::File::options().write(true).open(folder.path("long"));
        file.unwrap().set_len(length).unwrap();
        assert_has(&folder.line(1, "list long"), wanted);
    }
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
    assert_has(&run(0, "t/%2E%2E%2FX.p"), "42\n");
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

#[test]
fn distinct_names_get_distinct_files_and_old_files_are_found() {
    let folder = Folder::new();
    let listing = "1 LET A=1\n2 SAVE \"A+\"\n3 PRINT A\n4 IF A=2 OR PEEK 32000 THEN STOP\n\
        5 LET A=2\n6 SAVE \"A-\"\n7 PRINT A";
    folder.write("save.bas", listing);
    folder.line(0, "run save.bas --headless --tape-dir d");
    assert_eq!(fs::read_dir(folder.path("d")).unwrap().count(), 2);
    folder.write("old/A-.p", folder.read("d/A%2B.p"));
    for (name, tapes, screen) in [
        ("A+", "d", "1\n[Report 9/4"),
        ("A-", "d", "2\n[Report 0/7"),
        ("A+", "old", "1\n[Report 9/4"),
    ] {
        folder.write("load.bas", format!("1 POKE 32000,1\n2 LOAD \"{name}\""));
        let run = format!("run load.bas --headless --tape-dir {tapes}");
        assert_has(&folder.line(0, &run), screen);
    }
}

#[test]
fn save_keeps_off_the_source_of_a_linked_game() {
    let folder = Folder::new();
    folder.write("g.bas", "10 SAVE \"G\"");
    let settings = "version = 1\ntitle = 'G'\nsource = 'G.p'\nstart = 'run'\n\
        [[assembly]]\nsource = 'a.asm'\nline = 1";
    folder.write("own/game.toml", settings);
    folder.write("own/a.asm", " ret");
    folder.line(0, "pack g.bas -o own/G.p");
    let source = folder.read("own/G.p");
    let message = folder.line(1, "run own --headless --tape-dir own");
    assert_has(&message, "G.p: will not write over an input");
    assert_eq!(folder.read("own/G.p"), source);
}

#[test]
fn save_replaces_only_a_writable_tape() {
    let folder = Folder::new();
    folder.write("save.bas", "1 SAVE \"X\"");
    let run = "run save.bas --headless --tape-dir t";
    folder.write("t/X.p", "program X; begin end.");
    assert_has(&folder.line(1, run), "not a ZX81 tape");
    assert_eq!(folder.text("t/X.p"), "program X; begin end.");

    fs::remove_file(folder.path("t/X.p")).unwrap();
    let message = folder.line(1, &format!("{run} --dump t/X.p"));
    assert_has(&message, "--dump and SAVE both name it");

    fs::remove_file(folder.path("t/X.p")).unwrap();
    folder.line(0, "pack hello.bas -o t/X.p");
    folder.line(0, run);
    let saved = folder.read("t/X.p");
    let mut permissions = folder.path("t/X.p").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("t/X.p"), permissions).unwrap();
    folder.write("save.bas", "2 SAVE \"X\"");
    assert_has(&folder.line(1, run), "it is read-only");
    assert_eq!(folder.read("t/X.p"), saved);
}

#[test]
fn load_says_which_file_it_took_if_the_name_is_not_its_own() {
    let folder = Folder::new();
    folder.write("t/keep", "");
    folder.line(0, "pack hello.bas -o t/A-B.p");
    for (name, is_loose) in [("A+B", true), ("A B", false)] {
        folder.write("a.bas", format!("1 LOAD \"{name}\""));
        let args = ["run", "a.bas", "--headless", "--tape-dir", "t"];
        let output = recomp81(folder.0.path()).args(args).output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert_eq!(messages.contains("A-B.p, as there is no file"), is_loose);
    }
}
