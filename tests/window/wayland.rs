//! The window on Wayland. Weston runs in a window of Xvfb, through which it gets keys and is seen.

use crate::tools::*;
use std::fs::{self, File};
use std::process::Stdio;

const SOCKET: &str = "wayland-test";

struct Wayland {
    game: Process,
    _weston: Process,
    display: Display,
}

impl Wayland {
    fn open(surface: &str, density: usize) -> Self {
        let display = Display::start(&["us"]);
        let mut weston = display.tool("weston");
        let config = display.folder.path().join("weston.ini");
        fs::write(&config, "[shell]\npanel-position=none\n").unwrap();
        // Weston 10 crashes with --use-pixman once a title bar is redrawn, so Mesa draws for it.
        weston.arg("--backend=x11-backend.so");
        weston.args([
            format!("--config={}", config.display()),
            format!("--socket={SOCKET}"),
            format!("--scale={density}"),
            format!("--width={}", SCREEN.0 / density),
            format!("--height={}", SCREEN.1 / density),
        ]);
        let weston = Process::start(weston.stderr(Stdio::null()));
        wait_for("Weston", || display.folder.path().join(SOCKET).exists());

        let mut game = display.confine(game());
        game.args(["--surface", surface]).env_remove("DISPLAY");
        game.env("WAYLAND_DISPLAY", SOCKET)
            .env("WAYLAND_DEBUG", "1");
        game.stderr(File::create(display.folder.path().join("protocol")).unwrap());
        Self {
            game: Process::start(&mut game),
            _weston: weston,
            display,
        }
    }

    /// Gives the picture's corner on the screen.
    fn await_picture(&self, picture: &[u8], scale: usize, what: &str) -> (usize, usize) {
        let mut corner = None;
        wait_for(what, || {
            // The pointer would hide some of it. Weston's follows X's by relative moves, and may have
            // missed the first, so a trip to both corners brings the two together.
            self.point_at(0, 0);
            self.point_at(SCREEN.0 - 1, SCREEN.1 - 1);
            corner = self.display.shot("root").find(picture, scale);
            corner.is_some()
        });
        corner.unwrap()
    }

    fn point_at(&self, x: usize, y: usize) {
        let [x, y] = [x, y].map(|pixel| pixel.to_string());
        self.display.xdotool(&["mousemove", &x, &y, "sleep", "0.3"]);
    }
}

#[test]
#[ignore = "needs Weston"]
fn a_game_is_played_in_a_window_and_in_full_screen() {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    for surface in ["software", "pixels"] {
        let wayland = Wayland::open(surface, 1);
        wayland.await_picture(&start, 3, "the board");
        wayland.display.xdotool(&["key", "5", "Return", "F11"]);
        let corner = wayland.await_picture(&moved, 4, "the move in full screen");
        assert_eq!(corner, (64, 64), "{surface}");
        assert_eq!(wayland.display.shot("root").level(99, 9), 0, "{surface}");
        wayland.display.xdotool(&["key", "F11"]);
        wayland.await_picture(&moved, 3, "the window again");
    }
}

#[test]
#[ignore = "needs Weston"]
fn the_window_has_an_app_id_and_a_title_bar_that_closes_it() {
    let start = headless("").0;
    let open = |_| {
        let wayland = Wayland::open("software", 1);
        let corner = wayland.await_picture(&start, 3, "the board");
        (wayland, corner)
    };
    // Weston places it at random, perhaps with the title bar off the screen.
    let placed = (0..10).map(open).find(|(_, (_, top))| *top > 20);
    let (mut wayland, (left, top)) = placed.expect("the title bar was never on the screen");
    let protocol = fs::read_to_string(wayland.display.folder.path().join("protocol")).unwrap();
    for request in [r#"set_app_id("black-hole")"#, r#"set_title("Black Hole")"#] {
        assert!(protocol.contains(request), "{request}");
    }

    wayland.point_at(left + 3 * WIDTH - 18, top - 18);
    wayland.display.xdotool(&["click", "1"]);
    assert!(wayland.game.ends_well());
}

#[test]
#[ignore = "needs Weston"]
fn a_dense_display_gets_a_window_that_fits() {
    Wayland::open("software", 2).await_picture(&headless("").0, 4, "the board");
}
