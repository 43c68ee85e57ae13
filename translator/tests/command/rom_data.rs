//! `--rom-data`, on a ROM that is made here.

use crate::{Folder, assert_has, expect, recomp81};
use serde_json::Value;
use std::process::Output;

const MARK: &[u8] = b"these bytes are the ROM's own";
/// It prints the ROM's byte at 2600, and then what its routine at 2560 gives.
const NEEDY: &str = "10 PRINT PEEK 2600\n20 PRINT USR 2560\n";
const WITH_ROM: &str = "99\nA77\n[Report 0/20: the program finished]\n";

fn rom() -> Vec<u8> {
    let mut rom = recomp81_zx81::rom::stand_in().bytes.to_vec();
    let mut put =
        |address: usize, bytes: &[u8]| rom[address..][..bytes.len()].copy_from_slice(bytes);
    // ld bc,76; call 07BD; jp 0A30. Our own DECODE is at 07BD, and must not be what runs.
    put(2560, &[0x01, 76, 0, 0xCD, 0xBD, 0x07, 0xC3, 0x30, 0x0A]);
    // inc bc; ret
    put(0x07BD, &[0x03, 0xC9]);
    put(2600, &[99]);
    // ld hl,(DF_CC); ld (hl),38; inc hl; ld (DF_CC),hl; ret
    put(
        0x0A30,
        &[0x2A, 0x0E, 0x40, 0x36, 38, 0x23, 0x22, 0x0E, 0x40, 0xC9],
    );
    put(0x1000, MARK);
    // Every character is a black square.
    put(0x1E08, &[0xFF; 504]);
    rom
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("zx.rom", rom());
    folder.write("a.bas", NEEDY);
    folder
}

/// With `data` as the data folder.
fn run(folder: &Folder, line: &str) -> (Option<i32>, String, String) {
    let mut command = recomp81(folder.0.path());
    let command = command.env("RECOMP81_DATA", folder.path("data"));
    let Output {
        status,
        stdout,
        stderr,
    } = command.args(line.split(' ')).output().unwrap();
    let [screen, messages] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (status.code(), screen, messages)
}

fn has_mark(bytes: &[u8]) -> bool {
    let in_hex = hex::encode_upper(MARK).into_bytes();
    [MARK, &in_hex]
        .iter()
        .any(|mark| bytes.windows(mark.len()).any(|own| own == *mark))
}

#[test]
fn a_program_gets_its_bytes_and_the_routines_that_we_lack() {
    let folder = folder();
    let (status, _, messages) = run(&folder, "run a.bas --headless");
    assert_eq!(status, Some(1));
    assert_has(&messages, "no ROM routine\nGive --rom-data FILE");
    let played = run(&folder, "run a.bas --headless --rom-data zx.rom");
    assert_eq!(played, (Some(0), WITH_ROM.into(), String::new()));
}

#[test]
fn the_advice_fits_the_case() {
    let folder = folder();
    folder.write("data/double.rom", [rom(), rom()].concat());
    let messages = run(&folder, "run a.bas --headless --record a.replay").2;
    assert_has(
        &messages,
        &format!("leave one in {}", folder.path("data").display()),
    );
    assert_has(&messages, "double.rom as the ROM");
    let replay = "run a.bas --headless --replay a.replay --rom-data zx.rom";
    assert_has(&run(&folder, replay).2, "recorded with no ROM");
    folder.write("b.bas", "10 RAND USR 32769");
    assert_has(&run(&folder, "run b.bas --headless").2, "--ram 32k");
    assert_has(&folder.line(0, "inspect a.bas"), "unless it has --rom-data");
    let inspected = folder.line(0, "inspect a.bas --rom-data zx.rom");
    assert_has(&inspected, "run from the ROM's data");
}

#[test]
fn a_bad_one_in_game_toml_is_left_out_and_can_be_overruled() {
    let folder = folder();
    folder.write("a/a.bas", NEEDY);
    folder.write("a/x.rom", "?");
    folder.write(
        "a/game.toml",
        "version = 1\ntitle = 'a'\nrom-data = 'x.rom'",
    );
    assert_has(
        &run(&folder, "run a --headless").2,
        "`rom-data` is left out",
    );
    assert_eq!(
        run(&folder, "run a --headless --rom-data zx.rom").1,
        WITH_ROM
    );
}

#[test]
fn a_call_to_a_boards_rom_still_stops() {
    let folder = folder();
    folder.write("board.bas", NEEDY.replace("2560", "(2560+8192)"));
    let (status, _, messages) = run(&folder, "run board.bas --headless --rom-data zx.rom");
    assert_eq!(status, Some(1));
    assert_has(&messages, "where a board's ROM would be");
}

#[test]
fn a_screenshot_at_an_input_has_its_cursor() {
    let folder = folder();
    let picture = |program: &str| {
        folder.write("b.bas", program);
        run(
            &folder,
            "run b.bas --headless --max-seconds 1 --screenshot s.png",
        );
        folder.read("s.png")
    };
    for (input, shown) in [("A", "%L"), ("A$", "\\\"%L\\\"")] {
        let printed = format!("1 POKE 16418,0\n2 PRINT AT 23,0;\"{shown}\"\n3 GOTO 3");
        assert!(
            picture(&format!("1 INPUT {input}")) == picture(&printed),
            "{input}"
        );
    }
}

#[test]
fn with_none_the_unknown_bytes_are_fixed_noise() {
    let folder = Folder::new();
    let count = "10 LET N=0\n20 FOR I=1000 TO 1999\n30 LET N=N+(PEEK I>127)\n40 NEXT I\n";
    folder.write(
        "a.bas",
        format!("1 FAST\n{count}50 PRINT N;\" \";PEEK 0;\" \";PEEK 7000"),
    );
    let (_, screen, messages) = run(&folder, "run a.bas --headless");
    assert_eq!(screen.lines().next(), Some("499 139 196"));
    assert_has(&messages, "reads the ROM's byte at 1000");
}

#[test]
fn a_headless_run_leaves_a_wrong_picture_blank() {
    let folder = folder();
    // ld a,12; ld i,a; ret
    let lines = "1 REM \\3E\\0C\\ED\\47\\C9\n2 PRINT 1234\n3 RAND USR 16514\n4 GOTO 4";
    folder.write("a.bas", lines);
    folder.write("blank.bas", "1 GOTO 1");
    let shown = |arguments: &str| {
        let line = format!("run {arguments} --headless --max-seconds 1 --screenshot s.png");
        let (_, screen, messages) = run(&folder, &line);
        ((screen, folder.read("s.png")), messages)
    };
    let (blank, (wrong, messages)) = (shown("blank.bas").0, shown("a.bas"));
    assert!(wrong == blank, "{}", wrong.0);
    assert_has(&messages, "--rom-data");
    let (screen, picture) = shown("a.bas --rom-data zx.rom").0;
    assert!(screen.starts_with("1234\n") && picture != blank.1);
}

#[test]
fn one_in_the_data_folder_is_used_only_by_a_game_that_needs_it() {
    let folder = folder();
    let picture = |options: &str| {
        run(
            &folder,
            &format!("run hello.bas --headless --screenshot s.png{options}"),
        );
        folder.read("s.png")
    };
    let ours = picture("");
    folder.write("data/another.rom", [0; 8192]);
    folder.write("data/ZX81.ROM", rom());
    assert_eq!(run(&folder, "run a.bas --headless").1, WITH_ROM);
    assert!(picture("") == ours && picture(" --rom-data zx.rom") != ours);
}

#[test]
fn a_recording_asks_for_it_only_if_the_play_used_it() {
    let folder = folder();
    for name in ["a", "hello"] {
        run(
            &folder,
            &format!("run {name}.bas --headless --rom-data zx.rom --record {name}.replay"),
        );
    }
    assert_eq!(
        run(&folder, "run hello.bas --headless --replay hello.replay").0,
        Some(0)
    );
    let replay = "run a.bas --headless --replay a.replay";
    assert_has(
        &run(&folder, replay).2,
        "it needs --rom-data, with the ROM whose CRC-32 is",
    );

    folder.write("b.bas", "10 PRINT PEEK 2600");
    run(&folder, "run b.bas --headless --record b.replay");
    folder.write("data/zx.rom", rom());
    assert_eq!(run(&folder, replay).1, WITH_ROM);
    assert_eq!(
        run(&folder, "run b.bas --headless --replay b.replay").0,
        Some(0)
    );
}

#[test]
fn a_binary_holds_it_and_stays_native_and_no_source_does() {
    let folder = folder();
    folder.write("a/a.bas", NEEDY);
    folder.write("a/my copy.bin", rom());
    folder.write(
        "a/game.toml",
        "version = 1\ntitle = 'a'\nrom-data = 'my copy.bin'",
    );
    folder.write("b.bas", format!("{NEEDY}30 FOR I=1 TO 999\n40 NEXT I"));
    for arguments in [&["a"][..], &["b.bas", "--rom-data", "zx.rom"]] {
        let built = folder.build(arguments).output().unwrap();
        assert_has(
            &String::from_utf8_lossy(&built.stderr),
            "the game holds the ROM",
        );
    }
    assert_eq!(folder.play("a", &[]), WITH_ROM);
    assert!(has_mark(
        &folder.read(&format!("out/a{}", std::env::consts::EXE_SUFFIX))
    ));
    folder.play("b", &["--dump", "b.json"]);
    let dump: Value = serde_json::from_str(&folder.text("b.json")).unwrap();
    assert!(dump["interpreted_seconds"].as_f64() < dump["seconds"].as_f64().map(|all| all / 20.0));

    let rust = folder.line(0, "translate a");
    folder.line(0, "new a project");
    assert!(!has_mark(rust.as_bytes()) && rust == folder.text("project/src/game.rs"));
    assert!(!folder.path("project/games/a/my copy.bin").exists());
    assert_has(&folder.text("project/.gitignore"), "\nmy\\ copy.bin\n");
    assert_has(
        &run(&folder, "run project/games/a --headless").2,
        "`rom-data` is left out",
    );
}

#[test]
fn a_file_that_is_no_zx81s_rom_is_refused() {
    let folder = folder();
    for (bytes, cause) in [
        (vec![0; 8192], "does not have a ZX81's keywords"),
        (vec![0; 4096], "this file has 4096"),
        ([rom(), rom()].concat(), "this file has more"),
    ] {
        folder.write("bad.rom", bytes);
        for command in ["run a.bas --headless", "inspect a.bas", "census ."] {
            let message = folder.line(1, &format!("{command} --rom-data bad.rom"));
            assert_has(&message, "bad.rom");
            assert_has(&message, cause);
        }
    }
}

#[test]
fn a_census_counts_each_outcome() {
    let folder = folder();
    folder.write("peeks.bas", "10 PRINT PEEK 2600");
    folder.write("tapes/broken.p", "?");
    folder.write("tapes/readme.txt", "");
    folder.write("wrong.bas", "10 PRINT X");
    folder.write("loader.bas", "10 LOAD \"REST\"");
    for name in ["a", "hello", "peeks", "wrong", "loader"] {
        folder.line(0, &format!("pack {name}.bas -o tapes/{name}.p"));
    }
    let report = expect(
        0,
        recomp81(folder.0.path()).args(["census", "tapes", "--rom-data", "zx.rom"]),
    );
    assert_has(&report, "peeks.p: the program reads the ROM's byte at 2600");
    assert!(report.contains("\nbroken.p: ") && !report.contains("error:"));
    let totals = "
Skipped, as not named as tapes: 1

With no ROM, of 6:
     1  16%  play for a minute or to their end, with no warning
     1  16%  end with an error report, as they may on a ZX81 too
     1  16%  LOAD a part that is not in their file
     1  16%  play, but read noise where they want the ROM's bytes
     1  16%  stop
     1  16%  cannot be read

With --rom-data, of 6:
     3  50%  play for a minute or to their end, with no warning
";
    assert_has(&report, totals);
}
