//! Starts games on displays and terminals of their own, and looks at them.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

pub const WIDTH: usize = 288;
pub const HEIGHT: usize = 224;
pub const SCREEN: (usize, usize) = (1280, 1024);
/// The border and the program's 22 rows. A screenshot has no input line below them.
const COMPARED_HEIGHT: usize = 16 + 22 * 8;
/// The grey behind the player's own words.
const PANEL: u8 = 56;
const PATIENCE: Duration = Duration::from_secs(60);

pub fn game() -> Command {
    built("black-hole")
}

pub fn built(name: &str) -> Command {
    let mut path: PathBuf = env::current_exe()
        .unwrap()
        .ancestors()
        .nth(2)
        .unwrap()
        .into();
    path.push(name);
    assert!(path.exists(), "run `cargo build` first");
    Command::new(path)
}

pub fn output(command: &mut Command) -> Vec<u8> {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {errors}");
    output.stdout
}

/// The grey levels and the text of the screen after these moves.
pub fn headless(moves: &str) -> (Vec<u8>, String) {
    screen_of(game().args(moves.chars().map(|star| format!("--input={star}"))))
}

pub fn screen_of(game: &mut Command) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("screen.png");
    let text = output(game.args(["--headless", "--screenshot"]).arg(&file));
    let levels = output(
        Command::new("convert")
            .arg(file)
            .args(["-depth", "8", "gray:-"]),
    );
    assert_eq!(levels.len(), WIDTH * HEIGHT);
    (levels, String::from_utf8(text).unwrap())
}

/// A process that ends with the test.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    pub fn ends_well(&mut self) -> bool {
        wait_for("the end", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().success()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server of the test's own, with a folder for whatever runs on it.
pub struct Display {
    name: String,
    _server: Process,
    pub folder: tempfile::TempDir,
}

impl Display {
    /// `layout` has the arguments of `setxkbmap`.
    pub fn start(layout: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        let screen = format!("{}x{}x24", SCREEN.0, SCREEN.1);
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &screen]);
        let mut server = Process::start(xvfb.stdout(Stdio::piped()));
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let display = Self {
            name: format!(":{}", lines.next().expect("Xvfb did not start").unwrap()),
            _server: server,
            folder: tempfile::tempdir().unwrap(),
        };
        output(display.tool("setxkbmap").args(layout));
        display
    }

    /// Keeps `command` to this display and its folder.
    pub fn confine(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.name);
        for name in ["WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"] {
            command.env_remove(name);
        }
        for name in ["RECOMP81_DATA", "XDG_RUNTIME_DIR", "HOME"] {
            command.env(name, self.folder.path());
        }
        command
    }

    pub fn tool(&self, name: &str) -> Command {
        self.confine(Command::new(name))
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        output(self.tool("xdotool").args(arguments));
    }

    /// `window` is an id, or `root`.
    pub fn shot(&self, window: &str) -> Shot {
        let mut import = self.tool("import");
        let pgm = output(import.args(["-window", window, "-depth", "8", "pgm:-"]));
        let header = String::from_utf8_lossy(&pgm[..16]);
        let mut sizes = header.split_whitespace().flat_map(str::parse::<usize>);
        let (width, height) = (sizes.next().unwrap(), sizes.next().unwrap());
        let levels = pgm[pgm.len() - width * height..].to_vec();
        Shot {
            width,
            height,
            levels,
        }
    }
}

/// What is shown, in levels of grey.
pub struct Shot {
    pub width: usize,
    pub height: usize,
    levels: Vec<u8>,
}

impl Shot {
    pub fn level(&self, x: usize, y: usize) -> u8 {
        self.levels[y * self.width + x]
    }

    /// Whether it has `picture` at this corner, each pixel a square of side `scale`.
    fn has(&self, picture: &[u8], scale: usize, (left, top): (usize, usize)) -> bool {
        (0..COMPARED_HEIGHT * scale).all(|y| {
            let wanted = &picture[y / scale * WIDTH..][..WIDTH];
            // In a window of odd width, `pixels` clips the last column of the border.
            (0..WIDTH * scale - 1).all(|x| self.level(left + x, top + y) == wanted[x / scale])
        })
    }

    /// The corner of `picture`, wherever it is.
    pub fn find(&self, picture: &[u8], scale: usize) -> Option<(usize, usize)> {
        let lefts = 0..=self.width - WIDTH * scale;
        let tops = 0..=self.height - HEIGHT * scale;
        let mut corners = tops.flat_map(|y| lefts.clone().map(move |x| (x, y)));
        corners.find(|&(x, y)| {
            let is_edge = (x == 0 || self.level(x - 1, y) != picture[0])
                && (y == 0 || self.level(x, y - 1) != picture[0]);
            is_edge && self.has(picture, scale, (x, y))
        })
    }
}

/// Where the player's own words go.
pub enum Band {
    Notice,
    Caption,
}

/// The game, on a display of its own.
pub struct Window {
    pub id: String,
    pub game: Process,
    pub display: Display,
}

impl Window {
    pub fn open(surface: &str) -> Self {
        Self::open_at(surface, "1")
    }

    pub fn open_at(surface: &str, density: &str) -> Self {
        let mut game = game();
        game.args(["--surface", surface]);
        Self::open_on(game, "Black Hole", &["us"], density)
    }

    pub fn open_on(mut game: Command, title: &str, layout: &[&str], density: &str) -> Self {
        game.env("WINIT_X11_SCALE_FACTOR", density);
        let window = Self::open_unfocused(Display::start(layout), game, title);
        window.xdotool(&["windowfocus", "--sync", &window.id]);
        window
    }

    pub fn open_unfocused(display: Display, game: Command, title: &str) -> Self {
        let game = Process::start(&mut display.confine(game));
        let (mut search, mut id) = (display.tool("xdotool"), String::new());
        search.args(["search", "--onlyvisible", "--name", title]);
        wait_for("the window", || {
            let found = search.output().expect("xdotool").stdout;
            id = String::from_utf8_lossy(&found).trim().into();
            !id.is_empty()
        });
        Self { id, game, display }
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        self.display.xdotool(arguments);
    }

    pub fn shot(&self) -> Shot {
        self.display.shot(&self.id)
    }

    pub fn resize(&self, width: usize, height: usize) {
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
    pub fn await_picture(&self, picture: &[u8], scale: usize, what: &str) {
        wait_for(what, || {
            let shot = self.shot();
            // An odd pixel of margin may go to either side.
            let margins = |side: usize, drawn: usize| {
                let spare = side.checked_sub(drawn * scale).into_iter();
                spare.flat_map(|spare| [spare / 2, spare.div_ceil(2)])
            };
            margins(shot.width, WIDTH).any(|left| {
                margins(shot.height, HEIGHT).any(|top| shot.has(picture, scale, (left, top)))
            })
        });
    }

    /// Waits for `band` to come or to go, in a window that the picture fills.
    pub fn await_band(&self, band: Band, is_shown: bool) {
        wait_for("the band change", || {
            let shot = self.shot();
            let y = match band {
                Band::Notice => 0,
                Band::Caption => shot.height - 1,
            };
            (shot.level(0, y) == PANEL) == is_shown
        });
    }
}

/// A shell script in a tmux of its own, with a game's path as `$0`.
pub struct Terminal(tempfile::TempDir);

impl Terminal {
    pub fn open(script: &str, game: &Command) -> Self {
        let terminal = Self(tempfile::tempdir().unwrap());
        let game = game.get_program().to_str().unwrap();
        terminal.tmux(&[
            "new", "-d", "-x", "120", "-y", "30", "sh", "-c", script, game,
        ]);
        terminal
    }

    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(&self.0).env("RECOMP81_DATA", "data");
        command
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        let output = output(self.tool("tmux").args(["-S", "socket"]).args(arguments));
        String::from_utf8(output).unwrap()
    }

    pub fn send(&self, bytes: &str) {
        self.tmux(&["send-keys", "-l", bytes]);
    }

    pub fn shows(&self, text: &str) {
        wait_for(text, || self.tmux(&["capture-pane", "-p"]).contains(text));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self
            .tool("tmux")
            .args(["-S", "socket", "kill-server"])
            .output();
    }
}

pub fn wait_for(what: &str, mut has_come: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_come() {
        assert!(Instant::now() < deadline, "never saw {what}");
        thread::sleep(Duration::from_millis(300));
    }
}
