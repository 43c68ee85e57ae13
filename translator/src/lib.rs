//! Translates ZX81 and Elf II programs into Rust.
//!
//! [`build_script`] is the whole API: it does so for a package that is one game, such as
//! `recomp81 new` writes. The hidden items serve the command and the tests, and may change in any
//! release.

#![deny(clippy::print_stdout, clippy::print_stderr)]

#[doc(hidden)]
pub mod basic;
mod binary;
#[doc(hidden)]
pub mod cdp1802;
#[doc(hidden)]
pub mod code;
mod formats;
mod inspect;
mod needs;
mod nesting;
mod rust;
#[doc(hidden)]
pub mod z80;

pub use binary::build_script;
#[doc(hidden)]
pub use formats::Dialect;
#[doc(hidden)]
pub use formats::Error;
#[doc(hidden)]
pub use formats::Program;
#[doc(hidden)]
pub use formats::text::plain as plain_text;
#[doc(hidden)]
pub use formats::{Content, Machine};
