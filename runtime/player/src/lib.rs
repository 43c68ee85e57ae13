//! Plays recompiled programs, in a window or headless.
//!
//! This is the only part of the runtime that touches wall clocks and windows. It has three
//! layers: `zx81` adapts the machine, `play` paces any machine for any front end, and `window` is a
//! front end.

mod error;
mod game;
mod options;
mod output;
mod picture;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod play;
mod rewind;
mod states;
#[cfg(feature = "window")]
mod window;
mod zx81;

pub use error::Error;
pub use game::Game;
pub use options::Options;
pub use recomp81_zx81::{Ram, Start};

use clap::{Args, Command, FromArgMatches};
use error::Fault;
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
        play_in_window(&mut run, game.title, options)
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

#[cfg(feature = "window")]
fn play_in_window(run: &mut Run, title: &str, options: &Options) -> Result<(), Fault> {
    window::play(&mut zx81::Console::new(run), title, options.surface)
}

#[cfg(not(feature = "window"))]
fn play_in_window(_: &mut Run, _: &str, _: &Options) -> Result<(), Fault> {
    Err(Fault::NoWindow("this binary was built without one".into()))
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
