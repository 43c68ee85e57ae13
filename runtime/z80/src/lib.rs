//! The Z80, with its undocumented instructions and flags and its exact T-states.
//!
//! [`decode`] states every encoding once, and the methods of [`Cpu`] state every meaning once.
//! Translated code is a sequence of calls to those methods, and the interpreter decodes and calls
//! them too. The crate knows of no machine but through [`Bus`].

mod bus;
mod cpu;
mod decode;
mod flags;
mod instruction;
mod interpreter;
mod meaning;
mod operands;
mod registers;
mod steps;
mod text;
mod translated;

pub use bus::Bus;
pub use cpu::{Cpu, Exit, Flow, Function};
pub use decode::{Decoded, LONGEST, decode, encodings};
pub use flags::Condition;
pub use instruction::{Instruction, Operand, Operation};
pub use recomp81_engine::Control;
pub use registers::{Pair, Register, Registers};
pub use steps::{interpret, step};
pub use translated::Translated;

/// The vocabulary of generated code.
pub mod prelude {
    pub use crate::cpu::{Flow, IN_LOCALS, IN_PLACE, Layout, RECURSIVE};
    pub use crate::cpu::{WORD_BC, WORD_DE, WORD_HL, WORD_IX, WORD_IY};
    pub use crate::flags::Condition::*;
    pub use crate::group_function;
    pub use crate::operands::{PATCHED, at, indexed};
    pub use crate::registers::{Pair::*, Register::*};
    pub use crate::translated::{Elsewhere, Run};
    pub use recomp81_engine::{Resumable, high, low};
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
