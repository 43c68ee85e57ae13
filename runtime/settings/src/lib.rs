//! How a game or its user asks for a machine to be set up.
//!
//! Each setting is declared once, in [`Zx81Settings`] or [`ElfSettings`]. Its key in game.toml, its
//! line in a generated `main` and the rule that an option overrides it all follow from that. The
//! translator's trial run and the player both get their machine from here, so they agree.

mod declare;
mod elf;
mod pace;
mod value;
mod zx81;

pub use elf::ElfSettings;
pub use pace::{Span, Speed};
pub use value::Value;
pub use zx81::Zx81Settings;

// Generated code finds the type of each setting here.
pub use recomp81_elf::Ram as ElfRam;
pub use recomp81_zx81::{Board, Boards, Hz, Ram, Start};

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
