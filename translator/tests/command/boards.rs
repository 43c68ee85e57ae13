//! Boards, as a user gets them: unasked, by option, in a binary and in a replay.

use crate::{Folder, assert_has, expect, recomp81};
use std::io::Cursor;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases");
const WHITE: [u8; 3] = [0xFF; 3];
const RED: [u8; 3] = [0xAA, 0, 0];
const GREEN: [u8; 3] = [0, 0xAA, 0];
const BLUE: [u8; 3] = [0, 0, 0xAA];
const SHOT: [&str; 4] = ["--max-seconds", "2", "--screenshot", "shot.png"];

/// The colours of the screenshot at these places, counted from outside the border.
fn colours<const N: usize>(folder: &Folder, places: [(usize, usize); N]) -> [[u8; 3]; N] {
    let mut decoder = png::Decoder::new(Cursor::new(folder.read("shot.png")));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut samples).unwrap();
    let channels = info.color_type.samples();
    places.map(|(x, y)| {
        let pixel = &samples[y * info.line_size + x * channels..];
        [0, 1, 2].map(|channel| pixel[channel % channels])
    })
}

fn run(folder: &Folder, case: &str, options: &[&str]) -> String {
    let case = format!("{CASES}/boards/{case}");
    folder.recomp81(0, &[&["run", &case, "--headless"], options].concat())
}

/// The last dot of the left border and the first beside it, on either side of the middle.
const EDGES: [(usize, usize); 5] = [(15, 111), (16, 111), (271, 112), (272, 112), (100, 208)];

#[test]
fn the_probes_get_their_boards_unasked_and_run_natively() {
    let folder = Folder::new();
    let cases = ["chroma-attributes", "above-32k"].map(|name| format!("{CASES}/boards/{name}"));
    expect(0, &mut folder.build(&[&cases[0], &cases[1]]));
    folder.play("chroma-attributes", &SHOT);
    assert_eq!(colours(&folder, EDGES), [BLUE, RED, GREEN, BLUE, BLUE]);
    let translated = folder.read("shot.png");
    run(&folder, "chroma-attributes", &SHOT);
    assert_eq!(folder.read("shot.png"), translated);

    assert!(run(&folder, "above-32k", &[]).starts_with("42\n"));
    assert!(
        folder
            .play("above-32k", &["--dump", "a.json"])
            .starts_with("42\n")
    );
    let dump: serde_json::Value = serde_json::from_slice(&folder.read("a.json")).unwrap();
    let seconds = |key: &str| dump[key].as_f64().unwrap();
    // Only the jump is interpreted, as it follows a change to translated code.
    assert!(seconds("interpreted_machine_code_seconds") < 0.1 * seconds("machine_code_seconds"));
    // The translation has that code, but the unmodified machine cannot run it.
    let unmodified = ["--board", "none", "--ram", "32k", "--max-seconds", "2"];
    let wanted = run(&folder, "above-32k", &unmodified);
    assert!(!wanted.starts_with("42\n"));
    assert_eq!(folder.play("above-32k", &unmodified), wanted);
}

#[test]
fn wrx_is_coloured_by_the_codes_that_it_fetches() {
    let folder = Folder::new();
    for file in ["wrx/wrx.asm", "wrx/game.toml"] {
        folder.write(
            file,
            std::fs::read(format!("{CASES}/display/{file}")).unwrap(),
        );
    }
    let mode = "mode: ld bc,$7FEF\n ld a,0\n out (c),a\n ret\n";
    folder.write("wrx/wrx.asm", folder.text("wrx/wrx.asm") + mode);
    // Each NOP is a space. The first is fetched two bytes into `dots`.
    for (mode, places) in [
        (0x21, "49152 TO 49159"),
        (0x31, "@dots+32770 TO @dots+32801"),
    ] {
        let colour = format!("20 FOR A={places}\n30 POKE A,66\n40 NEXT A\n50 POKE @mode+4,{mode}");
        let draw = "60 RAND USR @mode\n70 POKE @bitmap,128\n80 RAND USR @start\n90 GOTO 90";
        folder.write("wrx/wrx.bas", format!("{colour}\n{draw}\n"));
        folder.line(
            0,
            "run wrx --headless --max-seconds 3 --screenshot shot.png",
        );
        let places = [
            (15, 16),
            (16, 16),
            (17, 16),
            (271, 207),
            (272, 207),
            (16, 208),
        ];
        assert_eq!(
            colours(&folder, places),
            [BLUE, RED, GREEN, GREEN, BLUE, BLUE]
        );
    }
}

#[test]
fn an_option_decides_before_game_toml_and_that_before_the_tape() {
    let folder = Folder::new();
    run(
        &folder,
        "chroma-attributes",
        &[&SHOT[..], &["--board", "zonx"]].concat(),
    );
    assert_eq!(colours(&folder, [(0, 0)]), [WHITE]);

    folder.write("a/a.bas", "10 POKE 62000,7\n20 PRINT PEEK 29232;USR 8190\n");
    folder.write(
        "a/game.toml",
        "version = 1\ntitle = 'a'\nboards = ['Chroma 81', 'zxpand']",
    );
    assert_has(&folder.line(0, "run a --headless"), "0249");
    assert_has(
        &folder.line(0, "run a --headless --board zonx --board zxpand"),
        "7249",
    );
    assert_has(
        &folder.line(1, "run a --headless --board none"),
        "give --board zxpand",
    );
    assert_has(&folder.line(0, "translate a"), "Board::Zxpand");
    assert_has(
        &folder.line(2, "run a --board none --board zonx"),
        "`none` cannot go with",
    );
    assert_has(
        &folder.line(2, "run a --board speech"),
        "expected zonx, qs-sound, chroma",
    );
    folder.write(
        "a/game.toml",
        "version = 1\ntitle = 'a'\nboards = ['chrome']",
    );
    assert_has(&folder.line(1, "run a --headless"), "game.toml:3:");
}

#[test]
fn a_zxpand_loads_and_saves_bytes_in_the_tape_folder() {
    let folder = Folder::new();
    folder.write("tapes/pic.Bin", [1, 2, 3]);
    let listing = "10 LOAD \"PIC.BIN;8192\"\n20 SAVE \"OUT.DAT;8193,2\"\n30 LOAD \"OUT.DAT;30000\"\n\
                   40 PRINT PEEK 8192;PEEK 30000;PEEK 30001;PEEK 30002;USR 8190\n";
    folder.write("a.bas", listing);
    let play = "run a.bas --headless --tape-dir tapes --press joy-up@0:9 --record a.replay";
    for _ in 0..2 {
        assert_has(&folder.line(0, play), "1230121\n");
    }
    assert_eq!(folder.read("tapes/OUT.DAT"), [2, 3]);
    assert_has(&folder.text("a.replay"), "boards zxpand");
    assert_has(
        &folder.line(0, "run a.bas --headless --replay a.replay"),
        "1230121\n",
    );
    assert_has(&folder.line(0, "run a.bas --headless"), "Report D/10");
}

#[test]
fn a_zxpand_reaches_nothing_else_and_spoils_nothing() {
    let folder = Folder::new();
    folder.write("SECRET", [9]);
    folder.write("tapes/big", [0; 1000]);
    folder.write("tapes/notes.txt", "Remember the milk\n");
    let try_out = |statement: &str| {
        folder.write("a.bas", format!("10 {statement}\n"));
        let mut command = recomp81(folder.0.path());
        command.args("run a.bas --headless --tape-dir tapes".split(' '));
        let output = command.output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_has(&try_out("LOAD \"../SECRET;30000\""), "there is no file");
    assert_has(
        &try_out("LOAD \"BIG;65000\""),
        "it has 1000 bytes, and the RAM has room for 536",
    );
    assert_has(&try_out("SAVE \"../SECRET;30000,4\""), "Report 0/10");
    assert_has(
        &try_out("SAVE \"NOTES.TXT;30000,4\""),
        "what it holds is not a program's data",
    );
    assert_has(
        &try_out("LOAD \"BIG;48500\""),
        "has room for 652; --ram 48k",
    );
    // These bytes pass for text.
    for (score, length) in [(100, 1), (101, 1), (102, 2)] {
        try_out(&format!(
            "POKE 30000,{score}\n20 SAVE \"BEST.P;30000,{length}\""
        ));
        assert_eq!(folder.read("tapes/BEST.P")[0], score);
    }
    folder.write("tapes/zx81.rom", [7; 8192]);
    try_out("SAVE \"ZX81.ROM;0,8192\"");
    assert_eq!(folder.read("tapes/zx81.rom"), [7; 8192]);
    assert_eq!(folder.read("SECRET"), [9]);
    assert_eq!(folder.read("tapes/%2E%2E%2FSECRET"), [0; 4]);
    assert_eq!(folder.text("tapes/notes.txt"), "Remember the milk\n");
}

#[test]
fn a_loader_of_colours_gets_the_ram_for_the_characters_of_its_game() {
    let folder = Folder::new();
    // `ld a,$30`, `ld i,a` and `ret`.
    let game = "1 REM \\3E\\30\\ED\\47\\C9\n10 FOR A=12288 TO 12295\n20 POKE A,255\n30 NEXT A\n\
                40 RAND USR 16514\n50 CLS\n";
    folder.write("game.bas", format!("#!basic-start=10\n{game}"));
    folder.write("a/a.bas", "10 LOAD \"GAME.P\"\n");
    folder.write(
        "a/game.toml",
        "version = 1\ntitle = 'a'\nparts = ['game.p']",
    );
    folder.line(0, "pack game.bas -o a/game.p");
    folder.line(0, "run a --headless --screenshot shot.png");
    assert_eq!(colours(&folder, [(16, 16)]), [[0; 3]]);

    folder.write("a/a.bas", "10 LOAD \"GAME\"\n");
    let mut unknown = recomp81(folder.0.path());
    unknown.args("run a/a.bas --headless --tape-dir a --no-low-ram".split(' '));
    let messages = String::from_utf8(unknown.output().unwrap().stderr).unwrap();
    assert_has(&messages, "so the picture is wrong. Give --low-ram.");
}
