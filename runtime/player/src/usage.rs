//! Reads a command line. clap would send the user's own text to the terminal as it is.

use clap::{ArgMatches, Command};
use recomp81_files::console;
use std::path::Path;
use std::{env, process};

/// Ends the process on bad usage, and after `--help` or `--version`.
pub fn read_arguments(command: Command) -> ArgMatches {
    // A game's binary is named after the user's file.
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    let name = console::escape(name.display());
    let arguments = [name.into()].into_iter().chain(env::args_os().skip(1));
    let matches = command.try_get_matches_from(arguments);
    matches.unwrap_or_else(|error| exit(&error))
}

pub fn exit(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    // As a string it has lost its escape sequences, clap's colours among them.
    console::tell(error.render().to_string().trim_end());
    process::exit(error.exit_code())
}
