//! Types a winning game of Black Hole into a real window, and looks at what the window shows.
//! Also tries the player's keys, and the terminal.
//!
//! Needs Xvfb, xdotool, tmux, ImageMagick and a Vulkan driver:
//! `cargo build && cargo test --test window -- --ignored`

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

const SOLUTION: &str = "52817359285";
const WIDTH: usize = 288;
const HEIGHT: usize = 224;
/// The border and the program's 22 rows. A screenshot has no input line below them.
const COMPARED_HEIGHT: usize = 16 + 22 * 8;
const PATIENCE: Duration = Duration::from_secs(60);

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_on_pixels() {
    win_a_game("pixels");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_on_software() {
    win_a_game("software");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_players_keys_work_and_a_hidden_window_comes_back() {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    let window = Window::open("software");
    window.resize(2 * WIDTH, 2 * HEIGHT);
    window.await_picture(&start, 2, "the board");
    window.xdotool(&["key", "5", "Return"]);
    window.await_picture(&moved, 2, "the move");
    window.xdotool(&["key", "F6", "F5"]);
    window.await_picture(&start, 2, "the restart");
    window.xdotool(&["key", "F9", "F1", "Escape"]);
    window.xdotool(&["windowunmap", "--sync", &window.id]);
    window.xdotool(&["windowmap", "--sync", &window.id]);
    window.await_picture(&moved, 2, "the saved state");
}

#[test]
#[ignore = "needs the built game"]
fn with_no_display_and_no_terminal_the_error_names_headless() {
    let mut game = game();
    let ended = game
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("--headless"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dense_display_gets_a_whole_scale() {
    // Twice the usual 3 would not fit on the screen.
    for density in ["1.5", "2"] {
        Window::open_at("software", density).await_picture(&headless("").0, 4, "the board");
    }
}

#[test]
#[ignore = "needs tmux"]
fn with_no_display_the_terminal_is_used_and_then_restored() {
    let script = r#"before=$(stty -g)
        env -u DISPLAY -u WAYLAND_DISPLAY sh -c 'echo $$ >pid; exec "$0"' "$0"
        [ "$before" = "$(stty -g)" ] && echo restored; read end"#;
    for ending in ["tmux -S socket send-keys C-q", "kill $(cat pid)"] {
        let folder = tempfile::tempdir().unwrap();
        let tmux = |arguments: &[&str]| {
            let mut tmux = Command::new("tmux");
            tmux.current_dir(&folder).args(["-S", "socket"]);
            String::from_utf8(output(tmux.args(arguments))).unwrap()
        };
        let shows = |text| wait_for(text, || tmux(&["capture-pane", "-p"]).contains(text));
        tmux(&[
            "new",
            "-d",
            "sh",
            "-c",
            script,
            game().get_program().to_str().unwrap(),
        ]);
        shows("ESCAPE BY MAKING");
        output(Command::new("sh").current_dir(&folder).args(["-c", ending]));
        shows("restored");
        assert_eq!(
            tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]),
            "0 1\n"
        );
        tmux(&["kill-server"]);
    }
}

fn win_a_game(surface: &str) {
    let (start, _) = headless("");
    let (end, text) = headless(SOLUTION);
    assert!(text.contains("YOU WIN"), "{text}");

    let window = Window::open(surface);
    window.resize(3 * WIDTH, 3 * HEIGHT);
    window.await_picture(&start, 3, "the board");

    // All at once, after a move that is refused and a slip that is rubbed out.
    window.xdotool(&["key", "5", "5", "Return", "7", "BackSpace"]);
    let moves: String = SOLUTION.chars().flat_map(|star| [star, '\r']).collect();
    window.xdotool(&["type", "--delay", "1", &moves]);
    window.await_picture(&end, 3, "the win");

    window.resize(40, 30);
    window.resize(2 * WIDTH + 101, 2 * HEIGHT + 51);
    window.await_picture(&end, 2, "the win again, centred");
}

fn game() -> Command {
    let mut path: PathBuf = env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .into();
    path.push("black-hole");
    assert!(path.exists(), "run `cargo build` first");
    Command::new(path)
}

fn output(command: &mut Command) -> Vec<u8> {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {errors}");
    output.stdout
}

/// The grey levels and the text of the screen after these moves.
fn headless(moves: &str) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("screen.png");
    let inputs = moves.chars().map(|star| format!("--input={star}"));
    let text = output(
        game()
            .args(inputs)
            .args(["--headless", "--screenshot"])
            .arg(&file),
    );
    let levels = output(
        Command::new("convert")
            .arg(file)
            .args(["-depth", "8", "gray:-"]),
    );
    assert_eq!(levels.len(), WIDTH * HEIGHT);
    (levels, String::from_utf8(text).unwrap())
}

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The game, alone on a display of its own.
struct Window {
    display: String,
    id: String,
    _processes: [Process; 2],
    _data: tempfile::TempDir,
}

impl Window {
    fn open(surface: &str) -> Self {
        Self::open_at(surface, "1")
    }

    fn open_at(surface: &str, density: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1280x1024x24",
        ]);
        let mut server = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());

        let (mut game, data) = (game(), tempfile::tempdir().unwrap());
        game.env("WINIT_X11_SCALE_FACTOR", density);
        game.env("RECOMP81_DATA", data.path());
        game.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        let game = Process(game.args(["--surface", surface]).spawn().unwrap());
        let mut window = Self {
            display,
            id: String::new(),
            _processes: [game, server],
            _data: data,
        };
        let mut search = window.tool("xdotool");
        search.args(["search", "--onlyvisible", "--name", "Black Hole"]);
        wait_for("the window", || {
            let found = search.output().expect("xdotool").stdout;
            window.id = String::from_utf8_lossy(&found).trim().into();
            !window.id.is_empty()
        });
        window.xdotool(&["windowfocus", "--sync", &window.id]);
        window
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display);
        command
    }

    fn xdotool(&self, arguments: &[&str]) {
        output(self.tool("xdotool").args(arguments));
    }

    fn resize(&self, width: usize, height: usize) {
        self.xdotool(&[
            "windowsize",
            &self.id,
            &width.to_string(),
            &height.to_string(),
        ]);
        // Lets the game draw at this size before the next.
        thread::sleep(Duration::from_millis(300));
    }

    /// Waits until the middle of the window is `picture`, each pixel a square of side `scale`.
    fn await_picture(&self, picture: &[u8], scale: usize, what: &str) {
        wait_for(what, || {
            let mut import = self.tool("import");
            let pgm = output(import.args(["-window", &self.id, "-depth", "8", "pgm:-"]));
            let header = String::from_utf8_lossy(&pgm[..16]);
            let mut sizes = header.split_whitespace().flat_map(str::parse::<usize>);
            let (width, height) = (sizes.next().unwrap(), sizes.next().unwrap());
            let levels = &pgm[pgm.len() - width * height..];
            let shows_from = |left: usize, top: usize| {
                (0..COMPARED_HEIGHT * scale).all(|y| {
                    let shown = &levels[(top + y) * width + left..][..WIDTH * scale];
                    let wanted = &picture[y / scale * WIDTH..][..WIDTH];
                    shown
                        .iter()
                        .enumerate()
                        .all(|(x, &level)| level == wanted[x / scale])
                })
            };
            // An odd pixel of margin may go to either side.
            let margins = |spare: usize| [spare / 2, spare.div_ceil(2)];
            let tops = margins(height - HEIGHT * scale);
            let mut lefts = margins(width - WIDTH * scale).into_iter();
            lefts.any(|left| tops.iter().any(|&top| shows_from(left, top)))
        });
    }
}

fn wait_for(what: &str, mut has_come: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_come() {
        assert!(Instant::now() < deadline, "never saw {what}");
        thread::sleep(Duration::from_millis(300));
    }
}
