//! The ZX81 that recompiled programs run on. It needs no ROM, but can run one.
//!
//! The machine knows nothing of windows, files or wall clocks. A host loads a tape, asks it to run
//! until some emulated time, and reads the picture.
//!
//! Generated code uses only [`prelude`], which stays compatible from release to release. The rest is
//! for the player.

mod basic;
mod clock;
mod deck;
mod dispatch;
mod display;
mod editor;
mod expression;
mod flags;
pub mod font;
mod frame;
mod frames;
mod hardware;
mod input;
mod keyboard;
mod layout;
mod load;
mod machine;
mod machine_code;
mod memory;
mod observer;
mod output;
mod own_display;
mod printer;
mod real_rom;
pub mod rom;
mod snapshot;
mod status;
mod survey;
mod ula;

pub use clock::CLOCK_HZ;
pub use deck::Deck;
pub use dispatch::Translation;
pub use frame::{Frame, Screen};
pub use hardware::{Board, END_OF_CODE, Hz, LOW_RAM, Need, Ram};
pub use input::Input;
pub use keyboard::Keys;
pub use load::{LoadError, Setup, Start};
pub use machine::Zx81;
pub use machine_code::continuations;
pub use observer::Step;
pub use real_rom::Rom;
pub use recomp81_engine::Machine;
pub use snapshot::{RestoreError, Snapshot};
pub use status::{MissingRomRead, Obstacle, Report, Status, Usage, Wanted};
pub use survey::{Survey, Touch};
pub use ula::Dots;

/// The vocabulary of generated code.
pub mod prelude {
    pub use crate::dispatch::{Flow, Region, Translation};
    pub use crate::expression::{Array, StringVariable, Variable, array, string, variable};
    pub use crate::expression::{INKEY, PI, RND, num, text};
    pub use crate::expression::{abs, acs, asn, atn, cos, exp, int, ln, not, sgn, sin, sqr, tan};
    pub use crate::expression::{chr, code, len, peek, str, usr, val};
    pub use crate::expression::{span, span_from, span_to, whole};
    pub use crate::machine::Zx81;

    /// The vocabulary of generated machine code.
    pub mod z80 {
        use crate::machine::Zx81;
        pub use recomp81_z80::prelude::*;

        pub type Machine = Zx81;
        pub type Block = recomp81_engine::Block<recomp81_z80::Routine<Zx81>>;
        pub type Layer = recomp81_engine::Layer<recomp81_z80::Routine<Zx81>>;
    }
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[cfg(feature = "sources")]
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
