//! The ZX81's hardware: memory, clock, keyboard, ports, the ULA and the picture.
//!
//! It knows nothing of BASIC. A firmware owns a [`Hardware`], and hears of writes to the bytes that it
//! watches through [`System`].

mod clock;
mod frame;
mod hardware;
mod keyboard;
mod memory;
mod model;
pub mod stored;
mod ula;

pub use clock::{CLOCK_HZ, Clock};
pub use frame::{COLUMNS, Frame, ROWS, Screen};
pub use hardware::{CheckedState, Checkpoint, Hardware, System, switches_nmis};
pub use keyboard::{Keyboard, Keys};
pub use memory::{Memory, MissingRomRead, RomImage, Watcher};
pub use model::{END_OF_CODE, Hz, LOW_RAM, Model, ROM_SIZE, Ram};
pub use ula::{LINE, THREE_FRAMES, Ula};

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
