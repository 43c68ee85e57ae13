//! The files that both the `recomp81` command and the games read and write.

#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod atomic;
pub mod console;
mod destination;
pub mod format;
pub mod hints;
mod kind;
pub mod output;
mod printout;
pub mod text;
pub mod versioned;

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
