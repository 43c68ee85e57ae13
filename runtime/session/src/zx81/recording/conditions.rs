//! All that decides how a ZX81 starts, which is what a recording's header holds.

use crate::checksum::in_hex;
use crate::recording::{Flaw, Header, Settings};
use crate::zx81::config::{Seed, Zx81Config};
use recomp81_settings::Zx81Settings;
use recomp81_zx81::{Boards, Hz, Ram, Rom, RomData, Setup};

const ROM_DATA: &str = "rom-data";
const BOARDS: &str = "boards";
const SEED: &str = "seed";
const FRAMES_SEED: &str = "frames-seed";
const COLLAPSES_DISPLAY: &str = "collapsed-display";
const SKIPS_ENDLESS_PAUSES: &str = "skip-endless-pauses";

pub struct Conditions {
    /// The hardware, the ROM, the start, and whether endless pauses are skipped.
    pub setup: Setup,
    pub seed: Seed,
    /// The settings that options have given.
    pub options: Vec<String>,
}

impl Conditions {
    pub fn write(&self, header: &mut Header) {
        let setup = &self.setup;
        header.set_options(&self.options);
        header.set("rom", setup.rom.as_ref().map(Rom::crc32).map(in_hex));
        header.set("ram", Some(setup.ram));
        header.set("low-ram", setup.low_ram.then_some(true));
        header.set("hz", Some(setup.hz).filter(|&hz| hz != Hz::default()));
        header.set(
            BOARDS,
            Some(setup.boards).filter(|&boards| boards != Boards::NONE),
        );
        header.set(COLLAPSES_DISPLAY, setup.collapses_display.then_some(true));
        header.set("start", setup.start);
        match self.seed {
            Seed::Fixed(seed) => header.set(SEED, Some(seed)),
            Seed::Frames(random) => header.set(FRAMES_SEED, Some(random)),
        }
        header.set(
            SKIPS_ENDLESS_PAUSES,
            setup.skip_endless_pauses.then_some(true),
        );
    }

    /// Adds the ROM's data, which a replay needs only if the play has used it.
    pub fn write_rom_data(&self, header: &mut Header) {
        let sum = self.setup.rom_data.as_ref().map(RomData::crc32);
        header.set(ROM_DATA, sum.map(in_hex));
    }

    /// Refuses a header that contradicts what the user has `asked` for.
    pub fn read(
        header: &mut Settings,
        asked: &Zx81Config,
        game: Zx81Settings,
        at_hand: Vec<RomData>,
    ) -> Result<Self, Flaw> {
        let overrides = asked.overrides;
        let low_ram = header.setting("low-ram", Some(false), [overrides.low_ram, game.low_ram])?;
        let ram = header.setting("ram", Some(Ram::default()), [overrides.ram, game.ram])?;
        let hz = header.setting("hz", Some(Hz::default()), [overrides.hz, game.hz])?;
        let boards = header.setting(BOARDS, Some(Boards::NONE), [overrides.boards, game.boards])?;
        let mut switch = |key| Ok(header.option(key, None, None)? == Some(true));
        let setup = Setup {
            low_ram: low_ram.unwrap_or_default(),
            ram: ram.unwrap_or_default(),
            hz: hz.unwrap_or_default(),
            boards: boards.unwrap_or_default(),
            collapses_display: switch(COLLAPSES_DISPLAY)?,
            skip_endless_pauses: switch(SKIPS_ENDLESS_PAUSES)?,
            rom: header.take("rom", |recorded| same_rom(recorded, asked.rom.as_ref()))?,
            rom_data: header.take(ROM_DATA, |recorded| same_data(recorded, at_hand))?,
            start: header.setting("start", None, [overrides.start, game.start])?,
            ..Setup::default()
        };
        let fixed = header.option(SEED, None, asked.seed.and_then(Seed::fixed))?;
        let seed = header.take(FRAMES_SEED, |random| {
            match (fixed, random.map(str::parse)) {
                (fixed, None) => Ok(fixed.map_or(Seed::default(), Seed::Fixed)),
                (None, Some(Ok(random))) => Ok(Seed::Frames(random)),
                (None, Some(Err(cause))) => Err(format!("`{FRAMES_SEED}`: {cause}")),
                (Some(_), Some(_)) => Err(format!("it has both `{SEED}` and `{FRAMES_SEED}`")),
            }
        })?;
        let options = header.options().to_vec();
        Ok(Self {
            setup,
            seed,
            options,
        })
    }
}

fn is_checksum(recorded: &str, crc32: u32) -> bool {
    recorded.eq_ignore_ascii_case(&in_hex(crc32))
}

/// The ROM's data that the recording names. A play that used none is replayed with none, so that it
/// reads the same stand-in bytes.
fn same_data(recorded: Option<&str>, at_hand: Vec<RomData>) -> Result<Option<RomData>, String> {
    let find = |recorded: &str| {
        let is_it = |data: &RomData| is_checksum(recorded, data.crc32());
        let absent = || format!("it needs --rom-data, with the ROM whose CRC-32 is {recorded}");
        at_hand.into_iter().find(is_it).ok_or_else(absent)
    };
    recorded.map(find).transpose()
}

fn same_rom(recorded: Option<&str>, given: Option<&Rom>) -> Result<Option<Rom>, String> {
    match (recorded, given) {
        (None, None) => Ok(None),
        (Some(recorded), Some(own)) if is_checksum(recorded, own.crc32()) => Ok(given.cloned()),
        (Some(recorded), _) => Err(format!(
            "it needs --rom, with the ROM whose CRC-32 is {recorded}"
        )),
        (None, Some(_)) => Err("it was recorded without --rom; leave that out".into()),
    }
}
