//! Writes an [`Analysis`](crate::analysis::Analysis) out: as Rust, as a report, or as source.
//!
//! `basic`, `z80` and `cdp1802` each write one language, and `code` has what all processors share.
//! `zx81` and `elf` put those together for a machine, and `binary` adds a `main`.

mod basic;
pub mod binary;
mod cdp1802;
pub mod code;
mod disassembly;
pub mod elf;
#[cfg(feature = "command")]
mod game;
pub mod hooks;
mod inspect;
mod labels;
mod listing;
mod parts;
pub mod rust;
mod structure;
mod z80;
pub mod zx81;
