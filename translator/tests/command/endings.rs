//! However a run ends, it writes what was asked for.

use crate::{Folder, assert_has, expect, loader};
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const SIGNALS: [(&str, i32); 4] = [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)];
const OUTPUTS: &str =
    "--record r --printer p --record-hints h --dump d --screenshot s --tape-dir .";
const LOOP: &str = "GOTO 30";
const WAIT: &str = "INPUT A";

/// A game that prints, runs machine code, shows by a SAVE that it has, and goes on to `last`.
fn game(last: &str) -> Folder {
    let folder = Folder::new();
    let rest = format!("10 LPRINT \"ROW\"\n20 SAVE \"READY\"\n30 {last}");
    folder.write("a.bas", loader(0x7000) + &rest);
    folder
}

fn assert_all_written(folder: &Folder) {
    assert_eq!(folder.text("p"), "ROW\n");
    assert_has(&folder.text("h"), "01 2A 00 C9");
    assert!(folder.text("r").ends_with(" end\n"));
    assert_has(&folder.text("d"), "\"ram\"");
    assert!(folder.read("s").starts_with(b"\x89PNG"));
}

#[track_caller]
fn wait_for(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never came");
        thread::sleep(Duration::from_millis(2));
    }
}

fn kill(signal: &str, id: impl ToString) {
    let script = format!("kill -{signal} {}", id.to_string());
    expect(0, Command::new("sh").args(["-c", &script]));
}

/// A process that does not outlive its test.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::piped()).spawn().unwrap())
    }

    fn first_line(&mut self) -> String {
        let mut lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines();
        lines.next().unwrap().unwrap()
    }

    fn status(&mut self) -> ExitStatus {
        wait_for(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }

    fn end_by(&mut self, (name, number): (&str, i32)) {
        kill(name, self.0.id());
        assert_eq!(self.status().signal(), Some(number));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts the game after the shell's command `first`.
fn start(folder: &Folder, first: &str, options: &str) -> Process {
    let script = format!("ulimit -c 0; {first}; exec \"$0\" run a.bas {OUTPUTS} {options}");
    let process = Process::start(&mut folder.shell(&script));
    wait_for(|| folder.path("READY.p").exists());
    process
}

#[test]
fn a_signal_ends_a_headless_run() {
    // Elsewhere a run with no terminal leaves SIGHUP as it is.
    for signal in SIGNALS
        .into_iter()
        .skip(usize::from(!cfg!(target_os = "linux")))
    {
        let folder = game(LOOP);
        start(&folder, ":", "--headless >screen").end_by(signal);
        assert_all_written(&folder);
        assert_eq!(folder.text("screen"), "42\n[Stopped by a signal]\n");
    }
}

#[test]
fn a_signal_ends_a_run_whose_trace_nobody_reads() {
    let folder = Folder::new();
    folder.write("a.hex", "7B 7A 30 00\n");
    let run = "exec \"$0\" run --machine elf a.hex --headless --max-seconds 1e9 --trace --dump d";
    let mut run = Process::start(&mut folder.shell(run));
    run.first_line();
    run.end_by(("TERM", 15));
    assert_has(&folder.text("d"), "\"ram\"");
}

#[test]
fn a_run_outlives_the_reader_of_its_trace() {
    let folder = game(LOOP);
    let mut run = start(&folder, ":", "--headless --trace --max-lines 50000");
    run.0.stdout = None;
    assert!(run.status().success());
    assert_all_written(&folder);
    assert_has(&folder.text("d"), "\"lines\": 50000");
}

#[test]
fn a_hangup_that_is_ignored_stays_so() {
    let folder = game("SAVE \"AGAIN\"\n40 GOTO 30");
    let mut run = start(&folder, "trap '' HUP", "--headless");
    kill("HUP", run.0.id());
    // More than a run could save before it next looks for a signal.
    for _ in 0..200 {
        wait_for(|| fs::remove_file(folder.path("AGAIN.p")).is_ok());
    }
    run.end_by(("TERM", 15));
}

#[test]
fn an_interrupted_new_leaves_nothing_in_the_way() {
    let folder = Folder::new();
    let mut new = Process::start(&mut folder.shell("exec \"$0\" new hello.bas made"));
    let entries = || folder.path("made").read_dir().map_or(0, Iterator::count);
    wait_for(|| entries() > 0);
    kill("INT", new.0.id());
    // It may have finished first.
    if !new.status().success() {
        assert_eq!(entries(), 0);
        folder.line(0, "new hello.bas made");
    }
    assert!(folder.path("made/Cargo.toml").exists());
}

/// A game in a terminal of its own.
struct Terminal<'a>(&'a Folder);

impl<'a> Terminal<'a> {
    fn start(folder: &'a Folder) -> Self {
        let game = format!("echo $$ >pid; exec \"$0\" run a.bas --terminal {OUTPUTS}");
        let script = format!("ulimit -c 0; sh -c '{game}' \"$0\"; echo $? >new; mv new status");
        let terminal = Self(folder);
        let recomp81 = env!("CARGO_BIN_EXE_recomp81");
        terminal.tmux(&["new", "-d", "sh", "-c", &script, recomp81]);
        terminal
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.current_dir(&self.0.0)
            .args(["-S", "socket"])
            .args(args);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    fn wait_for(&self, text: &str) {
        wait_for(|| self.tmux(&["capture-pane", "-p"]).contains(text));
    }

    fn status(&self) -> i32 {
        wait_for(|| self.0.path("status").exists());
        self.0.text("status").trim().parse().unwrap()
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_signal_ends_play_in_a_terminal() {
    for (name, number) in SIGNALS {
        let folder = game(WAIT);
        let terminal = Terminal::start(&folder);
        terminal.wait_for("Saved");
        if name == "TERM" {
            // With its notice gone, the player sleeps until an event.
            wait_for(|| !terminal.tmux(&["capture-pane", "-p"]).contains("Saved"));
        }
        kill(name, folder.text("pid"));
        assert_eq!(terminal.status(), 128 + number);
        assert_all_written(&folder);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_closed_terminal_ends_play() {
    for last in [LOOP, WAIT] {
        let folder = game(last);
        Terminal::start(&folder).wait_for("Saved");
        wait_for(|| folder.path("s").exists());
        assert_all_written(&folder);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_failed_save_is_remembered_over_a_restart() {
    let folder = Folder::new();
    folder.write("a.bas", "10 INPUT A$\n20 SAVE \"X\"");
    folder.write("X.p/file", "");
    let terminal = Terminal::start(&folder);
    for (text, key) in [("F1", "a\r"), ("cannot SAVE", "F5"), ("Restarted", "C-q")] {
        terminal.wait_for(text);
        terminal.tmux(&["send-keys", key]);
    }
    assert_eq!(terminal.status(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
#[cfg(feature = "window")]
fn a_signal_or_its_destruction_ends_a_window() {
    let mut server = Process::start(Command::new("Xvfb").args(["-displayfd", "1", "-noreset"]));
    let display = format!(
        "unset WAYLAND_DISPLAY; export DISPLAY=:{}",
        server.first_line()
    );
    for (signal, last) in SIGNALS.into_iter().zip([LOOP, WAIT, LOOP, WAIT]) {
        let folder = game(last);
        start(&folder, &display, "--surface software").end_by(signal);
        assert_all_written(&folder);
    }
    let folder = game(WAIT);
    let mut run = start(&folder, &display, "--surface software");
    let close = format!("{display}; xdotool search --sync --name '^a$' windowclose");
    expect(0, &mut folder.shell(&close));
    run.status();
    assert_all_written(&folder);
    kill("TERM", server.0.id());
    server.status();
}
