//! The ZX81 that recompiled programs run on: Sinclair's hardware under a firmware, which is ours or
//! a user's ROM.
//!
//! The machine knows nothing of windows, files or wall clocks. A host loads a tape into a [`Zx81`],
//! asks it to run until some emulated time, and reads the picture. Generated code uses only
//! [`prelude`].
//!
//! Each module here imports only those above it.

// Facts and plain types.
mod addresses;
mod flags;
mod hook_error;
mod status;
pub mod zxpand;

mod input;
mod needs;
mod stand_in;

mod rom_data;

mod setup;
mod typed;
mod variables;

// What both firmwares use.
mod host;
mod places;
mod screen;

// Our firmware.
mod display;

mod basic;

mod hooks;
mod routines;

mod usr;

mod native;

// A user's.
mod real_rom;

mod snapshot;

mod machine;

pub use hooks::Install;
pub use host::{Deck, MAPLIN_SPEECH, Step, Survey, Touch, Usage, VariablePart};
pub use host::{Parts, SavedGame, has_same_lines};
pub use input::Input;
pub use machine::Zx81;
pub use native::{Part, TranslatedParts, Translation};
pub use needs::{Need, Unsupported};
pub use places::{NotRam, labels};
pub use recomp81_engine::Machine;
pub use recomp81_sinclair::{ABOVE_32K, Attribute, Colour, Hz, LOW_RAM, Model, Ram};
pub use recomp81_sinclair::{
    Board, Boards, CHARACTER_RAM, CHROMA_PORT, QUICKSILVA_SOUND, ZXPAND_PORT,
};
pub use recomp81_sinclair::{CLOCK_HZ, COLUMNS, Frame, Keys, MissingRomRead, ROWS, Screen};
pub use rom_data::{NotRom, RomData};
pub use routines::continuations;
pub use setup::{LoadError, Rom, Setup, Start, ram_to_load};
pub use snapshot::{RestoreError, Snapshot};
pub use stand_in::{glyph, keys_for, shifted_code};
pub use status::{Obstacle, Position, Report, Status, Wanted};
pub use variables::VariableName;

/// What programs find where the ROM would be.
pub mod rom {
    pub use crate::routines::{After, Entry, end_of_literals, entry, is_in_display, name};
    pub use crate::stand_in::{image as stand_in, lacks};
}

/// The vocabulary of generated code.
pub mod prelude {
    pub use crate::basic::expression::{Array, StringVariable, Variable, array, string, variable};
    pub use crate::basic::expression::{INKEY, PI, RND, exact, num, text};
    pub use crate::basic::expression::{
        abs, acs, asn, atn, cos, exp, int, ln, not, sgn, sin, sqr, tan,
    };
    pub use crate::basic::expression::{chr, code, len, peek, str, usr, val};
    pub use crate::basic::expression::{span, span_from, span_to, whole};
    pub use crate::basic::{COMMA, Flow, Region, Runner, at, tab};
    pub use crate::native::Translation;

    /// The vocabulary of generated machine code.
    pub mod z80 {
        use crate::usr::Processor;
        pub use crate::usr::{Layer, Routine};
        pub use recomp81_z80::prelude::{Elsewhere as Rom, *};

        pub type Cpu<'a, const N: Layout = IN_PLACE> = recomp81_z80::Translated<'a, Processor, N>;
    }
}

/// The vocabulary of a game's hooks, which docs/hooks.md describes.
pub mod hooks_prelude {
    pub use crate::hook_error::HookError;
    pub use crate::hooks::{Array, StringVariable, Variable, array, string, variable};
    pub use crate::hooks::{Game, Hooks, Outcome, fail};
    pub use crate::hooks::{Line, Subroutine, line, routine, subroutine};
    pub use recomp81_engine::hooks::{Address, HookContext, Memory, Symbol, instruction, label};

    /// The Z80's registers and conditions.
    pub mod registers {
        pub use recomp81_z80::{Condition::*, Pair::*, Register::*};
    }
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
