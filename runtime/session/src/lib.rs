//! A game in play, on any host. It has no command line, files or clock: the host hands those in.

pub mod elf;
mod game;
mod message;
pub mod zx81;

pub use game::{Game, Host};
pub use message::{Message, Severity};

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
