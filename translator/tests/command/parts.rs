//! Games in several parts.

use crate::{Folder, assert_has, expect};
use serde_json::Value;
use std::io::Write;
use std::{env, fs};

const TWO: &str = "10 PRINT \"PART TWO\"";

/// Packs a listing as a tape that starts itself.
fn tape(folder: &Folder, listing: &str) -> Vec<u8> {
    folder.write("packed/packed.bas", listing);
    folder.write("packed/game.toml", "version = 1\ntitle = 'P'");
    folder.line(0, "pack packed -o packed.p");
    folder.read("packed.p")
}

/// Writes game.p81, whose programs are named A, B and so on.
fn cassette(listings: &[&str]) -> Folder {
    let folder = Folder::new();
    let named = |(name, listing): (u8, &&str)| [vec![name], tape(&folder, listing)].concat();
    let programs = Vec::from_iter((0xA6..).zip(listings).map(named));
    folder.write("game.p81", programs.concat());
    folder
}

/// Lines from 1 that POKE `code` to `address`.
fn poked(address: u16, code: &[u8]) -> String {
    let pokes = (1..).zip(code);
    String::from_iter(
        pokes.map(|(line, byte)| format!("{line} POKE {},{byte}\n", address + line - 1)),
    )
}

#[test]
fn load_finds_a_part_from_basic_or_machine_code_with_either_firmware() {
    // ld sp,(ERR_SP); call SET-FAST
    let start = [0xED, 0x7B, 0x02, 0x40, 0xCD, 0xE7, 0x02];
    let after_set_fast = |code: &[u8]| poked(30000, &[&start, code].concat()) + "20 RAND USR 30000";
    // scf; jp LOAD+3
    let by_carry = after_set_fast(&[0x37, 0xC3, 0x43, 0x03]);
    // ld d,$FF; jp NEXT-PROG
    let by_d = after_set_fast(&[0x16, 0xFF, 0xC3, 0x47, 0x03]);
    for first in [
        "1 LOAD \"\"",
        "1 LOAD \"B\"",
        "1 LOAD CHR$ 39",
        &by_carry,
        &by_d,
    ] {
        let folder = cassette(&[first, TWO]);
        let roms = env::var("ZX81_ROM")
            .into_iter()
            .map(|rom| vec!["--rom".into(), rom]);
        for rom in roms.chain([vec![]]) {
            let mut args = vec!["run", "game.p81", "--headless", "--program", "1"];
            args.extend(rom.iter().map(String::as_str));
            assert_has(&folder.recomp81(0, &args), "PART TWO\n[Report 0/10");
        }
    }
}

#[test]
fn a_saved_game_goes_before_a_part_but_only_in_the_part_that_saved_it() {
    let keeper =
        "1 INPUT A\n2 IF NOT A THEN LOAD \"\"\n3 SAVE \"C\"\n4 PRINT A*7\n5 INPUT A\n6 GOTO 2";
    let folder = cassette(&["1 LOAD \"\"", keeper, "1 PRINT \"THIRD\""]);
    let run = |options: &str| folder.line(0, &format!("run game.p81 --headless {options}"));
    assert_has(&run("--tape-dir t --input 0"), "THIRD");
    run("--tape-dir t --input 6");
    assert_has(&run("--tape-dir t --input 0"), "42\n");
    assert_has(&run("--tape-dir t --input 0 --input 0"), "THIRD");
    folder.write(
        "game.p81",
        cassette(&["1 LOAD \"C\"", TWO, TWO]).read("game.p81"),
    );
    assert_has(&run("--tape-dir t"), "42\n");
}

#[test]
fn a_folder_has_the_parts_that_it_lists_or_else_the_tapes_that_load_can_reach() {
    let folder = Folder::new();
    let toml =
        |more: &str| folder.write("g/game.toml", format!("version = 1\ntitle = 'G'\n{more}"));
    let run = || folder.line(0, "run g --headless");
    toml("");
    folder.write("g/g.bas", "1 LOAD \"PART 2\"");
    let alone = folder.line(0, "translate g");
    folder.write("g/other.p", tape(&folder, "1 PRINT \"OTHER\""));
    folder.write("g/torn.p", [0; 5]);
    assert_eq!(folder.line(0, "translate g"), alone);
    folder.write("g/part-2.p", tape(&folder, TWO));
    assert_has(&run(), "PART TWO");
    folder.line(0, "pack g -o g.tzx");
    assert_has(&folder.line(0, "run g.tzx --headless"), "PART TWO");
    folder.line(0, "new g found");
    assert_has(&folder.line(0, "run found/games/g --headless"), "PART TWO");

    toml("parts = []");
    assert_has(&run(), "Report D");
    folder.write("g/g.bas", "1 LOAD \"\"");
    folder.write("g/more/last.bas", "#!basic-start=1\n1 PRINT \"LISTED\"");
    toml("parts = ['more/last.bas', 'part-2.p']");
    assert_has(&folder.line(0, "inspect g"), "3  \"part-2\"");
    assert_has(&run(), "LISTED");
    for (parts, cause) in [("none.p", "is missing"), ("../packed.p", "must be inside")] {
        toml(&format!("parts = '{parts}'"));
        assert_has(&folder.line(1, "list g"), cause);
    }
}

#[test]
fn saved_games_and_old_builds_in_a_folder_are_no_parts() {
    let folder = Folder::new();
    folder.write("g/game.toml", "version = 1\ntitle = 'G'\nsource = 'g.bas'");
    let play = |answers: &str| folder.line(0, &format!("run g --headless --tape-dir g {answers}"));
    let saver = "1 REM X\n2 INPUT A\n3 IF NOT A THEN LOAD \"POS\"\n4 POKE 16514,A\n5 SAVE \"POS\"\n6 PRINT PEEK 16514";
    folder.write("g/g.bas", saver);
    for answer in [5, 6] {
        play(&format!("--input {answer}"));
    }
    assert!(play("--input 0").starts_with("6\n"));

    folder.write("g/aaa.p", tape(&folder, "1 PRINT \"UNRELATED\""));
    folder.write(
        "g/g.bas",
        "1 SAVE \"A\"\n2 INPUT A\n3 IF A THEN LOAD \"\"\n4 PRINT \"BACK\"",
    );
    assert_has(&play("--input 1 --input 1 --input 0"), "BACK");

    folder.write("h/game.toml", "version = 1\ntitle = 'H'\nsource = 'h.bas'");
    for last in ["", "3 STOP", "3 CLS"] {
        folder.write("h/h.bas", format!("1 PRINT 1\n2 LOAD \"\"\n{last}"));
        folder.line(0, "pack h -o h/release.p");
    }
}

#[test]
fn pack_keeps_a_whole_tape_or_says_what_it_has_left_out() {
    let folder = cassette(&["1 PRINT 1", "1 PRINT 2"]);
    folder.line(0, "pack game.p81 -o all.tzx");
    assert_has(&folder.line(0, "list all.tzx --program B"), "PRINT 2");
    let pack = crate::recomp81(folder.0.path())
        .args(["pack", "game.p81", "-o", "one.p"])
        .output();
    assert_has(
        &String::from_utf8_lossy(&pack.unwrap().stderr),
        "has 1 of the 2 programs",
    );
}

#[test]
fn save_does_not_write_over_a_part() {
    let folder = cassette(&["1 SAVE \"B\"", TWO]);
    folder.write("t/B.p", tape(&folder, TWO));
    let failure = folder.line(1, "run game.p81 --headless --tape-dir t");
    assert_has(&failure, "will not write over");
}

#[test]
fn new_keeps_the_whole_tape_and_the_choice_of_program() {
    let folder = cassette(&["1 STOP", "1 LOAD \"\"", TWO]);
    folder.line(0, "new game.p81 --program b made");
    assert_has(
        &folder.line(0, "run made/games/game --headless"),
        "PART TWO",
    );
    assert_has(&folder.text("made/src/game.rs"), "mod part_3");
}

#[test]
fn a_replay_has_no_copy_of_a_part_so_it_tests_an_edit_to_one() {
    let folder = cassette(&["1 LOAD \"B\"", TWO]);
    folder.write("t/B.p", tape(&folder, TWO));
    folder.line(0, "run game.p81 --headless --tape-dir t --record a.replay");
    folder.line(0, "run game.p81 --headless --replay a.replay");
    let edited = cassette(&["1 LOAD \"B\"", "10 PRINT \"PART 222\""]);
    folder.write("game.p81", edited.read("game.p81"));
    assert_has(
        &folder.line(1, "run game.p81 --headless --replay a.replay"),
        "PART 222",
    );
}

#[test]
fn the_ram_that_a_later_part_needs_is_there_from_the_start() {
    let won = "1 INPUT A\n2 IF A<>777 THEN GOTO 1\n3 LOAD \"\"";
    let long = format!("#!ram=32k\n1 REM {}\n{TWO}", "X".repeat(17000));
    for second in [&format!("1 DIM A(5000)\n{TWO}"), &long] {
        let folder = cassette(&[won, second]);
        let line = "run game.p81 --headless --program 1 --input 777";
        assert_has(&folder.line(0, line), "PART TWO");
        assert_has(&folder.line(0, "inspect game.p81 --program 1"), "32k");
    }
}

#[test]
fn a_later_part_that_goes_astray_for_want_of_the_rom_gets_no_more_ram() {
    for (offset, gets_more) in [("0", true), ("PEEK 3072", false)] {
        let second = format!("1 FOR I=40000 TO 40020\n2 POKE I+{offset},1\n3 NEXT I");
        let report = cassette(&["1 LOAD \"\"", &second]).line(0, "inspect game.p81 --program 1");
        assert_eq!(report.contains("32k"), gets_more, "{report}");
    }
}

#[test]
fn of_a_long_tape_only_what_load_can_reach_is_translated_up_to_a_limit() {
    let folder = Folder::new();
    for (listing, translated) in [("1 STOP", 0), ("1 LOAD \"A\"", 1), ("1 LOAD \"\"", 32)] {
        let program = [vec![0xA6], tape(&folder, listing)].concat();
        let last = [vec![0xA7], tape(&folder, TWO)].concat();
        let repeats = if translated == 1 { 2 } else { 200 };
        folder.write(
            "long.p81",
            [program.repeat(repeats), last.repeat(100)].concat(),
        );
        let report = folder.line(0, "inspect long.p81 --program 1");
        assert_eq!(report.matches(", translated").count(), translated);
    }
}

#[test]
fn hints_are_recorded_for_the_part_that_they_are_about() {
    let code = poked(30000, &[1, 42, 0, 201]);
    let second = format!("{code}10 INPUT A\n11 IF A=777 THEN PRINT USR 30000");
    let folder = cassette(&["1 LOAD \"\"", &second]);
    folder.line(
        0,
        "run game.p81 --headless --input 777 --record-hints h.toml",
    );
    assert_has(&folder.text("h.toml"), "[[part.2.capture]]");
    let native = "Part 2. Machine code: 1 native routine";
    assert!(!folder.line(0, "inspect game.p81").contains(native));
    assert_has(&folder.line(0, "inspect game.p81 --hints h.toml"), native);
}

#[test]
fn one_binary_has_every_part_native_with_the_code_that_the_first_leaves_behind() {
    // ld bc,0; dec bc; ld a,b; or c; jr nz,-5; ret
    let count = [1, 0, 0, 0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xC9];
    let rem = String::from_iter(count.map(|byte| format!("\\{byte:02X}")));
    let first = poked(30000, &count) + "20 RAND USR 30000\n30 LOAD \"B\"";
    // No trial gives this answer, so only the first part's translation has the code at 30000.
    let second = format!(
        "1 REM {rem}\n2 INPUT A\n3 IF A<>777 THEN STOP\n4 FOR I=1 TO 3\n5 RAND USR 16514\n\
        6 RAND USR (A+29223)\n7 NEXT I\n8 LOAD \"\""
    );
    let third = "1 FOR I=1 TO 3000\n2 NEXT I\n3 PRINT \"PART THREE\"";
    let folder = cassette(&[&first, &second, third]);
    expect(0, &mut folder.build(&["game.p81"]));
    let options = "--input 777 --dump a.json";
    let interpreted = folder.line(0, &format!("run game.p81 --headless {options}"));
    let dump = || serde_json::from_str::<Value>(&folder.text("a.json")).unwrap();
    let expected = dump();
    fs::remove_file(folder.path("game.p81")).unwrap();
    let screen = folder.play("game", &Vec::from_iter(options.split(' ')));
    assert_has(&screen, "PART THREE");
    assert_eq!(screen, interpreted);
    assert_eq!(dump()["ram"], expected["ram"]);
    let seconds = |key| dump()[key].as_f64().unwrap();
    assert!(seconds("machine_code_seconds") > 10.0);
    assert_eq!(seconds("interpreted_machine_code_seconds"), 0.0);
    assert!(seconds("interpreted_seconds") < seconds("seconds") / 100.0);
}

#[test]
fn a_project_keeps_the_parts_of_a_file_that_it_cannot_copy() {
    let folder = Folder::new();
    let sources = [
        ("loader.bas", "1 LOAD \"TWO\""),
        ("two.bas", "1 PRINT \"two\""),
    ];
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, listing) in sources {
        let (mut entry, config) = zip.new_file(name).start().unwrap();
        let mut data = config.wrap(&mut entry);
        write!(data, "#!basic-start=1\n{listing}").unwrap();
        let (_, summary) = data.finish().unwrap();
        entry.finish(summary).unwrap();
    }
    folder.write("game.zip", zip.finish().unwrap());
    folder.line(0, "new game.zip project --dialect zmakebas");
    let part = |source| folder.line(0, &format!("list {source} --program 2"));
    assert_has(&part("project/games/game/game.tzx"), "%T%W%O");
    assert_has(
        &folder.line(0, "run project/games/game --headless"),
        "Report 0/1",
    );
}

#[test]
fn a_game_gets_the_ram_that_a_part_declares_unless_it_names_its_own() {
    let folder = Folder::new();
    folder.write("game/game.bas", "1 LOAD \"\"");
    folder.write(
        "game/two.bas",
        "#!ram=48k\n#!basic-start=1\n1 PRINT PEEK 16389",
    );
    for (setting, top) in [("", "255"), ("ram = '16k'", "128")] {
        let settings = format!("version = 1\ntitle = 'G'\nparts = ['two.bas']\n{setting}");
        folder.write("game/game.toml", settings);
        assert_has(&folder.line(0, "run game --headless"), top);
    }
    // It takes none away.
    folder.write(
        "game/game.toml",
        "version = 1\ntitle = 'G'\nparts = ['two.bas']",
    );
    folder.write("game/game.bas", "1 DIM A(9000)\n2 LOAD \"\"");
    folder.write(
        "game/two.bas",
        "#!ram=32k\n#!basic-start=1\n1 PRINT PEEK 16389",
    );
    assert_has(&folder.line(0, "run game --headless"), "255");
}
