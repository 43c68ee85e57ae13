//! The ZX81's hardware: memory, clock, keyboard, ports, the ULA, the picture and add-on boards.
//!
//! It knows nothing of BASIC. A firmware owns a [`Hardware`], and hears of writes to the bytes that it
//! watches through [`System`].

mod boards;
mod clock;
mod colour;
mod frame;
mod hardware;
mod keyboard;
mod memory;
mod model;
mod sound;
pub mod stored;
mod ula;

pub use boards::{Board, Boards, CHARACTER_RAM, CHROMA_PORT, QUICKSILVA_SOUND, ZXPAND_PORT};
pub use clock::{CLOCK_HZ, Clock, WORK_PER_LINE};
pub use colour::{Attribute, Colour};
pub use frame::{COLUMNS, Cells, Frame, ROWS, Screen};
pub use hardware::{CheckedState, Checkpoint, Hardware, System, switches_nmis};
pub use keyboard::{Keyboard, Keys};
pub use memory::{Memory, MissingRomRead, RomImage, Watcher, is_in_rom};
pub use model::{ABOVE_32K, Hz, LOW_RAM, Model, ROM_SIZE, Ram};
pub use ula::{LINE, THREE_FRAMES, Ula};

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
