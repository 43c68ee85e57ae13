//! `refresh`, `add` and `new`, which keep games and their generated Rust.

use crate::{Folder, HELLO, assert_has, expect, recomp81};
use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn generated_is_fresh() {
    expect(0, recomp81(Path::new(".")).args(["refresh", "--check"]));
}

#[test]
fn a_stale_game_names_the_command_that_refreshes_it() {
    let folder = Folder::new();
    folder.write("generated/build.rs", "");
    folder.write(
        "games/a/game.toml",
        "version = 1\ntitle = 'A'\nsource = 'a.bas'",
    );
    for listing in [HELLO, "10 CLS"] {
        folder.write("games/a/a.bas", listing);
        let message = folder.recomp81(1, &["refresh", "--check"]);
        assert_has(
            &message,
            "game.rs: it is stale; run `cargo run -p recomp81 -- refresh`",
        );
        folder.recomp81(0, &["refresh"]);
        let rust = folder.recomp81(0, &["translate", "games/a"]);
        assert_eq!(folder.read("generated/a/src/game.rs"), rust.as_bytes());
    }
}

#[test]
fn add_makes_a_game_and_its_package_but_never_replaces_one() {
    let folder = Folder::new();
    folder.write("games/.keep", "");
    folder.write("generated/.keep", "");
    folder.write("3D Maze.BAS", HELLO);
    folder.recomp81(0, &["add", "3D Maze.BAS"]);
    folder.recomp81(0, &["refresh", "--check"]);
    let rust = String::from_utf8(folder.read("generated/game-3d-maze/src/game.rs")).unwrap();
    assert_has(&rust, "\"3D Maze\"");
    folder.write("3D Maze.BAS", "10 CLS\n");
    assert_has(
        &folder.recomp81(1, &["add", "3D Maze.BAS"]),
        "already a game",
    );
    assert_eq!(
        folder.read("games/game-3d-maze/game-3d-maze.BAS"),
        HELLO.as_bytes()
    );
}

#[test]
fn new_keeps_a_renamed_folders_settings_and_wants_an_empty_folder() {
    let folder = Folder::new();
    folder.write("My Game/My Game.bas", HELLO);
    folder.write(
        "My Game/game.toml",
        "version = 1\ntitle = \"Mine\"\nram = \"1k\"\n",
    );
    folder.recomp81(0, &["new", "My Game", "mine"]);
    let rust = folder.recomp81(0, &["translate", "My Game"]);
    assert_eq!(
        folder.recomp81(0, &["translate", "mine/games/my-game"]),
        rust
    );
    assert_has(
        &folder.recomp81(1, &["new", "hello.bas", "mine"]),
        "not empty",
    );
    assert_eq!(folder.read("mine/src/game.rs"), rust.as_bytes());
}

#[test]
#[ignore = "compiles the translator and the runtime again"]
fn a_new_project_and_one_from_release_0_1_play_and_notice_stale_rust() {
    let folder = Folder::new();
    folder.recomp81(0, &["new", "hello.bas", "hello"]);
    let cargo = |subcommand| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([subcommand, "--no-default-features"]);
        cargo.env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("project"),
        );
        // Optimisation and debug information would take most of the time.
        cargo.env("RUSTFLAGS", "-Copt-level=0 -Cdebuginfo=0");
        cargo.current_dir(folder.0.path().join("hello"));
        cargo
    };
    let record = ["--", "--headless", "--record", "games/hello/plays/a.replay"];
    expect(0, cargo("run").args(record));
    expect(0, &mut cargo("test"));
    folder.write("hello/games/hello/hello.bas", "10 PRINT 7*8\n");
    let failed = String::from_utf8(cargo("test").output().unwrap().stdout).unwrap();
    for wanted in [
        "REFRESH=1 cargo test",
        "> │HELLO42",
        "│ │56",
        "ACCEPT=1 cargo test",
    ] {
        assert_has(&failed, wanted);
    }
    expect(101, cargo("test").env("REFRESH", "1"));
    expect(0, cargo("test").env("ACCEPT", "1"));
    expect(0, &mut cargo("test"));
    assert_has(&expect(0, cargo("run").args(["--", "--headless"])), "56");

    // The old project takes the new one's place, so that the crates in `vendor` are not compiled
    // again. Its game has every setting of that release, and prints what each has done.
    let project = folder.path("hello");
    for entry in fs::read_dir(&project).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name(), entry.path());
        if name != "vendor" && name != "Cargo.lock" {
            fs::remove_file(&path)
                .or_else(|_| fs::remove_dir_all(&path))
                .unwrap();
        }
    }
    copy_folder(Path::new("tests/command/project-0.1"), &project);
    let screen = expect(0, cargo("run").args(["--", "--headless"]));
    assert_has(&screen, "42 7 192 31");
    expect(0, cargo("test").env("REFRESH", "1"));
    expect(0, &mut cargo("test"));
}

/// The copies are dated now, so cargo sees that they have changed.
fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::write(to, fs::read(from).unwrap()).unwrap();
        }
    }
}

#[test]
fn add_and_refresh_leave_files_that_someone_wrote() {
    let folder = Folder::new();
    folder.write("games/.keep", "");
    for file in ["generated/hello/notes.txt", "generated/hello/src/main.rs"] {
        folder.write(file, "mine");
        assert_has(&folder.line(1, "add hello.bas"), "not generated code");
        assert_eq!(folder.text(file), "mine");
        assert!(!folder.path("games/hello").exists());
        fs::remove_file(folder.path(file)).unwrap();
    }
    folder.line(0, "add hello.bas");
    fs::remove_dir_all(folder.path("games/hello")).unwrap();
    folder.line(0, "add hello.bas");
    folder.write("generated/hello/src/main.rs", "mine");
    assert_has(&folder.line(1, "refresh"), "not generated code");
    assert_eq!(folder.text("generated/hello/src/main.rs"), "mine");
}

#[test]
fn new_works_where_it_was_once_killed() {
    let folder = Folder::new();
    folder.write("hello/.recomp81-a1B2c3/games/hello/hello.bas", HELLO);
    folder.line(0, "new hello.bas hello");
    assert!(folder.path("hello/Cargo.toml").exists());
    assert!(!folder.path("hello/.recomp81-a1B2c3").exists());
}
