//! Translates ZX81 and Elf II programs into Rust.
//!
//! [`build_script`] does so for a package that is one game, such as `recomp81 new` writes, and
//! `build_page` makes that game's web page. They are the whole API. The hidden items serve the command and the tests, and may change in any
//! release.

// Each layer uses only those before it: `formats` reads a `Program`, `analysis` makes an `Analysis`
// of it, `emit` writes that as text, and the command or a build script puts the text in files.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod analysis;
#[doc(hidden)]
pub mod bare;
mod build_script;
#[cfg(any(feature = "command", feature = "page"))]
#[doc(hidden)]
pub mod cargo;
mod emit;
mod formats;
#[cfg(feature = "page")]
mod page;

#[doc(hidden)]
pub use analysis::{
    Analysis,
    zx81::needs::{Certainty, Needs},
};
pub use build_script::build_script;
#[doc(hidden)]
pub use formats::{
    Content, Dialect, Error, GAME_TOML, MachineKind, Program, text::plain as plain_text,
};
#[cfg(feature = "page")]
pub use page::build_page;
