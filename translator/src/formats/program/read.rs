//! Reads a program from whichever kind of file holds it.

use super::Program;
use super::parts::{Cassette, Side};
use crate::formats::annotations::Annotations;
use crate::formats::assembler::Lookup;
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::file::{read, read_zx81};
use crate::formats::game_toml::{self, GameToml};
use crate::formats::link::{self, BasicFile, Linked};
use crate::formats::{Content, Dialect, MachineKind, container, elf, listing, rust_files, text};
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use recomp81_files::hints;
use recomp81_settings::{ElfSettings, Zx81Settings};
use recomp81_zx81::{Ram, Setup, Zx81};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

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
        let side = match container::is_tape(path, &bytes) {
            true => Side::of_tape(path, &bytes, None, dialect),
            false => {
                listing::read(path, &bytes, dialect, None).map(|own| Side::of_one(path, own.into()))
            }
        };
        let side = side.map_err(|error| {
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

    fn open_elf(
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

    /// The ZX81 program of a game's folder, with its assembly linked in.
    fn link_zx81(file: Source, game_toml: &GameToml, source: &Path) -> Result<Self, Error> {
        let parts = game_toml.assembly.iter();
        let assembly =
            Vec::from_iter(parts.map(|part| file.path.with_file_name(part.source.get_ref())));
        let bytes = read_zx81(source)?;
        let on_tape = side_of_source(file, game_toml, source, &bytes)?;
        let Linked {
            tape,
            ram,
            annotations,
            warnings,
        } = read_linked(file, game_toml, &assembly, &|labels| match &on_tape {
            Some(side) => Ok(side.chosen.clone()),
            None => listing::read(source, &bytes, None, Some(labels)).map(BasicFile::from),
        })?;
        let side = match on_tape {
            Some(side) => side.with_chosen(tape.clone()),
            None => Side::of_linked_listing(source, tape.clone()),
        };
        let settings = Zx81Settings {
            ram,
            ..game_toml.zx81
        };
        check_that_it_loads(file.path, &tape, settings.setup(&tape, []).ram)?;
        let mut program = Self::new(source, Content::Zx81 { tape, settings }, warnings);
        program.files.extend(assembly);
        match &game_toml.parts {
            Some(list) => program.add_listed_parts(side, file, (&list.get_ref().0, list.span()))?,
            None => program.add_found_parts(side, &file.path.with_file_name("")),
        }
        Ok(Self {
            annotations,
            ..program
        })
    }

    fn new(path: &Path, content: Content, warnings: Option<String>) -> Self {
        let name = path.file_stem().unwrap_or_default();
        Self {
            name: name.into(),
            title: name.to_string_lossy().into(),
            files: vec![path.into()],
            game_toml: None,
            content,
            cassette: Cassette::default(),
            about: None,
            keys: Vec::new(),
            controls: Vec::new(),
            annotations: Annotations::default(),
            symbol_files: Vec::new(),
            pokes: Vec::new(),
            pace: Vec::new(),
            hints: Hints::default(),
            hooks: None,
            rom_data: None,
            warnings,
        }
    }

    fn open_game(path: &Path) -> Result<Self, Error> {
        let text = &text::plain(path, &read(path)?)?;
        let file = Source { path, text };
        let game_toml = GameToml::read(file)?;
        let folder = path.with_file_name(".").canonicalize();
        let folder = folder.map_err(|cause| Error::new(path, cause))?;
        let name = folder.file_name().unwrap_or_default();
        let extension = match game_toml.machine {
            MachineKind::Zx81 => ".bas",
            MachineKind::Elf => ".asm",
        };
        let source = match &game_toml.source {
            Some(source) => path.with_file_name(source.get_ref()),
            None => path.with_file_name([name, extension.as_ref()].join(OsStr::new(""))),
        };
        if !source.is_file() {
            let cause = format!(
                "the game's `source` is missing: there is no file {}",
                source.display()
            );
            let span = game_toml.source.map_or(0..0, |source| source.span());
            return Err(file.error(&[Diagnostic::new(cause, span)]));
        }
        let mut program = match game_toml.machine {
            MachineKind::Zx81 => Self::link_zx81(file, &game_toml, &source)?,
            MachineKind::Elf => {
                let names = game_toml.labels.iter();
                let names = names.map(|(name, entry)| (name.get_ref().as_str(), entry.address()));
                Self::open_elf(&source, &names.collect(), game_toml.elf)?
            }
        };
        program.files.push(path.into());
        let labels = game_toml.labels.iter();
        let labels = labels.map(|(name, entry)| entry.to_label(name.get_ref()));
        program.describe_labels(labels);
        let mut keys = Vec::from_iter(game_toml.keys);
        keys.sort_by_key(|(key, _)| key.span().start);
        let controls = game_toml.controls.into_iter();
        let mut game = Self {
            name: name.into(),
            game_toml: Some(path.into()),
            title: game_toml.title.into_inner(),
            about: game_toml.about.map(toml::Spanned::into_inner),
            controls: controls
                .map(|(control, key)| (format!("{control:?}").to_lowercase(), key.into_inner()))
                .collect(),
            keys: keys
                .into_iter()
                .map(|(key, job)| (key.into_inner(), job.into_inner()))
                .collect(),
            ..program
        };
        if let Some(hints) = game_toml.hints {
            game.add_hints(path.with_file_name(hints.get_ref()))?;
        }
        for symbols in game_toml
            .symbols
            .into_iter()
            .flat_map(|all| all.into_inner().0)
        {
            game.add_symbols(path.with_file_name(symbols))?;
        }
        game.add_pokes(file, &game_toml.pokes)?;
        if let Some(tape) = game.tape() {
            let pace = game_toml.pace.resolve(tape, &game.indexed_labels());
            game.pace = pace.map_err(|faults| file.error(&faults))?;
        }
        if let Some(rom) = game_toml.rom_data {
            game.name_rom_data(path.with_file_name("").join(rom));
        }
        if let Some(name) = game_toml.hooks {
            let hooks = path.with_file_name(name.get_ref());
            if !hooks.is_file() {
                let cause = format!(
                    "the game's `hooks` are missing: there is no file {}",
                    hooks.display()
                );
                return Err(file.error(&[Diagnostic::new(cause, name.span())]));
            }
            game.files.extend(rust_files::of(&hooks));
            game.hooks = Some(hooks);
        }
        Ok(game)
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

/// None if the game's source is a listing.
fn side_of_source(
    file: Source,
    game_toml: &GameToml,
    source: &Path,
    bytes: &[u8],
) -> Result<Option<Side>, Error> {
    match (container::is_tape(source, bytes), &game_toml.program) {
        (true, choice) => {
            let choice = choice.as_ref().map(|choice| choice.get_ref().to_string());
            let mut side = Side::of_tape(source, bytes, choice.as_deref(), None)?;
            if let (None, true, Some(note)) =
                (choice, side.has_several(), &mut side.chosen.warnings)
            {
                *note += "\nhelp: a game's folder makes its choice with `program` in game.toml";
            }
            Ok(Some(side))
        }
        (false, None) => Ok(None),
        (false, Some(choice)) => {
            let cause = "only a tape has programs to choose, and the `source` is a listing";
            Err(file.error(&[Diagnostic::new(cause, choice.span())]))
        }
    }
}

fn read_linked(
    file: Source,
    game_toml: &GameToml,
    assembly: &[PathBuf],
    read_basic: &dyn Fn(Lookup) -> Result<BasicFile, Error>,
) -> Result<Linked, Error> {
    let texts = assembly
        .iter()
        .map(|path| text::program(path, &read(path)?));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let sources = Vec::from_iter(
        assembly
            .iter()
            .zip(&texts)
            .map(|(path, text)| Source { path, text }),
    );
    link::link(file, game_toml, &sources, read_basic)
}

pub(super) fn check_that_it_loads(path: &Path, tape: &Tape, ram: Ram) -> Result<(), Error> {
    let setup = Setup {
        ram,
        ..Setup::default()
    };
    let loaded = Zx81::load(tape, setup, None);
    loaded.map(drop).map_err(|cause| Error::new(path, cause))
}
