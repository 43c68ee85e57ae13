//! Files to a plain [`Program`], and back: tapes, listings, hex, game.toml, the assembler and linking.

pub mod annotations;
pub mod assembler;
mod container;
mod diagnostic;
mod elf;
mod file;
mod game_toml;
pub mod image;
mod link;
pub mod listing;
mod machine;
mod program;
mod rust_files;
pub mod symbols;
pub mod text;
mod topological;

pub use diagnostic::Error;
pub use game_toml::FILE_NAME as GAME_TOML;
pub use listing::Dialect;
pub use machine::{Content, MachineKind};
pub use program::Program;
pub use program::plays::{Play, PlayRun};
pub(crate) use program::{MOST_PARTS, loads};
