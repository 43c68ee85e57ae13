//! Plays recompiled programs, in a window, in a terminal or headless.
//!
//! This is the only part of the runtime that touches wall clocks and windows. It has three
//! layers: `zx81` adapts the machine, `play` paces any machine for any front end, and `window` and
//! `terminal` are front ends.

mod error;
mod game;
mod options;
mod output;
mod picture;
mod play;
mod rewind;
mod states;
mod terminal;
#[cfg(feature = "window")]
mod window;
mod zx81;

pub use error::Error;
pub use game::Game;
pub use options::Options;
pub use recomp81_zx81::{Ram, Start};

use clap::{Args, Command, FromArgMatches};
use error::Fault;
use play::{Machine, Session};
use std::io::{self, Write};
use std::process::ExitCode;
use zx81::Run;

/// The whole of a game's `main`: reads the command line, plays, and prints any error.
pub fn main(game: Game) -> ExitCode {
    let matches = Options::augment_args(Command::new("game"))
        .about(
            [Some(game.title), game.about]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("\n"),
        )
        .args_override_self(true)
        .get_matches();
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match run(game, &options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // If this cannot be written, the status still tells.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Plays `game` to its end. A program that stops with a report has not failed.
pub fn run(game: Game, options: &Options) -> Result<(), Error> {
    let mut run = Run::load(game, options)?;
    if let Some(path) = &options.record_hints {
        output::prepare_for_hints(path)?;
    }
    let played = if options.headless {
        run.finish()
    } else {
        let identity = run.identity(game);
        let console = zx81::Console::new(&mut run, game, options);
        play(
            &mut Session::new(console, identity, options.speed),
            game.title,
            options,
        )
    };
    if let Some(path) = &options.record_hints {
        output::add_hints(path, run.hints())?;
    }
    played?;
    if let Some(path) = &options.dump {
        output::save(path, |file| zx81::write_dump(&run, file))?;
    }
    if let Some(path) = &options.screenshot {
        output::save(path, |file| run.picture().write_png(file))?;
    }
    if options.headless {
        output::print(|styled| run.transcript(styled))?;
    }
    Ok(run.verdict()?)
}

fn play(session: &mut Session<impl Machine>, title: &str, options: &Options) -> Result<(), Fault> {
    let terminal_will_do = terminal::is_present() && !options.trace && options.watch.is_empty();
    // Windows and macOS would open the window on the far machine's own desktop.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_remote = is_set("SSH_CONNECTION") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY");
    if options.terminal || terminal_will_do && is_remote {
        return terminal::play(session);
    }
    match play_in_window(session, title, options) {
        Err(Fault::NoWindow(_)) if terminal_will_do => terminal::play(session),
        played => played,
    }
}

#[cfg(feature = "window")]
use window::play as play_in_window;

#[cfg(not(feature = "window"))]
fn play_in_window(_: &mut Session<impl Machine>, _: &str, _: &Options) -> Result<(), Fault> {
    Err(Fault::NoWindow("this binary was built without one".into()))
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
