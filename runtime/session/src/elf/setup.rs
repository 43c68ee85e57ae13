//! Chooses the hardware: the user's choice, or else the game's setting.

use crate::game::{Game, Launcher};
use recomp81_elf::Setup;
use recomp81_settings::ElfSettings;

pub fn choose(game: Game<impl Launcher>, overrides: ElfSettings) -> Setup {
    overrides.or(game.elf_settings).setup()
}
