//! A game in play, on any host.
//!
//! This crate has no command line, files, clock, threads or randomness. A host hands in a
//! [`Config`], a [`Storage`], a [`sound::Speaker`], key events and the time, and takes a [`View`] to show.
//!
//! It has three layers, each of which owns the one below:
//!
//! - A [`Run`] is a loaded machine under scripted input and limits. A headless host needs no more.
//! - An [`Adapter`] puts a person at that machine's keyboard.
//! - A [`Session`] paces any adapter, and does pause, rewind, restart, states and help.
//!
//! [`zx81`] and [`elf`] each have a run and an adapter. Any run can make or replay a [`recording`].

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod adapter;
mod braille;
mod checksum;
mod command;
mod config;
pub mod elf;
mod error;
mod game;
mod help;
mod input;
mod message;
mod picture;
mod presses;
pub mod recording;
mod run;
mod session;
pub mod sound;
pub mod states;
pub mod storage;
mod tracing;
mod view;
pub mod zx81;

pub use adapter::{Activity, Adapter};
pub use command::Command;
pub use config::{Config, Mode};
pub use error::Error;
pub use game::{Game, Launcher};
pub use help::{HELP_WIDTH, Section, key_list};
pub use input::{Event, GameControl, Key, Spot, Stroke};
pub use message::{Message, Severity};
pub use picture::Picture;
pub use presses::{Presses, parse_seconds};
pub use run::{Results, Run};
pub use session::{AnySession, Next, Session, kept_file};
pub use storage::Storage;
pub use tracing::{Steps, Tracing};
pub use view::{Cell, CellColours, View, wrap};

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
