//! All that a session knows of the Elf II.

mod setup;

pub use setup::choose;
