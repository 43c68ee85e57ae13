//! Recording hints, and translating with them.

use crate::{Folder, HELLO, assert_has, loader};

#[test]
fn recorded_hints_add_up_and_never_replace_another_file() {
    let folder = Folder::new();
    let record = |status, file| {
        folder.recomp81(
            status,
            &["run", "a.bas", "--headless", "--record-hints", file],
        )
    };
    for address in [0x7000, 0x7100] {
        folder.write("a.bas", loader(address));
        assert_has(&record(0, "a.toml"), "42");
    }
    let hints = String::from_utf8(folder.read("a.toml")).unwrap();
    assert_has(&hints, "0x7000 = \"01 2A 00 C9\"\n0x7100 = \"01 2A 00 C9\"");

    assert_has(
        &record(1, "hello.bas"),
        "hello.bas: what it holds is not hints: line 1",
    );
    assert_eq!(folder.read("hello.bas"), HELLO.as_bytes());
    assert_has(&record(1, "nowhere/a.toml"), "cannot write nowhere/a.toml");
}

#[test]
fn hints_reach_the_translation_from_a_file_a_folder_or_game_toml() {
    let folder = Folder::new();
    // The trial run does not guess the password.
    folder.write(
        "a/a.bas",
        loader(0x7000).replace("9 PRINT", "5 INPUT P\n9 IF P=1981 THEN PRINT"),
    );
    folder.write("a/game.toml", "version = 1\ntitle = 'a'\nhints = 'a.toml'");
    assert_has(&folder.recomp81(1, &["translate", "a"]), "a.toml");
    folder.write("a/a.toml", "version = 1");
    let plain = folder.recomp81(0, &["translate", "a"]);
    let run = ["run", "a", "--headless", "--input", "1981"];
    folder.recomp81(0, &[&run[..], &["--record-hints", "a/a.toml"]].concat());

    let hinted = folder.recomp81(0, &["translate", "a"]);
    assert!(hinted.contains("fn routine_7000") && !plain.contains("fn routine_7000"));
    for hints in ["a", "a/a.toml"] {
        let translation = folder.recomp81(0, &["translate", "a/a.bas", "--hints", hints]);
        assert_eq!(translation, hinted);
    }
}

#[test]
fn hints_that_are_damaged_or_fit_no_program_are_refused() {
    let folder = Folder::new();
    folder.write("b.bas", HELLO);
    folder.write("h/b.toml", "version = 1\nentries = [-1]");
    folder.write("h/c.toml", "version = 1");
    let build = ["build", "hello.bas", "b.bas", "--out-dir", "out", "--hints"];
    for (hints, message) in [
        ("h", "b.toml:2:12"),
        ("h/b.toml", "expected an address"),
        ("h/c.toml", "name a hints file after its program"),
        (".", "it has no NAME.toml"),
    ] {
        assert_has(
            &folder.recomp81(1, &[&build[..], &[hints]].concat()),
            message,
        );
    }
}

#[test]
fn recording_keeps_comments_however_the_file_was_saved() {
    let folder = Folder::new();
    folder.write("a.bas", loader(0x7000));
    let old = "# Cost £5\r\nversion = 1\r\npatched = [1] # mine\r\n";
    let utf_16 = "\u{FEFF}".encode_utf16().chain(old.encode_utf16());
    for file in [
        old.into(),
        format!("\u{FEFF}{old}\x1A").into_bytes(),
        Vec::from_iter(utf_16.flat_map(u16::to_le_bytes)),
        Vec::from_iter(old.chars().map(|latin_1| latin_1 as u8)),
    ] {
        folder.write("a.toml", file);
        folder.line(0, "run a.bas --headless --record-hints a.toml");
        let new = folder.text("a.toml");
        assert!(new.starts_with(old), "{new}");
        assert_has(&new, "0x7000 = \"01 2A 00 C9\"\r\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes seconds with no optimisation"]
fn a_megabyte_of_hints_is_translated_in_two_gigabytes() {
    // As many captures as there can be, in which every instruction is an entry.
    let entries = String::from_iter((0x5000..0x7400).map(|address| format!("{address},")));
    let capture = |layer| {
        let bytes = "3C ".repeat(0x2400);
        format!("[[capture]]\nentries = [0x5000]\nbytes.0x5000 = \"{bytes}{layer:02X}\"\n")
    };
    let captures = String::from_iter((1..=31).map(capture));
    let folder = Folder::new();
    folder.write("a.bas", loader(0x7800));
    folder.write(
        "a.toml",
        format!("version = 1\nentries = [{entries}]\n{captures}"),
    );

    let mut limited = std::process::Command::new("sh");
    let script = r#"ulimit -v 2097152 && exec "$0" translate a.bas --hints a.toml"#;
    limited
        .current_dir(&folder.0)
        .args(["-c", script, env!("CARGO_BIN_EXE_recomp81")]);
    let rust = crate::expect(0, &mut limited);
    assert_eq!(rust.matches("z.inc(A);").count(), 6 * 0x2400);
    let survey = folder.recomp81(0, &["inspect", "a.bas", "--hints", "a.toml"]);
    assert_has(&survey, "capture 7 comes after 50000 instructions");
}
