//! Reads a game's folder: its game.toml, and the files that it names.

use super::Program;
use super::parts::Side;
use crate::formats::assembler::Lookup;
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::file::{read, read_zx81, require};
use crate::formats::game_toml::GameToml;
use crate::formats::link::{self, BasicFile};
use crate::formats::{Content, MachineKind, container, image, listing, rust_files, text};
use recomp81_settings::Zx81Settings;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

impl Program {
    /// `path` is that of its game.toml.
    pub(super) fn open_game(path: &Path) -> Result<Self, Error> {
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
        let span = game_toml.source.as_ref().map_or(0..0, toml::Spanned::span);
        require(&source, "the game's `source` is", file, span)?;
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
            require(&hooks, "the game's `hooks` are", file, name.span())?;
            game.files.extend(rust_files::of(&hooks));
            game.hooks = Some(hooks);
        }
        Ok(game)
    }

    /// The ZX81 program of a game's folder, with its assembly linked in.
    fn link_zx81(file: Source, game_toml: &GameToml, source: &Path) -> Result<Self, Error> {
        let names = game_toml.assembly.iter().map(|own| own.source.get_ref());
        let assembly = Vec::from_iter(names.map(|name| file.path.with_file_name(name)));
        let bytes = read_zx81(source)?;
        let on_tape = side_of_source(file, game_toml, source, &bytes)?;
        let linked = read_linked(file, game_toml, &assembly, &|labels| match &on_tape {
            Some(side) => Ok(side.chosen.clone()),
            None => listing::read(source, &bytes, None, Some(labels)).map(BasicFile::from),
        })?;
        let side = match on_tape {
            Some(side) => side.with_chosen(linked.tape.clone()),
            None => Side::of_one(source, linked.clone()),
        };
        let BasicFile {
            tape,
            ram,
            annotations,
            warnings,
            ..
        } = linked;
        let settings = Zx81Settings {
            ram,
            ..game_toml.zx81
        };
        let loads = image::check_loads(&tape, settings.setup(&tape, []).ram);
        loads.map_err(|cause| Error::new(file.path, cause))?;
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
) -> Result<BasicFile, Error> {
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
