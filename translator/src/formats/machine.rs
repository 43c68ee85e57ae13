//! The machines that a program can be for.

use recomp81_basic::tape::Tape;
use recomp81_settings::{ElfSettings, Zx81Settings};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MachineKind {
    /// The Sinclair ZX81
    #[default]
    Zx81,
    /// The Netronics Elf II
    Elf,
}

/// Its name in options and settings, which its runtime crate is named after.
impl fmt::Display for MachineKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Zx81 => "zx81",
            Self::Elf => "elf",
        })
    }
}

/// What a machine is loaded with, and how game.toml asks for it to be set up.
#[derive(Clone, Debug)]
pub enum Content {
    Zx81 {
        tape: Tape,
        settings: Zx81Settings,
    },
    Elf {
        /// Memory from address 0.
        image: Vec<u8>,
        settings: ElfSettings,
    },
}

impl Content {
    pub fn machine(&self) -> MachineKind {
        match self {
            Self::Zx81 { .. } => MachineKind::Zx81,
            Self::Elf { .. } => MachineKind::Elf,
        }
    }

    /// The tape or the image.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Zx81 { tape, .. } => tape.bytes(),
            Self::Elf { image, .. } => image,
        }
    }
}
