//! Plays recompiled programs, in a window, in a terminal or headless.
//!
//! This is the desktop around a `recomp81_session`: the options, files, signals, wall clock, window,
//! terminal and sound. `zx81` and `elf` turn the options into a run, and `host` takes any run from
//! there, through a front end if it is not headless, to its output files.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod audio_file;
mod backend;
mod data_folder;
mod disk;
mod elf;
mod error;
mod front_end;
mod host;
mod options;
mod output;
mod replay;
#[doc(hidden)]
pub mod signals;
mod sound;
mod terminal;
mod trace;
#[doc(hidden)]
pub mod usage;
#[cfg(feature = "window")]
mod window;
#[cfg(windows)]
mod windows_console;
mod zx81;

pub use backend::Game;
#[doc(hidden)]
pub use data_folder::DataFolder;
pub use error::Error;
pub use options::Options;
pub use recomp81_engine::Label;
pub use recomp81_settings as settings;
pub use recomp81_zx81::{Board, Need, Ram, Unsupported};

use clap::error::ErrorKind;
use clap::{Arg, Args, Command, FromArgMatches};
use error::Fault;
use recomp81_files::console;
use recomp81_session::Section;
use std::process::ExitCode;

impl recomp81_session::Launcher for backend::Backend {
    const ZX81: Self = zx81::BACKEND;
    const ELF: Self = elf::BACKEND;
}

/// The whole of a game's `main`: reads the command line, plays, and prints any error.
pub fn main(game: Game) -> ExitCode {
    #[cfg(windows)]
    let terminal = windows_console::WindowsConsole::attach();
    let command = Options::augment_args(Command::new("game"))
        .display_name(console::escape(game.title()))
        .version(concat!("(recomp81 ", env!("CARGO_PKG_VERSION"), ")"))
        .about(how_to_play(game))
        .arg(
            Arg::new("machine")
                .long("machine")
                .value_parser([game.launcher().name])
                .hide(true),
        )
        .mut_args(|arg| match arg.get_long() {
            Some(name) if game.launcher().lacks.iter().any(|&(own, _)| own == name) => {
                arg.hide(true)
            }
            _ => arg,
        })
        .args_override_self(true);
    let options = Options::from_arg_matches(&usage::read_arguments(command));
    let options = options.unwrap_or_else(|error| usage::exit(&error));
    let played = run(game, &options).inspect_err(|error| console::tell(format!("error: {error}")));
    #[cfg(windows)]
    if let Err(error) = &played {
        terminal.show_error(game.title(), &error.to_string());
    }
    signals::obey();
    match played {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

/// The start of `--help`.
fn how_to_play(game: Game) -> String {
    let Section { heading, lines } = (game.launcher().help)(game);
    let player = "Run it with no options to play. F1 shows the keys, F2 pauses, F5 restarts and Ctrl+Q quits.";
    let own = Vec::from_iter([heading].into_iter().chain(lines).map(console::escape));
    format!("{}\n\n{player}", own.join("\n").trim_end())
}

/// Plays `game` to its end. A program that stops with a report has not failed.
///
/// Options that do not suit the game's machine end the process, as any usage error does. A signal
/// only ends the run, and is left for [`signals::obey`].
pub fn run(game: Game, options: &Options) -> Result<(), Error> {
    match (game.launcher().run)(game, options) {
        Err(Fault::Usage(text)) => usage::exit(&clap::Error::raw(ErrorKind::InvalidValue, text)),
        played => Ok(played?),
    }
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
