//! Plays recompiled programs in a web page.
//!
//! Built for wasm32, this stands in for `recomp81_player`: it has the names that generated code uses,
//! so the same Rust is a binary or a page. It wraps a `recomp81_session` for the scripts in `page/`,
//! which own all that is the browser's. Built for anything else, it has just that page's text.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(target_family = "wasm")]
mod dropped;
#[cfg(any(target_family = "wasm", test))]
mod keys;
#[cfg(not(target_family = "wasm"))]
pub mod page;

#[cfg(target_family = "wasm")]
pub use {
    browser::{Game, main},
    recomp81_engine::Label,
    recomp81_settings as settings,
    recomp81_zx81::{Board, Need, Ram, Unsupported},
};

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
