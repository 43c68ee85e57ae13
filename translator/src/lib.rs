//! Translates ZX81 and Elf II programs into Rust.
//!
//! [`Program`] reads a tape, a listing or a game's folder, and writes it out as Rust, as a tape or
//! as a listing. [`build_script`] does so for a package that is one game.

mod assembler;
pub mod basic;
mod binary;
#[doc(hidden)]
pub mod cdp1802;
#[doc(hidden)]
pub mod code;
mod diagnostic;
mod elf;
mod image;
mod inspect;
mod link;
mod listing;
mod machine;
mod nesting;
mod program;
mod rust;
mod settings;
mod text;
#[doc(hidden)]
pub mod z80;

pub use binary::build_script;
pub use diagnostic::Error;
pub use machine::{Content, Machine};
pub use program::Program;
