//! Chooses the hardware: the user's choice, or else the game's setting.

use crate::game::{Game, Host};
use recomp81_elf::{Ram, Setup};

/// What the user has asked for in place of the game's settings.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub ram: Option<Ram>,
}

pub fn choose(game: Game<impl Host>, overrides: Overrides) -> Setup {
    Setup {
        ram: overrides.ram.or(game.elf_ram).unwrap_or_default(),
        ..Setup::default()
    }
}
