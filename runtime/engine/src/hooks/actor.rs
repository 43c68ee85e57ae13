//! Who, besides the program, changes a machine.

use std::fmt;
use std::panic::Location;

#[derive(Clone, Copy, Debug)]
pub enum Actor {
    Hook(Origin),
    /// What gives a variable or some bytes their kept value.
    Keeper,
}

impl fmt::Display for Actor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hook(origin) => write!(out, "the hook at {origin}"),
            Self::Keeper => out.write_str("a kept value"),
        }
    }
}

/// A line of the user's Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin(&'static Location<'static>);

impl Origin {
    #[track_caller]
    pub fn caller() -> Self {
        Self(Location::caller())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // The folders are those of whoever built the game.
        let file = self.0.file().rsplit(['/', '\\']).next().unwrap_or_default();
        write!(out, "{}:{}", file.escape_debug(), self.0.line())
    }
}
