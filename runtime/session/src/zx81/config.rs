//! What a host decides about a run on a ZX81.

use super::script::Typing;
use crate::storage::Storage;
use recomp81_engine::CRC32;
use recomp81_settings::Zx81Settings;
use recomp81_zx81::{Rom, RomData};
use std::rc::Rc;

#[derive(Default)]
pub struct Zx81Config {
    /// What the user has asked for in place of the game's settings.
    pub overrides: Zx81Settings,
    pub rom: Option<Rom>,
    /// It takes the place of any that is built into the game.
    pub rom_data: Option<RomData>,
    /// From the data folder, for a game that has no `--rom-data` and none built in.
    pub spare_rom_data: Option<RomData>,
    pub rom_source: RomSource,
    /// If absent, that of the replay, or else the default.
    pub seed: Option<Seed>,
    /// Whether the game's own pace is set aside.
    pub keeps_real_pace: bool,
    pub typing: Typing,
    pub max_lines: Option<u64>,
    /// Whether the results have what goes to the printer.
    pub keeps_printout: bool,
    /// Where SAVE and LOAD go. With none, LOAD finds only what the run has saved.
    pub tapes: Option<Rc<dyn Storage>>,
    /// Whether SAVE goes there during a replay too.
    pub saves_in_replay: bool,
}

/// How the user could supply a ROM, which messages tell of.
#[derive(Clone, Default)]
pub enum RomSource {
    #[default]
    Option,
    /// Or in this way, such as "leave one in the data folder".
    OptionOr(String),
    /// On a web page, which has no options.
    Dropped,
}

/// Where RAND gets its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Fixed(u16),
    /// From FRAMES, as on the real machine. This random number decides where FRAMES is at the start
    /// and at each restart.
    Frames(u32),
}

impl Default for Seed {
    fn default() -> Self {
        Self::Fixed(1)
    }
}

impl Seed {
    pub(super) fn fixed(self) -> Option<u16> {
        match self {
            Self::Fixed(seed) => Some(seed),
            Self::Frames(_) => None,
        }
    }

    /// FRAMES as it might be at any moment. Its top bit is set except during a PAUSE.
    pub(super) fn next_frames(&mut self) -> Option<u16> {
        let Self::Frames(random) = self else {
            return None;
        };
        *random = CRC32.checksum(&random.wrapping_add(1).to_le_bytes());
        Some(*random as u16 | 0x8000)
    }
}
