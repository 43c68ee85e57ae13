//! Recording a run, replaying it, and translating with it.

use crate::{Folder, HELLO, assert_has, loader};
use serde_json::Value;

/// Adds each answer to a random number, after a key.
const SUM: &str = include_str!("replays/sum.bas");
/// Played in a terminal, with a rewind, a restart and two loaded states. It may never be made again.
const VERSION_1: &str = include_str!("replays/version-1.replay");
const ASKS: &str =
    "10 PRINT \"NAME?\"\n20 INPUT A$\n30 PRINT \"HELLO \";A$\n40 INPUT N\n50 PRINT 2*N\n";
const REPLAY: &str = "run a.bas --headless --replay a.replay";

/// A folder with a.bas, and the a.replay of a run with these options.
fn recorded(listing: &str, options: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.bas", listing);
    let line = format!("run a.bas --headless --record a.replay --dump a.json {options}");
    folder.line(0, line.trim_end());
    folder
}

fn assert_ends_as_recorded(folder: &Folder) {
    folder.line(0, &format!("{REPLAY} --dump b.json"));
    let [first, second] = ["a.json", "b.json"].map(|name| {
        let dump: Value = serde_json::from_str(&folder.text(name)).unwrap();
        ["ram", "low_ram", "seconds", "report"].map(|key| dump[key].clone())
    });
    assert!(first == second);
}

#[test]
fn a_file_of_version_1_replays_however_it_was_saved() {
    let folder = Folder::new();
    folder.write("a.bas", SUM);
    let crlf = format!("\u{FEFF}# £5\n\n{VERSION_1}\x1A").replace('\n', " \r\n");
    let utf_16 = Vec::from_iter(crlf.encode_utf16().flat_map(u16::to_le_bytes));
    let cr = VERSION_1.replace('\n', "\r");
    for file in [VERSION_1.into(), crlf.into(), utf_16, cr.into()] {
        folder.write("a.replay", file);
        let screen = folder.line(0, REPLAY);
        assert_eq!(screen, "429\n[Stopped where the recording ends]\n");
        folder.line(0, "translate a.bas --replay a.replay");
    }
}

#[test]
fn every_option_that_changes_a_run_travels_in_the_file() {
    let listing = "1 STOP\n10 RAND\n20 PAUSE 4E4\n30 POKE 9000,RND*200+PEEK 16507\n\
        40 LET A$=INKEY$\n50 INPUT B\n60 IF INKEY$<>\"Z\" THEN GOTO 60\n";
    let options = "--ram 2k --low-ram --hz 60 --start 10 --seed 7 --poke 16507=9 \
        --keys Q --input PI*2 --press Z@1.23456";
    let folder = recorded(listing, options);
    assert_has(&folder.text("a.json"), "\"0/60\"");
    assert_has(&folder.text("a.replay"), " type PI*2\n");
    assert_ends_as_recorded(&folder);

    folder.line(
        0,
        &format!("{REPLAY} --ram 2K --seed 7 --low-ram --poke 16507=9"),
    );
    for option in [
        "--ram 16k",
        "--no-low-ram",
        "--hz 50",
        "--start run",
        "--seed 1",
        "--poke 16507=1",
    ] {
        let message = folder.line(1, &format!("{REPLAY} {option}"));
        assert_has(&message, "a.replay:");
        assert_has(&message, "contradicts");
    }
    for option in ["--input 1", "--keys A", "--press A@1"] {
        assert_has(&folder.line(2, &format!("{REPLAY} {option}")), "--replay");
    }
}

#[test]
fn a_rom_is_known_by_its_checksum() {
    let folder = recorded(HELLO, "");
    folder.write("zx.rom", [0; 8192]);
    let with_rom = format!("{REPLAY} --rom zx.rom");
    assert_has(&folder.line(1, &with_rom), "recorded without --rom");
    folder.write(
        "a.replay",
        folder.text("a.replay").replace("ram 16k", "rom 1234abcd"),
    );
    for line in [REPLAY, &with_rom] {
        assert_has(
            &folder.line(1, line),
            "a.replay:4: it needs --rom, with the ROM whose CRC-32 is 1234abcd",
        );
    }
}

#[test]
fn a_replay_needs_no_tapes_and_writes_none_unless_it_is_asked_to() {
    let folder = Folder::new();
    folder.write("tapes/.keep", "");
    folder.write(
        "next.bas",
        "#AUTOSTART=10\n10 PRINT \"SECOND\"\n20 LOAD \"GONE\"\n",
    );
    folder.line(0, "pack next.bas -o tapes/NEXT.p");
    folder.write("a.bas", "10 SAVE \"FIRST\"\n20 LOAD \"NEXT\"\n");
    let record = "run a.bas --headless --tape-dir tapes --record a.replay --dump a.json";
    assert_has(&folder.line(0, record), "SECOND");
    std::fs::remove_dir_all(folder.path("tapes")).unwrap();
    assert_ends_as_recorded(&folder);
    folder.line(0, &format!("{REPLAY} --tape-dir new"));
    assert!(folder.path("new/FIRST.p").exists());
}

#[test]
fn a_change_is_shown_where_it_is_first_seen_and_can_be_accepted() {
    let folder = recorded(ASKS, "--input ADA --input 21");
    let before = folder
        .text("a.replay")
        .replace("+0 type \"21\"", "# Half.\n+0  type 21");
    folder.write("a.replay", &before);

    folder.write("a.bas", format!("5 REM NOTHING\n{ASKS}"));
    assert_has(&folder.line(0, REPLAY), "42");

    // It also comes to each INPUT later than it did.
    let slow = "25 FOR I=1 TO 99\n26 NEXT I\n30 PRINT \"HI \"";
    folder.write("a.bas", ASKS.replace("30 PRINT \"HELLO \"", slow));
    let message = folder.line(1, REPLAY);
    let row = format!("> │{:32}│ │{:32}│", "HELLO ADA", "HI ADA");
    for wanted in [
        "a.replay:14: the screen differs",
        &row,
        "another version",
        "--accept",
    ] {
        assert_has(&message, wanted);
    }
    assert!(!message.contains("42  "), "{message}");

    let cut_short = format!("{REPLAY} --accept --max-seconds 0.5");
    assert_has(&folder.line(1, &cut_short), "nothing is accepted");
    assert_eq!(folder.text("a.replay"), before);
    assert_has(&folder.line(0, &format!("{REPLAY} --accept")), "HI ADA\n42");
    folder.line(0, REPLAY);
    let after = folder.text("a.replay");
    let changed = before
        .lines()
        .zip(after.lines())
        .filter(|(old, new)| old != new);
    let changed = changed.filter(|(old, _)| !old.contains("check") && !old.contains("program"));
    assert_eq!(Vec::from_iter(changed), [("   1|HELLO ADA", "   1|HI ADA")]);
}

#[test]
fn other_ram_is_a_difference_in_the_same_program() {
    let folder = recorded("10 RAND\n20 LET A=RND\n", "");
    folder.write(
        "a.replay",
        folder.text("a.replay").replace("seed 1", "seed 2"),
    );
    assert_has(
        &folder.line(1, REPLAY),
        "the RAM, though not the screen, differs",
    );
}

#[test]
fn a_play_can_be_written_by_hand() {
    let folder = Folder::new();
    folder.write("a.bas", ASKS);
    let text = "recomp81-replay 1\nmachine zx81\n+0 type \"ada\"\n+0 type 2**3\n+0 prompt\n+0 check\n+0 end";
    folder.write("a.replay", text);
    folder.line(1, REPLAY);
    folder.line(0, &format!("{REPLAY} --accept"));
    assert_has(&folder.text("a.replay"), "zx81\nprogram ");
    assert_has(
        &folder.text("a.replay"),
        "   1|HELLO ADA\n   2|16\n  24|[Report 0/50]\n",
    );
    folder.line(0, REPLAY);
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    let folder = Folder::new();
    folder.write("a.bas", SUM);
    let marks = String::from_iter((3..1010).map(|mark| format!("+0 mark {mark}\n")));
    let rewinds = marks.replace("mark", "rewind");
    let many_marks = format!("{marks}{rewinds}+0 restart");
    for (old, new, line, cause) in [
        ("replay 1", "replay 2", 1, "needs a newer recomp81"),
        ("recomp81-replay 1", "10 PRINT", 1, "not a recording"),
        ("zx81", "elf", 2, "recorded on the machine \"elf\""),
        ("ram 1k", "ram 3k", 4, "expected 1k"),
        ("ram 1k", "ram 1k\nram 2k", 5, "given twice"),
        ("ram 1k", "colour 1", 4, "no setting"),
        ("ram 1k", "poke 70000,1", 4, "an address and a byte"),
        ("ram 1k", "poke 1,1", 4, "cannot poke"),
        ("ram 1k", "load other", 4, "no `data`"),
        ("+1.1688197 keys A", "keys A", 10, "starts with its time"),
        ("+1.1688197", "+1,2", 10, "not a number of seconds"),
        (
            "+1.1688197",
            "+99999999999999999999999",
            10,
            "at most 24 hours",
        ),
        ("+1.1688197", "+0.5", 10, "sooner than the `check`"),
        ("keys A", "keys fire", 10, "is no key"),
        ("keys A", "jump\x1b[2J", 10, r"\u{1b}"),
        ("keys A", "queued break", 10, "cannot be queued"),
        ("type \"7\"", "type \"7", 14, "closing quote"),
        ("type \"7\"", "type \"é\"", 14, "not a ZX81 character"),
        ("   0|357", "  99|357", 9, "under 32"),
        ("rewind 1", "rewind 2", 19, "no mark 2"),
        ("+0 restart", &many_marks, 1023, "at most 1000 marks"),
        ("restore 4", "restore 5", 35, "no `data`"),
        ("  789c", "  789d", 70, "damaged"),
        (" end\n", " prompt\n", 70, "expected an event"),
    ] {
        folder.write("a.replay", VERSION_1.replacen(old, new, 1));
        for command in [REPLAY, "translate a.bas --replay a.replay"] {
            let message = folder.line(1, command);
            assert_has(&message, &format!("a.replay:{line}:"));
            assert_has(&message, cause);
        }
    }
    folder.write(
        "a.replay",
        &VERSION_1[..VERSION_1.find("+0 restart").unwrap()],
    );
    assert_has(&folder.line(1, REPLAY), "cut short");
}

#[test]
fn a_recording_replaces_only_another_and_keeps_that() {
    let folder = recorded(HELLO, "");
    for seed in [1, 2, 3] {
        folder.line(
            0,
            &format!("run a.bas --headless --record a.replay --seed {seed}"),
        );
    }
    for (name, seed) in [("a.replay.1", 1), ("a.replay.2", 2), ("a.replay", 3)] {
        assert_has(&folder.text(name), &format!("seed {seed}\n"));
    }
    assert_has(
        &folder.line(1, "run a.bas --headless --record hello.bas"),
        "not a recorded play",
    );
    assert_has(
        &folder.line(1, &format!("{REPLAY} --record a.replay")),
        "both name it",
    );
    assert_has(
        &folder.line(1, "run a.replay --headless"),
        "a recorded play",
    );
}

#[test]
fn what_was_played_becomes_native_and_goes_into_a_project() {
    let folder = Folder::new();
    // The trial run does not guess the password.
    let listing = loader(0x7000).replace("9 PRINT", "5 INPUT P\n9 IF P=1981 THEN PRINT");
    folder.write("a/a.bas", listing);
    folder.write("a/game.toml", "version = 1\ntitle = 'a'");
    folder.write("a/plays/broken.replay", "recomp81-replay 1");
    assert!(!folder.line(0, "translate a").contains("fn routine_7000"));

    folder.line(0, "run a --headless --input 1981 --record a.replay");
    let played = folder.line(0, "translate a --replay a.replay");
    assert_has(&played, "fn routine_7000");
    assert_eq!(folder.line(0, "translate a --replay ."), played);

    folder.line(
        0,
        "run a --headless --replay a.replay --record a/plays/in.replay",
    );
    assert_eq!(folder.line(0, "translate a"), played);
    folder.line(0, "new a project");
    assert_eq!(folder.text("project/src/game.rs"), played);
    assert_eq!(
        folder.text("project/games/a/plays/in.replay"),
        folder.text("a.replay")
    );
}

#[test]
fn a_play_with_no_checkpoint_is_given_one_and_keeps_its_line_ends() {
    let folder = Folder::new();
    folder.write("a.bas", HELLO);
    folder.write(
        "a.replay",
        "recomp81-replay 1\r\nmachine zx81\r\n+1 end\r\n",
    );
    assert_has(&folder.line(1, REPLAY), "a.replay:3: the screen differs");
    folder.line(0, &format!("{REPLAY} --accept"));
    assert_has(
        &folder.text("a.replay"),
        "|HELLO42\r\n  24|[Report 0/10]\r\n+1 end\r\n",
    );
    folder.line(0, REPLAY);
}

#[test]
fn a_replay_takes_from_the_game_each_setting_that_no_option_gave() {
    let folder = Folder::new();
    folder.write("a/a.bas", "10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n");
    folder.write("a/game.toml", "version = 1\ntitle = 'a'");
    folder.line(0, "run a --headless --record plain.replay");
    folder.line(0, "run a --headless --record asked.replay --start 30");
    folder.write("a/game.toml", "version = 1\ntitle = 'a'\nstart = 20");
    assert_has(
        &folder.line(1, "run a --headless --replay plain.replay"),
        "the screen differs",
    );
    folder.line(
        0,
        "run a --headless --replay asked.replay --record again.replay",
    );
    folder.line(0, "run a --headless --replay again.replay");
}

#[test]
fn a_replay_that_is_no_true_test_fails_and_is_not_accepted() {
    let fails = |folder: &Folder, cause: &str| {
        let before = folder.text("a.replay");
        assert_has(&folder.line(1, REPLAY), cause);
        assert_has(
            &folder.line(1, &format!("{REPLAY} --accept")),
            "nothing is accepted",
        );
        assert_eq!(folder.text("a.replay"), before);
    };
    let folder = recorded(ASKS, "--input ADA --input 21");
    folder.write("a.bas", ASKS.replace("PRINT 2*N", "RAND USR 1234"));
    fails(&folder, "no ROM routine");
    folder.write("a.bas", ASKS);
    folder.write(
        "a.replay",
        folder.text("a.replay").replace("type \"21\"", "type 2+"),
    );
    fails(&folder, "the program refuses this");
    folder.write("a.bas", format!("{SUM}9999 REM\n"));
    folder.write("a.replay", VERSION_1);
    fails(
        &folder,
        "a.replay:35: this state holds the program as it was",
    );
}

#[test]
fn max_seconds_counts_a_replays_time_across_its_restarts() {
    let folder = Folder::new();
    folder.write("a.bas", "10 GOTO 10");
    folder.write(
        "a.replay",
        "recomp81-replay 1\nmachine zx81\n+2 restart\n+2 restart\n+2 end",
    );
    folder.line(0, &format!("{REPLAY} --max-seconds 2.5 --dump a.json"));
    assert_has(&folder.text("a.json"), "\"seconds\": 0.50");
}
