//! Translates ZX81 and Elf II programs into Rust.
//!
//! [`build_script`] is the whole API: it does so for a package that is one game, such as
//! `recomp81 new` writes. The hidden items serve the command and the tests, and may change in any
//! release.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod assembler;
#[doc(hidden)]
pub mod basic;
mod binary;
#[doc(hidden)]
pub mod cdp1802;
#[doc(hidden)]
pub mod code;
mod container;
mod diagnostic;
mod elf;
mod image;
mod inspect;
mod link;
mod listing;
mod machine;
mod needs;
mod nesting;
mod program;
mod rust;
mod settings;
mod text;
#[doc(hidden)]
pub mod z80;

pub use binary::build_script;
#[doc(hidden)]
pub use diagnostic::Error;
#[doc(hidden)]
pub use listing::Dialect;
#[doc(hidden)]
pub use machine::{Content, Machine};
#[doc(hidden)]
pub use program::Program;
#[doc(hidden)]
pub use text::plain as plain_text;
