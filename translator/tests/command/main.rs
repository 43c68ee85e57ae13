//! The `recomp81` command, as a user runs it.

mod audio;
mod boards;
mod build;
mod bundled;
#[cfg(unix)]
mod endings;
mod hardware;
mod hints;
mod hooks;
#[cfg(unix)]
mod manual;
mod outputs;
mod parts;
mod pokes;
mod projects;
mod replays;
mod rom_data;
mod run;
mod symbols;
mod tapes;
mod tracing;
mod usage;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};
use tempfile::TempDir;

const HELLO: &str = "10 PRINT \"HELLO\";6*7\n";

/// A working folder that holds hello.bas.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("hello.bas", HELLO);
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs the command with these arguments, none of which holds a space.
    fn line(&self, status: i32, line: &str) -> String {
        expect(status, recomp81(self.0.path()).args(line.split(' ')))
    }

    /// Runs a shell's command, in which `$0` is recomp81.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("env");
        // Under `nohup`, or in the background, the tests inherit signals that are ignored.
        shell.args(cfg!(target_os = "linux").then_some("--default-signal"));
        shell.args(["sh", "-c", script, env!("CARGO_BIN_EXE_recomp81")]);
        shell.current_dir(&self.0);
        shell
    }

    fn recomp81(&self, status: i32, args: &[&str]) -> String {
        expect(status, recomp81(self.0.path()).args(args))
    }

    /// The command that builds these programs into out/.
    fn build(&self, files: &[&str]) -> Command {
        let mut build = recomp81(self.0.path());
        build.args(["build", "--no-window", "--out-dir", "out"]);
        build.args(files);
        build
    }

    /// Runs a binary in out/, headless.
    fn play(&self, name: &str, args: &[&str]) -> String {
        let binary = format!("out/{name}{}", env::consts::EXE_SUFFIX);
        let mut game = Command::new(self.0.path().join(binary));
        expect(0, game.current_dir(&self.0).arg("--headless").args(args))
    }
}

/// Where the tests build. Optimising the runtime would take longer than all the other tests.
static CACHE: LazyLock<&Path> = LazyLock::new(|| {
    // The flags reach the crates that the profile names too. Debug assertions stop the forced inlining.
    const UNOPTIMISED: &str = r#"
        profile.release.opt-level = 0
        target.'cfg(all())'.rustflags = ["-Copt-level=0", "-Cdebug-assertions"]
    "#;
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(cache.join(".cargo")).unwrap();
    fs::write(cache.join(".cargo/config.toml"), UNOPTIMISED).unwrap();
    cache
});

fn recomp81(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recomp81"));
    command.env("RECOMP81_CACHE", *CACHE);
    command.current_dir(folder);
    command
}

/// Checks the exit status, and returns the output of a success or the messages of a failure.
fn expect(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{messages}");
    match status {
        0 => String::from_utf8(output.stdout).unwrap(),
        _ => messages,
    }
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

/// POKEs `ld bc,42` and `ret` above the program, and calls them.
fn loader(address: u16) -> String {
    let pokes = (1..).zip([1, 42, 0, 201]);
    let pokes = pokes.map(|(line, byte)| format!("{line} POKE {},{byte}\n", address + line - 1));
    String::from_iter(pokes) + &format!("9 PRINT USR {address}\n")
}
