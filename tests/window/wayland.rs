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
        // The pointer would hide some of it.
        self.point_at(SCREEN.0 - 1, SCREEN.1 - 1);
        let mut corner = None;
        wait_for(what, || {
            corner = self.display.shot("root").find(picture, scale);
            corner.is_some()
        });
        corner.unwrap()
    }

    /// Drags the window by a point at this offset from its picture's corner, until that is at `to`.
    fn drag(&self, picture: &[u8], (right, down): (usize, isize), to: (usize, usize)) {
        let from = self.await_picture(picture, 3, "the window");
        let point_at = |(left, top): (usize, usize)| {
            self.point_at(left + right, top.saturating_add_signed(down));
        };
        point_at(from);
        self.display.xdotool(&["mousedown", "1", "sleep", "1"]);
        // A title bar asks for the drag only once the pointer moves.
        [(from.0 + 1, from.1), (from.0 + 2, from.1), to]
            .into_iter()
            .for_each(point_at);
        self.display.xdotool(&["mouseup", "1", "sleep", "1"]);
        // Weston 10 has given the keyboard to the title bar, so the game waits for a click.
        self.point_at(to.0 + 100, to.1 + 100);
        self.display.xdotool(&["click", "1"]);
        wait_for("the window moved", || {
            self.await_picture(picture, 3, "the window") == to
        });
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
        assert_eq!(wayland.display.shot("root").level(9, 9), 0, "{surface}");
        wayland.display.xdotool(&["key", "F11"]);
        wayland.await_picture(&moved, 3, "the window again");
    }
}

#[test]
#[ignore = "needs Weston"]
fn the_window_has_an_app_id_and_a_title_bar_that_moves_and_closes_it() {
    let start = headless("").0;
    let mut wayland = Wayland::open("software", 1);
    wayland.await_picture(&start, 3, "the board");
    let protocol = fs::read_to_string(wayland.display.folder.path().join("protocol")).unwrap();
    for request in [r#"set_app_id("black-hole")"#, r#"set_title("Black Hole")"#] {
        assert!(protocol.contains(request), "{request}");
    }

    // Weston opens it at random, perhaps with the title bar off the screen. Super drags any part.
    wayland.display.xdotool(&["keydown", "Super_L"]);
    wayland.drag(&start, (100, 100), (200, 100));
    wayland.display.xdotool(&["keyup", "Super_L"]);
    wayland.drag(&start, (100, -15), (100, 200));
    wayland.point_at(100 + 3 * WIDTH - 18, 200 - 18);
    wayland.display.xdotool(&["click", "1"]);
    assert!(wayland.game.ends_well());
}

#[test]
#[ignore = "needs Weston"]
fn a_dense_display_gets_a_window_that_fits() {
    Wayland::open("software", 2).await_picture(&headless("").0, 4, "the board");
}
