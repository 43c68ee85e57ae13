//! The Netronics Elf II that recompiled programs run on.
//!
//! The machine knows nothing of windows, files or wall clocks. A host loads an image, asks it to run
//! until some machine cycle, and reads the picture, the digits and the lamp.
//!
//! Generated code uses only [`prelude`]. The rest is for the player.

mod machine;
mod memory;
mod observer;
mod panel;
mod pixie;
mod ram;
mod snapshot;
mod speaker;
mod stopwatch;

pub use machine::hooks::Install;
pub use machine::{CYCLES_PER_16_SECONDS, Elf, LoadError, NotRam, Setup, Translation};
pub use observer::Step;
pub use panel::{Input, Key};
pub use pixie::{FRAME, Raster};
pub use ram::Ram;
pub use recomp81_engine::Machine;
pub use snapshot::{RestoreError, Snapshot};

/// The vocabulary of generated code.
pub mod prelude {
    pub use crate::machine::Translation;
    pub use recomp81_cdp1802::prelude::*;

    use recomp81_engine::Function;

    pub type Cpu<'a> = recomp81_cdp1802::Translated<'a, crate::Elf>;
    pub type Routine = recomp81_engine::Routine<Function<crate::Elf>>;
    pub type Layer = recomp81_engine::Layer<Function<crate::Elf>>;
}

/// The vocabulary of a game's hooks, which docs/hooks.md describes.
pub mod hooks_prelude {
    pub use crate::machine::hooks::{Game, Hooks, routine};
    pub use recomp81_engine::hooks::{Address, HookContext, Memory, Symbol, instruction, label};

    /// The 1802's registers.
    pub mod registers {
        pub use crate::machine::hooks::{D, DF, Q};
        pub use recomp81_cdp1802::prelude::{Register, Register::*};
    }
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
