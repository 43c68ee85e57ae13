//! All that a session knows of the Elf II.

mod adapter;
mod dump;
mod face;
mod keypad;
mod panel;
mod recording;
mod run;
mod time;

pub use adapter::ElfAdapter;
pub use run::{ElfConfig, ElfRun};

#[cfg(test)]
mod tests;
