//! The games that the command carries.

use crate::{Folder, HELLO, assert_has, recomp81};
use std::path::Path;

#[test]
fn the_bare_command_leads_to_a_game() {
    let folder = Folder::new();
    let welcome = folder.recomp81(0, &[]);
    let first = welcome.split("  recomp81 ").nth(1).unwrap();
    let first = first.split("  ").next().unwrap();
    assert_has(
        &folder.line(0, &format!("{first} --headless")),
        "TYPE A STAR NUMBER",
    );
}

#[test]
fn each_name_stands_for_its_games_folder() {
    let (folder, games) = (
        Folder::new(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../games"),
    );
    let catalogue = folder.line(0, "games");
    assert_eq!(catalogue.lines().count(), games.read_dir().unwrap().count());
    for name in catalogue.lines().filter_map(|line| line.split(' ').next()) {
        let listing = |file| folder.recomp81(0, &["list", file]);
        assert_eq!(listing(name), listing(games.join(name).to_str().unwrap()));
    }
}

#[test]
fn a_title_will_do_and_a_file_comes_first() {
    let folder = Folder::new();
    assert_has(
        &folder.recomp81(0, &["list", "Black Hole"]),
        "TYPE A STAR NUMBER",
    );
    assert_has(&folder.line(1, "run brakeout"), "did you mean `breakout`?");
    assert!(!folder.line(1, "run breakout.p").contains("recomp81 games"));
    folder.write("breakout", b"\x7FELF");
    folder.write("ufo/Cargo.toml", "");
    for name in ["breakout", "ufo"] {
        assert_has(&folder.recomp81(0, &["list", name]), "INKEY$");
    }
    folder.write("breakout", HELLO);
    assert_eq!(folder.line(0, "list breakout"), HELLO);
}

#[test]
fn a_game_with_hooks_says_how_to_get_them() {
    let folder = Folder::new();
    let run = ["run", "breakout", "--headless", "--max-seconds", "1"];
    let said = recomp81(folder.0.path()).args(run).output().unwrap().stderr;
    assert_has(
        &String::from_utf8_lossy(&said),
        "`recomp81 build breakout --out-dir .`",
    );
    folder.line(0, "new breakout mine");
    assert_has(
        &folder.text("mine/games/breakout/hooks.rs"),
        "pub fn install",
    );
}
