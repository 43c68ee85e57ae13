//! Starts a game in the page.

mod host;
mod player;
mod speaker;
mod storage;

use crate::dropped::Uses;
use player::Player;
use recomp81_session::elf::{ElfAdapter, ElfConfig, ElfRun};
use recomp81_session::recording::Recording;
use recomp81_session::zx81::{RomSource, Seed, Zx81Adapter, Zx81Config, Zx81Run};
use recomp81_session::{Adapter, Config, Error, Launcher};
use recomp81_zx81::{Board, RomData};
use std::process::ExitCode;
use std::rc::Rc;
use storage::PageStorage;

/// A program, and its settings.
pub type Game<'a> = recomp81_session::Game<'a, Backend>;

/// A kind of machine. A page links only its own game's.
#[derive(Clone, Copy)]
pub struct Backend(fn(Game, Config) -> Result<Player, Error>);

impl Launcher for Backend {
    const ZX81: Self = Self(start_zx81);
    const ELF: Self = Self(start_elf);
}

/// The whole of a game's `main`. It hands the page a [`Player`], which outlives it.
pub fn main(game: Game) -> ExitCode {
    match config().and_then(|config| game.launcher().0(game, config)) {
        Ok(player) => host::play(player),
        Err(error) => host::fail(&error.to_string()),
    }
    ExitCode::SUCCESS
}

fn config() -> Result<Config, Error> {
    let read = |text: String| Recording::read(&text);
    Ok(Config {
        replay: host::replay().map(read).transpose()?.map(Rc::new),
        ..Config::default()
    })
}

// Neither of these is inlined, or the generic session would be compiled again for each game.
#[inline(never)]
fn start_zx81(game: Game, config: Config) -> Result<Player, Error> {
    let rom = host::rom().and_then(|image| RomData::new(&image).ok());
    let own = Zx81Config {
        spare_rom_data: rom.map(RomData::spare),
        rom_source: RomSource::Dropped,
        tapes: Some(Rc::new(PageStorage)),
        seed: (config.replay.is_none()).then(|| Seed::Frames(host::random())),
        ..Zx81Config::default()
    };
    let run = Zx81Run::load(game, config, own)?;
    let data_files = run.machine().boards().has(Board::Zxpand);
    let adapter = Zx81Adapter::new(run, game);
    let uses = Uses {
        kept_values: adapter.keeps(),
        tapes: true,
        data_files,
    };
    Ok(Player::new(adapter, game.program(), uses))
}

#[inline(never)]
fn start_elf(game: Game, config: Config) -> Result<Player, Error> {
    let run = ElfRun::load(game, config, ElfConfig::default())?;
    let adapter = ElfAdapter::new(run, game);
    let uses = Uses {
        kept_values: adapter.keeps(),
        ..Uses::default()
    };
    Ok(Player::new(adapter, game.program(), uses))
}
