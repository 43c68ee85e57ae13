//! All that a session knows of the ZX81.

mod adapter;
mod colours;
mod config;
mod dump;
mod recording;
mod rom_use;
mod run;
mod screen;
mod script;
mod setup;
mod tapes;
mod time;
mod tracing;

pub use adapter::Zx81Adapter;
pub use config::{RomSource, Seed, Zx81Config};
pub use run::Zx81Run;
pub use script::{KeyScript, Typing};
pub use tapes::is_tape;
