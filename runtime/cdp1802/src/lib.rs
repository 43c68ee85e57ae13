//! The RCA 1802, with its exact machine cycles.
//!
//! One table states every encoding, and the methods of [`Cpu`] state every meaning. Translated code
//! is a sequence of calls to those methods, and the interpreter decodes and calls them too. The
//! crate knows of no machine but through [`Bus`].

mod cpu;
mod instruction;
mod meaning;
mod translated;

pub use cpu::{Bus, Cpu, Registers, Word};
pub use instruction::{Decoded, LONGEST, Operand, Operation, decode};
pub use translated::Translated;

/// The vocabulary of generated code.
pub mod prelude {
    pub use crate::cpu::Register::*;
    pub use crate::cpu::{PATCHED, Register};
    pub use crate::translated::Run;
    pub use recomp81_engine::{Flow, Resumable, high, low};
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
