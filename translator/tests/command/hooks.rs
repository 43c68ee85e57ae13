//! A game's own Rust.

use crate::{Folder, assert_has, expect, recomp81};

const GAME: &str = "version = 1\ntitle = \"Modded\"\nhooks = \"rust/hooks.rs\"\n";
const LISTING: &str =
    "10 LET SCORE=1\n20 GOSUB 100\n30 PRINT SCORE\n40 STOP\n100 REM SCORE\n110 RETURN\n";
const HOOKS: &str = "mod bonus;
use super::prelude::*;
pub fn install(hooks: &mut Hooks) {
    hooks.after(SCORE_, |game| game.set(SCORE, bonus::amount::POINTS));
}
";

fn modded() -> Folder {
    let folder = Folder::new();
    folder.write("modded/game.toml", GAME);
    folder.write("modded/modded.bas", LISTING);
    folder.write("modded/rust/hooks.rs", HOOKS);
    folder.write("modded/rust/bonus.rs", "pub mod amount;");
    folder.write(
        "modded/rust/bonus/amount/mod.rs",
        "pub const POINTS: u8 = 99;",
    );
    folder.write("modded/rust/unused.rs", "");
    folder
}

/// One test, as builds of one name take turns with their sources.
#[test]
fn hooks_are_compiled_in_and_their_errors_name_their_file() {
    let folder = modded();
    expect(0, &mut folder.build(&["modded"]));
    assert_eq!(folder.play("modded", &[]).lines().next(), Some("99"));

    folder.write(
        "modded/modded.bas",
        LISTING.replace("REM SCORE", "REM BONUS"),
    );
    let errors = expect(1, &mut folder.build(&["modded"]));
    assert_has(&errors, "cannot find value `SCORE_`");
    assert_has(&errors.replace('\\', "/"), "modded/rust/hooks.rs:4:17");

    folder.write("modded/modded.bas", LISTING);
    let too_early = "hooks.before(LINE_10, |game| game.get(SCORE).map(drop));\n    hooks.after";
    folder.write(
        "modded/rust/hooks.rs",
        HOOKS.replace("hooks.after", too_early),
    );
    expect(0, &mut folder.build(&["modded"]));
    let mut game = std::process::Command::new(folder.path("out/modded"));
    let failure = expect(1, game.arg("--headless"));
    assert_eq!(
        failure,
        "error: a hook failed at hooks.rs:4: the program has yet to make SCORE, or has cleared it\n"
    );
}

#[test]
fn a_listings_label_names_its_line() {
    let folder = Folder::new();
    folder.write("labelled/game.toml", GAME);
    folder.write(
        "labelled/labelled.bas",
        "PRINT 1\n@skipMe:\nPRINT 2\nPRINT 3\n",
    );
    let hooks = "use super::prelude::*; pub fn install(hooks: &mut Hooks) { hooks.instead_of(SKIP_ME, |_| {}) }";
    folder.write("labelled/rust/hooks.rs", hooks);
    expect(0, &mut folder.build(&["labelled"]));
    assert!(folder.play("labelled", &[]).starts_with("1\n3\n"));
    assert_has(
        &folder.play("labelled", &["--trace-from", "SKIP_ME"]),
        "PRINT 3",
    );
}

#[test]
fn run_says_that_it_plays_without_the_hooks() {
    let folder = modded();
    let mut run = recomp81(folder.0.path());
    let output = run.args(["run", "modded", "--headless"]).output().unwrap();
    assert!(output.stdout.starts_with(b"1\n"));
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "playing without the hooks in modded",
    );
    folder.write("a.replay", "recomp81-replay 1\nmachine zx81\n+1 end");
    let replay = "run modded --headless --replay a.replay";
    assert_has(&folder.line(1, replay), "for want of the game's hooks");
    assert_has(
        &folder.line(2, &format!("{replay} --accept")),
        "use the game's binary",
    );
}

#[test]
fn a_new_project_has_each_module_of_the_hooks_and_no_path_of_this_machine() {
    let folder = modded();
    folder.line(0, "new modded made");
    for (file, is_copied) in [
        ("hooks.rs", true),
        ("bonus/amount/mod.rs", true),
        ("unused.rs", false),
    ] {
        let copy = folder.path("made/games/modded/rust").join(file);
        assert_eq!(copy.exists(), is_copied, "{file}");
    }
    let rust = folder.text("made/src/game.rs");
    assert_has(&rust, ".hooks(hooks::install)");
    assert!(!rust.contains("made"), "{rust}");
}

#[test]
fn hooks_that_are_missing_or_outside_the_folder_are_refused() {
    let folder = modded();
    for (path, cause) in [
        ("absent.rs", "the game's `hooks` are missing"),
        ("../hello.bas", "the hooks must be inside the game's folder"),
    ] {
        folder.write("modded/game.toml", GAME.replace("rust/hooks.rs", path));
        let error = folder.line(1, "translate modded");
        assert_has(&error, cause);
        assert_has(&error, "game.toml:3:9");
    }
}
