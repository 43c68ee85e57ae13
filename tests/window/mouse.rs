//! Clicks on the keys that the window draws.

use crate::tools::*;
use std::fs;

/// Clicks the pixel of the picture at `(x, y)`, in a window that has it at twice its size.
fn click(window: &Window, margin: usize, (x, y): (usize, usize), button: &str) {
    let [x, y] = [x, y].map(|pixel| (margin + 2 * pixel).to_string());
    window.xdotool(&["mousemove", "--window", &window.id, &x, &y, "click", button]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_move_is_made_on_the_helps_keyboard() {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    let window = Window::open("software");
    window.resize(2 * WIDTH + 100, 2 * HEIGHT + 100);
    window.await_picture(&start, 2, "the board");
    // 5, and then ENTER.
    for key in [(123, 21), (256, 75)] {
        click(&window, 50, key, "3");
        click(&window, 50, key, "1");
    }
    window.await_picture(&moved, 2, "the move");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_elfs_keypad_is_clicked() {
    let folder = tempfile::tempdir().unwrap();
    let (image, dump) = (folder.path().join("echo.bin"), folder.path().join("dump"));
    // Waits for IN, shows the keypad's byte, and lights Q.
    let program = [
        0xF8, 0x80, 0xA2, 0xE2, 0x3F, 0x04, 0x6C, 0x64, 0x7B, 0x30, 0x09,
    ];
    fs::write(&image, program).unwrap();
    let mut run = built("recomp81");
    run.arg("run")
        .arg(&image)
        .args(["--machine", "elf", "--dump"])
        .arg(&dump);
    let mut window = Window::open_on(run, "echo", &["us"], "1");
    window.resize(2 * 608 + 20, 2 * 288 + 20);
    let lamp = || window.shot().level(10 + 2 * 552, 10 + 2 * 92);
    let mut unlit = 0;
    wait_for("the lamp", || {
        unlit = lamp();
        unlit != 0
    });
    // C, 3, the gap between two keys, and IN.
    for key in [(500, 124), (584, 208), (514, 124), (540, 256)] {
        click(&window, 10, key, "1");
    }
    wait_for("the lamp lit", || lamp() > unlit);
    window.xdotool(&["key", "ctrl+q"]);
    assert!(window.game.ends_well());
    let dump: serde_json::Value = serde_json::from_slice(&fs::read(dump).unwrap()).unwrap();
    assert_eq!(dump["hex"], 0xC3);
}
