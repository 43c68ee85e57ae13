//! ZX81 BASIC as a language: its characters, numbers, syntax and tapes.
//!
//! The translator and the machine both build on this crate. It knows nothing of either.

pub mod code;
pub mod cost;
pub mod editor;
pub mod notation;
pub mod number;
mod operation;
pub mod report;
pub mod syntax;
pub mod system;
pub mod tape;
pub mod text;
mod translatable;

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
