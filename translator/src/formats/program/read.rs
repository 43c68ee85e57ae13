//! Reads a program from whichever kind of file holds it.

use super::Program;
use super::parts::Side;
use crate::formats::diagnostic::{Error, Source};
use crate::formats::file::{read, read_zx81};
use crate::formats::link::BasicFile;
use crate::formats::{Content, Dialect, MachineKind, container, elf, game_toml, text};
use recomp81_files::hints;
use recomp81_settings::{ElfSettings, Zx81Settings};
use std::collections::BTreeMap;
use std::path::Path;

impl Program {
    /// Reads a tape, a text listing, or a folder that has a game.toml.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_for(None, path)
    }

    /// Reads a program for `machine`. With none, a folder names its own and a file is a ZX81's.
    pub fn open_for(machine: Option<MachineKind>, path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_as(machine, None, path.as_ref())
    }

    /// Reads a ZX81 program. If the file is a listing, it is taken to be in `dialect`.
    pub fn open_in(dialect: Dialect, path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_as(Some(MachineKind::Zx81), Some(dialect), path.as_ref())
    }

    fn open_as(
        machine: Option<MachineKind>,
        dialect: Option<Dialect>,
        path: &Path,
    ) -> Result<Self, Error> {
        let program = if path.is_dir() {
            Self::open_game(&path.join(game_toml::FILE_NAME))?
        } else if path.ends_with(game_toml::FILE_NAME) {
            Self::open_game(path)?
        } else if machine == Some(MachineKind::Elf) {
            Self::open_elf(path, &BTreeMap::new(), ElfSettings::NONE)?
        } else {
            Self::open_zx81(path, dialect)?
        };
        let own = program.content.machine();
        match machine {
            Some(asked) if asked != own => {
                let cause = format!("this game's machine is {own}, and not {asked}");
                Err(Error::new(path, cause))
            }
            _ => Ok(program),
        }
    }

    /// Reads the program with this name, or this number from 1, from a tape that may hold several.
    pub fn open_from_tape(path: impl AsRef<Path>, choice: &str) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes = (!path.is_dir()).then(|| read_zx81(path)).transpose()?;
        let bytes = bytes.filter(|bytes| container::is_tape(path, bytes));
        let bytes = bytes.ok_or_else(|| Error::new(path, "only a tape has programs to choose"))?;
        let side = Side::of_tape(path, &bytes, Some(choice), None)?;
        Ok(Self::from_side(path, side, Some(choice)))
    }

    fn open_zx81(path: &Path, dialect: Option<Dialect>) -> Result<Self, Error> {
        let is_named = |kind: &str| {
            path.extension()
                .is_some_and(|e| e.eq_ignore_ascii_case(kind))
        };
        let bytes = read_zx81(path)?;
        let side = Side::read(path, &bytes, None, dialect).map_err(|error| {
            if ["asm", "bin", "cos", "hex"].into_iter().any(is_named) {
                error.help("for an 1802 program, give `--machine elf`")
            } else {
                error
            }
        })?;
        Ok(Self::from_side(path, side, None))
    }

    fn from_side(path: &Path, side: Side, choice: Option<&str>) -> Self {
        let BasicFile {
            tape,
            ram,
            annotations,
            warnings,
            ..
        } = side.chosen.clone();
        let settings = Zx81Settings {
            ram,
            ..Zx81Settings::NONE
        };
        let program = Self {
            annotations,
            ..Self::new(path, Content::Zx81 { tape, settings }, warnings)
        };
        program.with_side(side, choice)
    }

    pub(super) fn open_elf(
        path: &Path,
        names: &BTreeMap<&str, u16>,
        settings: ElfSettings,
    ) -> Result<Self, Error> {
        let elf::Loaded {
            image,
            annotations,
            warnings,
        } = elf::read(path, &read(path)?, names)?;
        recomp81_elf::Elf::load(&image, settings.setup(), None)
            .map_err(|cause| Error::new(path, cause))?;
        Ok(Self {
            annotations,
            ..Self::new(path, Content::Elf { image, settings }, warnings)
        })
    }

    /// Gives the translator a file that `--record-hints` wrote, as well as any that it has.
    pub fn add_hints(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let text = &text::plain(path, &read(path)?)?;
        let file = Source { path, text };
        let new = hints::parse(text).map_err(|flaw| file.error(&[flaw.into()]))?;
        self.hints.merge(new);
        self.files.push(path.into());
        Ok(())
    }
}
