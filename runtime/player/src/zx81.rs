//! Turns the options into a ZX81's run.

mod rom;
mod tape_folder;

use crate::backend::{Backend, Game};
use crate::error::Fault;
use crate::host::{self, unloadable};
use crate::options::{Options, Particular};
use recomp81_session::Error;
use recomp81_session::zx81::{RomSource, Seed, Typing, Zx81Adapter, Zx81Config, Zx81Run};
use recomp81_settings::Zx81Settings;
use recomp81_zx81::{Rom, RomData};
use std::hash::{BuildHasher, RandomState};

pub const BACKEND: Backend = Backend {
    name: "zx81",
    lacks: &[],
    help: |game| Zx81Adapter::game_help(game),
    run,
};

#[inline(never)]
fn run(game: Game, options: &Options) -> Result<(), Fault> {
    host::run(game, options, load, Zx81Adapter::new)
}

/// The options that other machines hide and refuse.
pub const OWN_OPTIONS: &[Particular] = &[
    ("low-ram", |options| options.low_ram() == Some(true)),
    ("no-low-ram", |options| options.low_ram() == Some(false)),
    ("board", |options| !options.board.is_empty()),
    ("hz", |options| options.hz.is_some()),
    ("rom", |options| options.rom.is_some()),
    ("rom-data", |options| options.rom_data.is_some()),
    ("real-pace", |options| options.real_pace),
    ("start", |options| options.start.is_some()),
    ("seed", |options| options.seed.is_some()),
    ("input", |options| !options.input.is_empty()),
    ("keys", |options| options.keys.is_some()),
    ("max-lines", |options| options.max_lines.is_some()),
    ("tape-dir", |options| options.tape_dir.is_some()),
    ("printer", |options| options.printer.is_some()),
];

fn load(game: Game, options: &Options) -> Result<Zx81Run, Fault> {
    let spare_rom = rom::spare();
    let own = Zx81Config {
        overrides: Zx81Settings {
            ram: options.ram()?,
            low_ram: options.low_ram(),
            hz: options.hz,
            boards: options.boards()?,
            start: options.start,
        },
        rom: (options.rom.as_deref().map(|path| rom::read(path, Rom::new))).transpose()?,
        rom_data: (options
            .rom_data
            .as_deref()
            .map(|path| rom::read(path, RomData::new)))
        .transpose()?,
        spare_rom_data: spare_rom.clone().and_then(Result::ok),
        rom_source: (spare_rom.and_then(Result::err))
            .map_or(RomSource::Option, RomSource::OptionOr),
        tapes: tape_folder::open(game.title(), options)?,
        saves_in_replay: options.tape_dir.is_some(),
        seed: match options.seed {
            Some(seed) => Some(Seed::Fixed(seed)),
            None if options.headless => None,
            None => Some(Seed::Frames(RandomState::new().hash_one(()) as u32)),
        },
        keeps_real_pace: options.real_pace,
        typing: Typing {
            answers: options.input.clone(),
            inkeys: options.keys.clone().unwrap_or_default(),
            presses: options.presses()?,
        },
        max_lines: options.max_lines,
        keeps_printout: options.printer.is_some() || options.dump.is_some(),
    };
    let config = options.config(&game.zx81_labels())?;
    Zx81Run::load(game, config, own).map_err(|error| match (&error, &options.rom) {
        (Error::Rom(_), Some(path)) => rom::refusal(path, error),
        _ => unloadable(game, error),
    })
}
