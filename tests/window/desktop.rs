//! The window under a window manager, and with none.

use crate::tools::*;
use std::process::Stdio;

/// Black Hole under Openbox, which lasts as long as the process that is returned.
fn managed(arguments: &[&str]) -> (Window, Process) {
    let display = Display::start(&["us"]);
    let mut openbox = display.tool("openbox");
    let manager = Process::start(
        openbox
            .args(["--startup", "touch ready"])
            .current_dir(&display.folder)
            .stderr(Stdio::null()),
    );
    wait_for("Openbox", || display.folder.path().join("ready").exists());
    let mut game = game();
    game.args(arguments).env("WINIT_X11_SCALE_FACTOR", "1");
    (Window::open_unfocused(display, game, "Black Hole"), manager)
}

fn await_size(window: &Window, size: (usize, usize)) {
    wait_for(&format!("a size of {size:?}"), || {
        let shot = window.shot();
        (shot.width, shot.height) == size
    });
}

#[test]
#[ignore = "needs Openbox"]
fn full_screen_comes_and_goes_with_a_black_surround() {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    for surface in ["software", "pixels"] {
        let (window, _manager) = managed(&["--fullscreen", "--surface", surface]);
        window.await_picture(&start, 4, "the board in full screen");
        await_size(&window, SCREEN);
        assert_eq!(window.shot().level(9, 9), 0, "{surface}");
        window.xdotool(&["key", "F11"]);
        await_size(&window, (3 * WIDTH, 3 * HEIGHT));
        window.xdotool(&["key", "5", "Return", "F11"]);
        window.await_picture(&moved, 4, "the move in full screen");
    }
}

#[test]
#[ignore = "needs Openbox"]
fn the_window_has_an_icon_a_class_and_a_least_size_and_can_be_closed() {
    let (mut window, _manager) = managed(&[]);
    let properties = output(window.display.tool("xprop").args(["-id", &window.id]));
    let properties = String::from_utf8_lossy(&properties);
    for wanted in ["Icon (64 x 64)", r#""black-hole", "black-hole""#] {
        assert!(properties.contains(wanted), "{properties}");
    }
    window.resize(40, 30);
    await_size(&window, (WIDTH, HEIGHT));
    window.xdotool(&["key", "alt+F4"]);
    assert!(window.game.ends_well());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_waits_only_once_it_has_had_the_focus_and_lost_it() {
    let start = headless("").0;
    let mut game = game();
    game.env("WINIT_X11_SCALE_FACTOR", "1");
    let window = Window::open_unfocused(Display::start(&["us"]), game, "Black Hole");
    window.await_picture(&start, 3, "the board, with no focus");

    let mut search = window.display.tool("xdotool");
    let root = output(search.args(["search", "--maxdepth", "0", "--name", ""]));
    let root = String::from_utf8(root).unwrap();
    window.xdotool(&["mousemove", "1270", "1000"]);
    for (focused, is_paused) in [
        (&*window.id, false),
        (root.trim(), true),
        (&window.id, false),
    ] {
        window.xdotool(&["windowfocus", focused]);
        window.await_band(Band::Notice, is_paused);
    }
}
