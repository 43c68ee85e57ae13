//! What the commands share: their files, their messages and their exit status.

use crate::{Folder, HELLO, assert_has};
use std::env;

#[test]
fn a_packed_listing_lists_runs_and_translates_alike() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    assert_eq!(folder.recomp81(0, &["list", "hello.p"]), HELLO);
    assert_has(
        &folder.recomp81(0, &["run", "hello.p", "--headless"]),
        "HELLO42",
    );
    let rust = folder.recomp81(0, &["translate", "hello.p"]);
    assert_has(&rust, HELLO);
    assert_eq!(rust, folder.recomp81(0, &["translate", "hello.bas"]));
}

#[test]
fn a_run_that_ends_in_any_report_succeeds() {
    let folder = Folder::new();
    folder.write("error.bas", "10 PRINT 1/0");
    folder.recomp81(0, &["run", "error.bas", "--headless", "--dump", "dump"]);
    assert_has(&String::from_utf8(folder.read("dump")).unwrap(), "6/10");
}

#[test]
fn bad_usage_has_status_2() {
    let folder = Folder::new();
    folder.recomp81(2, &["play"]);
    folder.recomp81(2, &["pack", "hello.bas"]);
    folder.recomp81(2, &["run", "hello.bas", "--ram", "3k"]);
}

#[test]
fn bad_input_has_status_1_and_a_message_with_the_cause_and_the_place() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    folder.write("cut.p", &folder.read("hello.p")[..125]);
    folder.write("letter.p", "Dear Sir, I enclose no tape.");
    folder.write("letter.txt", "Dear Sir, I enclose no listing.");
    folder.write("slip.bas", "10 CLS\n20 PRINT (1;\n");
    for (file, wanted) in [
        (
            "cut.p",
            "cut.p: the tape is truncated: it ends at byte 125, in line 10",
        ),
        ("letter.p", "letter.p: not a ZX81 tape: D_FILE, at byte 3"),
        ("letter.txt", "neither a ZX81 tape nor a listing"),
        ("slip.bas", "slip.bas:2:12"),
        ("absent.p", "absent.p: cannot read it"),
    ] {
        for command in [
            &["translate"][..],
            &["list"],
            &["run", "--headless"],
            &["pack", "-o", "out"],
            &["build", "--out-dir", "out"],
        ] {
            assert_has(&folder.recomp81(1, &[command, &[file]].concat()), wanted);
        }
    }
    assert!(!folder.0.path().join("out").exists());
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = Folder::new();
    let hello = &format!("hello{}", env::consts::EXE_SUFFIX);
    folder.write(hello, HELLO);
    folder.line(0, "pack hello.bas -o hello.p");
    let message = folder.line(1, "pack hello.p -o ./hello.p");
    assert_has(&message, "over an input");
    let message = folder.recomp81(
        1,
        &["run", "hello.bas", "--headless", "--dump", "hello.bas"],
    );
    assert_has(&message, "over an input");
    let message = folder.recomp81(1, &["build", hello, "--out-dir", "."]);
    assert_has(&message, "over an input");
    assert_eq!(folder.read("hello.bas"), HELLO.as_bytes());
    let message = folder.recomp81(1, &["build", hello, "hello.bas", "--out-dir", "out"]);
    assert_has(&message, &format!("both {hello} and hello.bas"));
    for other in ["--rom", "--printer"] {
        let run = [
            "run",
            "hello.bas",
            "--headless",
            other,
            "x",
            "--dump",
            "./x",
        ];
        let message = folder.recomp81(1, &run);
        for part in [other, "--dump", "both name it"] {
            assert_has(&message, part);
        }
    }
}

#[test]
fn the_listing_of_a_tape_over_16k_packs_again() {
    let folder = Folder::new();
    let lines = (1..300).map(|number| format!("{number} REM {}\n", "X".repeat(70)));
    folder.write(
        "big.bas",
        "#!ram=32k\n".to_owned() + &String::from_iter(lines),
    );
    folder.recomp81(0, &["pack", "big.bas", "-o", "big.p"]);
    folder.write("again.bas", folder.recomp81(0, &["list", "big.p"]));
    folder.recomp81(0, &["pack", "again.bas", "-o", "again.p"]);
    assert!(folder.read("again.p") == folder.read("big.p"));
}
