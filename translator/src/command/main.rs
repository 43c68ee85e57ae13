//! The `recomp81` command.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod aids;
mod build;
mod bundled;
mod cache;
mod carried;
mod census;
mod hardware;
mod import;
mod input;
mod output;
mod pack;
mod project;
mod refresh;
mod run;
#[cfg(feature = "web")]
mod site;
mod staging;
#[cfg(feature = "web")]
mod thumbnail;
mod windows;

use aids::Aids;
use clap::{CommandFactory, FromArgMatches, Parser};
use input::{Failure, Input, MachineOption, open_all};
use recomp81::{Analysis, Error, Needs};
use recomp81_files::console;
use recomp81_player::{Options, signals, usage};
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Turns ZX81 and Elf II programs into Rust, and so into native binaries.
///
/// FILE is a tape (.p, .81, .p81, .tzx, .t81 or .wav), a text listing, a .zip or .gz of those, or a
/// game's folder with a game.toml, or a name from `recomp81 games`. With `--machine elf` it is a raw
/// image, Intel HEX, a typed hex dump or 1802 assembly.
#[derive(Parser)]
#[command(name = "recomp81", version, args_override_self = true)]
#[command(override_usage = "recomp81 run <FILE>\n       recomp81 <COMMAND>")]
enum Command {
    /// Print a program's translation into Rust
    Translate {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        aids: Aids,
    },
    /// Make one native binary or one web page for each program, named after its file
    Build {
        /// Programs' files, games' folders, or names from `recomp81 games`
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        machine: MachineOption,
        /// Where the binaries or the pages go
        #[arg(long, value_name = "DIR")]
        out_dir: PathBuf,
        /// Leave out the window: the binaries build sooner, and play in the terminal or headless
        #[arg(long)]
        no_window: bool,
        /// Make pages that play in a browser, and an index if there are several
        #[cfg(feature = "web")]
        #[arg(long, conflicts_with = "no_window")]
        web: bool,
        #[command(flatten)]
        aids: Aids,
    },
    /// Play a program in the interpreter, with no compiler
    Run {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: Box<Options>,
    },
    /// Say what will be native, what will be interpreted and why, and which ROM routines are used
    Inspect {
        #[command(flatten)]
        input: Input,
        /// Print the machine code instead, as source that assembles to the same bytes
        #[arg(long)]
        disassemble: bool,
        #[command(flatten)]
        aids: Aids,
    },
    /// Print a program's listing
    List {
        #[command(flatten)]
        input: Input,
    },
    /// Write a program as a tape for a real ZX81 or an emulator, or as a raw image for an Elf
    Pack {
        #[command(flatten)]
        input: Input,
        /// The tape or image to write. A name that ends in .tzx or .wav gives that format
        #[arg(short, long, value_name = "OUT.p")]
        output: PathBuf,
    },
    /// Write a cargo project for one game, with workflows that release it and publish its page
    New {
        #[command(flatten)]
        input: Input,
        /// The project's folder, which must be new or empty
        dir: PathBuf,
    },
    /// In a checkout of recomp81, add a program to games/ and generated/
    Add {
        #[command(flatten)]
        input: Input,
    },
    /// Play every tape in a folder, and count those that need nothing more
    Census {
        /// A folder of tapes
        dir: PathBuf,
        /// Play each with this ROM's data too, and compare its picture with that under --rom
        #[arg(long, value_name = "FILE")]
        rom_data: Option<PathBuf>,
    },
    /// List the games that come with recomp81
    Games,
    /// In a checkout of recomp81, write generated/ afresh from games/
    Refresh {
        /// Write nothing, and fail if anything is stale
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    let done = if env::args_os().len() == 1 {
        print(include_str!("welcome.txt")).map_err(Failure::from)
    } else {
        let command = Command::from_arg_matches(&usage::read_arguments(Command::command()));
        command
            .unwrap_or_else(|error| usage::exit(&error))
            .execute()
    };
    let Err(Failure(errors)) = done else {
        return ExitCode::SUCCESS;
    };
    errors.iter().for_each(console::tell);
    signals::obey();
    ExitCode::FAILURE
}

impl Command {
    fn execute(self) -> Result<(), Failure> {
        match self {
            Self::Translate { input, aids } => {
                let program = aids.give(input.open()?)?;
                print(&Analysis::of(&program).to_rust())?;
            }
            Self::Build {
                files,
                machine,
                out_dir,
                no_window,
                #[cfg(feature = "web")]
                web,
                aids,
            } => {
                let mut programs = open_all(&machine, &files)?;
                aids.give_to_all(&mut programs)?;
                #[cfg(feature = "web")]
                if web {
                    return Ok(site::build(&programs, &out_dir)?);
                }
                build::build(&programs, &out_dir, !no_window)?;
            }
            Self::Run { input, options } => run::run(&input, *options)?,
            Self::Inspect {
                input,
                disassemble,
                aids,
            } => {
                let program = aids.give(input.open()?)?;
                print(&if disassemble {
                    program.to_assembly()
                } else {
                    Analysis::of(&program).inspect()
                })?;
            }
            Self::List { input } => print(&input.open()?.to_listing())?,
            Self::Pack { input, output } => pack::pack(&input.open()?, &output)?,
            Self::New { input, dir } => project::new(&input.open()?, &dir)?,
            Self::Add { input } => {
                let program = input.open()?;
                hardware::tell(&program, &Needs::of(&program));
                refresh::add(&program)?;
            }
            Self::Census { dir, rom_data } => print(&census::report(&dir, rom_data.as_deref())?)?,
            Self::Games => {
                print(bundled::CATALOGUE)?;
                console::tell("\nPlay one with `recomp81 run NAME`.");
            }
            Self::Refresh { check } => refresh::refresh(check)?,
        }
        Ok(())
    }
}

fn print(text: &str) -> Result<(), Error> {
    let printed = console::print(console::escape_lines(text));
    printed.map_err(|cause| Error::new(Path::new("standard output"), cause))
}
