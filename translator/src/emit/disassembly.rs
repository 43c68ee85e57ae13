//! Machine code as source for our assembler.

pub mod elf;
mod labels;
mod names;
mod pointers;
mod rows;
pub mod zx81;
