//! `build`, and the binaries that it makes.

use crate::{Folder, assert_has, expect, recomp81};
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

#[test]
fn build_makes_a_binary_for_each_file_whatever_its_name() {
    let folder = Folder::new();
    let names = ["3d maze", "fn", "build"];
    let files = names.map(|name| format!("{name}.bas"));
    for round in ["1", "2"] {
        for (name, file) in names.iter().zip(&files) {
            folder.write(file, format!("10 PRINT \"{name}\";{round}"));
        }
        expect(0, folder.build(&[]).args(&files));
        for name in names {
            let screen = folder.play(name, &[]);
            assert_has(&screen, &format!("{}{round}", name.to_uppercase()));
        }
    }
}

#[test]
fn a_binary_does_not_tell_where_its_builder_lives() {
    let folder = Folder::new();
    folder.write("private.bas", "10 STOP");
    expect(0, &mut folder.build(&["private.bas"]));
    let binary = std::fs::read(folder.path(&format!("out/private{EXE_SUFFIX}"))).unwrap();
    let text = String::from_utf8_lossy(&binary);
    assert!(text.contains("clap_builder-"), "it has paths to hide");
    for home in recomp81::cargo::homes() {
        assert!(!text.contains(home.join("").to_str().unwrap()), "{home:?}");
    }
}

#[test]
fn a_title_and_a_rem_stay_text_whatever_they_hold() {
    const TITLE: &str = r##"a "b" {c} {} */ /* \ "# \u{41}"##;
    let folder = Folder::new();
    folder.write(
        "odd/odd.bas",
        "1 REM */ \"); /* \"\n2 PRINT \"*/ /* //\"\n3 REM /*",
    );
    folder.write(
        "odd/game.toml",
        format!("version = 1\ntitle = '{TITLE}'\nabout = '{TITLE}'"),
    );
    expect(0, &mut folder.build(&["odd"]));
    assert_has(&folder.play("odd", &[]), "*/ /* //\n[Report 0/3");
    assert_has(&folder.play("odd", &["--help"]), TITLE);
}

#[test]
fn a_built_game_loads_what_an_earlier_run_saved() {
    let folder = Folder::new();
    folder.write(
        "keeper.bas",
        "1 INPUT A\n2 IF NOT A THEN LOAD \"KEPT\"\n3 SAVE \"KEPT\"\n4 PRINT A*7",
    );
    expect(0, &mut folder.build(&["keeper.bas"]));
    for input in ["6", "0"] {
        let screen = folder.play("keeper", &["--tape-dir", "t", "--input", input]);
        assert_has(&screen, "42\n[Report 0/4");
    }
    assert_has(&folder.recomp81(0, &["list", "t/KEPT.p"]), "4 PRINT A*7");
}

#[test]
fn a_change_to_code_in_a_string_is_noticed_wherever_the_display_file_is() {
    let folder = Folder::new();
    // The string is `ld bc,5` and `ret`. No trial gives the answer that changes it.
    let listing = "1 FAST\n2 LET A$=CHR$ 1+CHR$ 5+CHR$ 0+CHR$ 201\n\
        3 LET U=PEEK 16400+256*PEEK 16401+3\n4 LET B=USR U\n5 INPUT A\n6 IF A<>777 THEN STOP\n\
        7 LET U=PEEK 16400+256*PEEK 16401+3\n8 LET B=USR U\n9 LET D=PEEK 16397\n10 POKE 16397,117\n\
        11 LET A$(2)=CHR$ 7\n12 LET B=USR U\n13 POKE 16397,D\n14 PRINT B*111";
    folder.write("string.bas", listing);
    expect(0, &mut folder.build(&["string.bas"]));
    assert_has(
        &folder.play("string", &["--input", "777"]),
        "777\n[Report 0/14",
    );
}

#[test]
fn large_machine_code_runs_across_its_modules() {
    let folder = Folder::new();
    let count = " inc bc\n".repeat(1200);
    folder.write(
        "large/large.asm",
        format!("start: ld bc,0\n call last\n{count}last: inc bc\n ret"),
    );
    folder.write("large/large.bas", "2 PRINT USR @start");
    folder.write(
        "large/game.toml",
        "version = 1\ntitle = 'L'\n[[assembly]]\nsource = 'large.asm'\nline = 1",
    );
    assert_has(&folder.recomp81(0, &["translate", "large"]), "mod part_2");
    expect(0, &mut folder.build(&["large"]));
    assert_has(&folder.play("large", &[]), "1202\n");
}

#[test]
fn a_built_game_has_the_hardware_of_its_settings_and_of_its_needs() {
    let folder = Folder::new();
    let listing = "1 POKE 8192,3\n2 POKE 8193,201\n3 POKE 40000,7\n\
        4 PRINT USR 8192;\" \";PEEK 16424;\" \";PEEK 16389\n";
    folder.write("fitted/fitted.bas", listing);
    let settings = "version = 1\ntitle = 'T'\nram = '48k'\nlow-ram = true\nhz = 60";
    folder.write("fitted/game.toml", settings);
    folder.write("bare.bas", listing);
    let built = folder.build(&["fitted", "bare.bas"]).output().unwrap();
    let messages = String::from_utf8_lossy(&built.stderr);
    assert_has(&messages, "bare.bas: it will run with --low-ram");

    assert_has(&folder.play("fitted", &[]), "8193 31 255");
    let options = ["--low-ram", "--ram", "32k", "--dump", "end.json"];
    assert_has(&folder.play("bare", &options), "8193 55 192");
    let dump = String::from_utf8(folder.read("end.json")).unwrap();
    assert_has(&dump, "\"interpreted_machine_code_seconds\": 0.0,");

    let mut built = Command::new(folder.0.path().join("out").join("bare"));
    let mut interpreted = recomp81(folder.0.path());
    for command in [&mut built, interpreted.args(["run", "bare.bas"])] {
        let screen = expect(0, command.arg("--headless"));
        assert_has(&screen, "8193 55 192");
        let notes = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert_has(&notes, "using --low-ram: line 1 writes to 8192");
    }
}

#[test]
fn a_tape_that_is_too_big_for_16k_gets_more() {
    let folder = Folder::new();
    let listing = format!(
        "#!ram=32k\n1 REM {}\n2 PRINT PEEK 16389\n",
        "X".repeat(20_000)
    );
    folder.write("big.bas", listing);
    folder.recomp81(0, &["pack", "big.bas", "-o", "big.p"]);
    assert_has(&folder.recomp81(0, &["run", "big.p", "--headless"]), "192");
    let refusal = folder.recomp81(1, &["run", "big.p", "--headless", "--ram", "16k"]);
    assert_has(&refusal, "16k has only 16384");
}

#[test]
fn a_build_shows_its_progress() {
    let folder = Folder::new();
    // A program that is not in the cache already.
    folder.write("new.bas", format!("1 REM {}", fastrand::u64(..)));
    let mut build = folder.build(&["new.bas"]);
    let output = build.env("CARGO_TERM_QUIET", "false").output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stderr), "Compiling");
}

#[test]
fn with_no_toolchain_build_points_to_run_which_works() {
    let folder = Folder::new();
    let bare = |status, command: &mut Command| {
        expect(status, command.env_remove("CARGO").env("PATH", "nowhere"))
    };
    let message = bare(1, &mut folder.build(&["hello.bas"]));
    assert_has(&message, "Install Rust, or use `recomp81 run`");
    let message = expect(1, folder.build(&["hello.bas"]).env("RUSTC", "nowhere"));
    assert_has(&message, "You can still use `recomp81 run`");
    let run = ["run", "hello.bas", "--headless"];
    assert_has(&bare(0, recomp81(folder.0.path()).args(run)), "HELLO42");
}

#[test]
#[cfg(unix)]
fn a_binary_for_windows_is_named_so_whatever_builds_it() {
    use std::os::unix::fs::PermissionsExt;

    // This answers as cargo does when its settings name a target of Windows.
    const CARGO: &str = r#"#!/bin/sh
        name=$(sed -n 's/^name = "\(game-.*\)"/\1/p' Cargo.toml)
        cat .cargo/config.toml "games/$name/main.rs" >"$name.exe"
        printf '{"target": {"name": "%s"}, "executable": "%s"}\n' "$name" "$PWD/$name.exe""#;
    let folder = Folder::new();
    folder.write("cargo", CARGO);
    std::fs::set_permissions(folder.path("cargo"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.write("Com1.bas", crate::HELLO);
    let build = |status, line: &str| {
        let mut build = recomp81(folder.0.path());
        build
            .env("CARGO", folder.path("cargo"))
            .env("RECOMP81_CACHE", folder.path("cache"));
        expect(status, build.arg("build").args(line.split(' ')))
    };
    build(0, "hello.bas --out-dir out");
    assert_has(&folder.text("out/hello.exe"), "+crt-static");
    assert_has(&folder.text("out/hello.exe"), "windows_subsystem");
    build(0, "hello.bas --out-dir plain --no-window");
    assert!(!folder.text("plain/hello.exe").contains("windows_subsystem"));
    assert_has(
        &build(1, "Com1.bas --out-dir out"),
        "take Com1.exe for a device",
    );
    folder.line(0, "new Com1.bas project");
    assert_has(&folder.text("project/Cargo.toml"), "name = \"game-com1\"");
}

#[test]
#[cfg(feature = "web")]
fn a_page_that_would_replace_something_is_refused_before_the_build() {
    let folder = Folder::new();
    folder.write("Index.bas", crate::HELLO);
    folder.write("other/hello.bas", crate::HELLO);
    folder.write("site/index.html", "<p>Mine");
    for (files, cause) in [
        ("hello.bas Index.bas", "for the list of games"),
        ("hello.bas other/hello.bas", "the page of both"),
        ("hello.bas teaser", "a page that recomp81 wrote"),
    ] {
        assert_has(
            &folder.line(1, &format!("build --web --out-dir site {files}")),
            cause,
        );
    }
    assert_eq!(folder.text("site/index.html"), "<p>Mine");
}
