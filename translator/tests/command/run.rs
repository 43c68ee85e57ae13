//! The options of `run` that limit, trace, print and fit a ROM.

use crate::{Folder, assert_has, loader, recomp81};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn a_trace_and_a_watch_are_printed_before_the_screen() {
    let folder = Folder::new();
    folder.write("a.bas", loader(0x7000));
    let printed = folder.recomp81(
        0,
        &["run", "a.bas", "--headless", "--trace", "--watch", "0x7001"],
    );
    assert_has(
        &printed,
        "2 POKE 28673,42\n28673 ($7001): 0 -> 42 by line 2",
    );
    assert_has(&printed, "9 PRINT USR 28672\n    $7000  ld bc,$002A ");
    assert_has(&printed, "ROM STACK-BC\n42\n[Report 0/9");
}

#[test]
fn an_endless_trace_streams_and_ends_with_its_reader() {
    let folder = Folder::new();
    folder.write("a.bas", "1 GOTO 1");
    let mut command = recomp81(folder.0.path());
    command.args(["run", "a.bas", "--headless", "--trace"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "1 GOTO 1");
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_printer_writes_a_file() {
    let folder = Folder::new();
    folder.write(
        "a.bas",
        "1 LPRINT \"A\\::\";1\n2 PRINT \"B\"\n3 COPY\n4 LPRINT \"C\";",
    );
    folder.recomp81(0, &["run", "a.bas", "--headless", "--printer", "paper"]);
    let paper = String::from_utf8(folder.read("paper")).unwrap();
    assert_eq!(paper, format!("A█1\nB{}C\n", "\n".repeat(22)));
    folder.recomp81(1, &["run", "a.bas", "--headless", "--printer", "a.bas"]);
}

#[test]
fn a_file_that_is_no_rom_is_refused() {
    let folder = Folder::new();
    folder.write("short.rom", [0; 4096]);
    folder.write("empty.rom", [0; 8192]);
    for (rom, cause) in [
        ("short.rom", "has 8192 bytes, and this file has 4096"),
        ("empty.rom", "does not start and load a tape"),
        ("absent.rom", "os error"),
    ] {
        let messages = folder.recomp81(1, &["run", "hello.bas", "--headless", "--rom", rom]);
        assert_has(&messages, &format!("cannot use {rom} as the ROM"));
        assert_has(&messages, cause);
    }
}

#[test]
fn a_program_that_needs_the_rom_is_told_of_the_option() {
    let folder = Folder::new();
    folder.write("peek.bas", "1 PRINT PEEK 4000");
    folder.write("call.bas", "1 RAND USR 4001");
    for (file, news) in [
        ("peek.bas", "ROM's byte at 4000"),
        ("call.bas", "no ROM routine"),
    ] {
        let output = recomp81(folder.0.path())
            .args(["run", file, "--headless"])
            .output();
        let messages = String::from_utf8(output.unwrap().stderr).unwrap();
        assert_has(&messages, news);
        assert_has(&messages, "--rom");
    }
}

#[test]
fn a_usr_that_waits_for_a_key_ends_at_the_time_limit_or_at_the_key() {
    let wait = "1 REM \\CD\\BB\\02\\2C\\28\\FA\\01\\01\\00\\C9\n20 LET A$=\"K\"+CHR$ USR 16514\n";
    let folder = Folder::new();
    folder.write("a.bas", wait);
    assert_has(
        &folder.line(0, "run a.bas --headless --max-seconds 90"),
        "[Stopped by --max-seconds",
    );
    assert_has(
        &folder.line(0, "run a.bas --headless --press K@80"),
        "[Report 0/20",
    );
}

#[test]
fn every_row_that_is_printed_is_kept() {
    let folder = Folder::new();
    folder.write(
        "a.bas",
        "5 FAST\n10 FOR I=1 TO 5000\n20 COPY\n30 NEXT I\n40 LPRINT \"END\"\n",
    );
    folder.line(0, "run a.bas --headless --printer p.txt");
    let paper = folder.text("p.txt");
    assert_eq!(
        (paper.lines().count(), paper.lines().last()),
        (110_001, Some("END"))
    );
}
