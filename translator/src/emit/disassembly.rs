//! Machine code as source for our assembler.

pub mod elf;
mod names;
mod rows;
pub mod zx81;
