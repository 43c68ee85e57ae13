//! A program and its settings, from whichever kind of file holds them.

use crate::assembler::Lookup;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::link::{self, Basic, Linked};
use crate::settings::{self, Settings};
use crate::{image, listing};
use recomp81_basic::tape::Tape;
use recomp81_code::Hints;
use recomp81_files::hints;
use recomp81_zx81::{Ram, Setup, Start, Zx81};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Several times the listing of any program that fits in memory.
const LARGEST_FILE: u64 = 1 << 20;
const TOO_BIG: &str = "the program is too big for a ZX81's memory";

/// A ZX81 program, read from a tape, a listing or a game's folder.
#[derive(Clone, Debug)]
pub struct Program {
    name: OsString,
    title: String,
    about: Option<String>,
    /// The tape or listing, and then game.toml and the files that it names, if there is one, and hints.
    files: Vec<PathBuf>,
    tape: Tape,
    ram: Option<Ram>,
    start: Option<Start>,
    keys: Vec<(String, String)>,
    controls: Vec<(String, String)>,
    pub(crate) labels: BTreeMap<u16, String>,
    pub(crate) hints: Hints,
    warnings: Option<String>,
}

impl Program {
    /// Reads a .p tape, a text listing, or a folder that has a game.toml.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        if path.is_dir() {
            Self::open_game(&path.join(settings::FILE_NAME))
        } else if path.ends_with(settings::FILE_NAME) {
            Self::open_game(path)
        } else {
            Self::open_file(path)
        }
    }

    fn open_file(path: &Path) -> Result<Self, Error> {
        let Basic { tape, warnings, .. } = read_basic(path, &read(path)?, None)?;
        Ok(Self::new(path, tape, warnings))
    }

    fn new(path: &Path, tape: Tape, warnings: Option<String>) -> Self {
        let name = path.file_stem().unwrap_or_default();
        Self {
            name: name.into(),
            title: name.to_string_lossy().into(),
            files: vec![path.into()],
            tape,
            ram: None,
            start: None,
            about: None,
            keys: Vec::new(),
            controls: Vec::new(),
            labels: BTreeMap::new(),
            hints: Hints::default(),
            warnings,
        }
    }

    fn open_game(path: &Path) -> Result<Self, Error> {
        let text = &decode(path, &read(path)?)?;
        let file = Source { path, text };
        let settings = Settings::read(file)?;
        let folder = path.with_file_name(".").canonicalize();
        let folder = folder.map_err(|cause| Error::new(path, cause))?;
        let name = folder.file_name().unwrap_or_default();
        let source = match &settings.source {
            Some(source) => path.with_file_name(source.get_ref()),
            None => path.with_file_name([name, ".bas".as_ref()].join(OsStr::new(""))),
        };
        if !source.is_file() {
            let cause = format!(
                "the game's `source` is missing: there is no file {}",
                source.display()
            );
            let span = settings.source.map_or(0..0, |source| source.span());
            return Err(file.error(&[Diagnostic::new(cause, span)]));
        }
        let parts = settings.assembly.iter();
        let assembly = Vec::from_iter(parts.map(|part| path.with_file_name(part.source.get_ref())));
        let linked = read_linked(file, &settings, &source, &assembly)?;
        let program = Self::new(&source, linked.tape, linked.warnings);
        check_that_it_loads(path, &program.tape, settings.ram.unwrap_or_default())?;
        let mut keys = Vec::from_iter(settings.keys);
        keys.sort_by_key(|(key, _)| key.span().start);
        let controls = settings.controls.into_iter();
        let mut game = Self {
            name: name.into(),
            title: settings.title.into_inner(),
            files: [vec![source, path.into()], assembly].concat(),
            labels: linked.labels,
            ram: settings.ram,
            start: settings.start,
            about: settings.about.map(toml::Spanned::into_inner),
            controls: controls
                .map(|(control, key)| (format!("{control:?}").to_lowercase(), key.into_inner()))
                .collect(),
            keys: keys
                .into_iter()
                .map(|(key, job)| (key.into_inner(), job.into_inner()))
                .collect(),
            ..program
        };
        if let Some(hints) = settings.hints {
            game.add_hints(path.with_file_name(hints.get_ref()))?;
        }
        Ok(game)
    }

    /// Gives the translator a file that `--record-hints` wrote, as well as any that it has.
    pub fn add_hints(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let text = &decode(path, &read(path)?)?;
        let file = Source { path, text };
        let new = hints::parse(text).map_err(|flaw| file.error(&[flaw.into()]))?;
        self.hints.merge(new);
        self.files.push(path.into());
        Ok(())
    }

    /// The stem of its file, or the name of its folder.
    pub fn name(&self) -> &OsStr {
        &self.name
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// A sentence that says what the game is.
    pub fn about(&self) -> Option<&str> {
        self.about.as_deref()
    }

    /// Keys and what they do, in game.toml's order.
    pub fn keys(&self) -> Vec<(&str, &str)> {
        borrowed(&self.keys)
    }

    /// The player's controls, such as `left`, and the keys that they press.
    pub fn controls(&self) -> Vec<(&str, &str)> {
        borrowed(&self.controls)
    }

    /// The files that it was read from.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The tape that its binary holds, to which [`ram`](Self::ram) and [`start`](Self::start) apply.
    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// The RAM that its game.toml asks for.
    pub fn ram(&self) -> Option<Ram> {
        self.ram
    }

    /// The start that its game.toml asks for.
    pub fn start(&self) -> Option<Start> {
        self.start
    }

    /// Messages about things in its source that are allowed but may be slips.
    pub fn warnings(&self) -> Option<&str> {
        self.warnings.as_deref()
    }

    pub(crate) fn z80_options(&self) -> crate::z80::Options {
        crate::z80::Options {
            labels: self.labels.clone(),
            hints: self.hints.clone(),
        }
    }

    fn settings_file(&self) -> Option<&Path> {
        let second = self.files.get(1).map(PathBuf::as_path);
        second.filter(|path| path.ends_with(settings::FILE_NAME))
    }

    /// A listing that reads back as the same program lines.
    pub fn to_listing(&self) -> String {
        let mut heading = String::new();
        if self.settings_file().is_some() {
            heading += &format!("# {}\n", self.title);
        }
        for (key, job) in &self.keys {
            heading += &format!("# Key {key}: {job}\n");
        }
        heading + &listing::write(&self.tape)
    }

    /// A tape for a real ZX81. That of a game's folder starts itself, as its game.toml says.
    pub fn to_tape(&self) -> Result<Tape, Error> {
        let Some(path) = self.settings_file() else {
            return Ok(self.tape.clone());
        };
        let start = match self.start {
            Some(start) => start,
            None if self.tape.starts_itself() => return Ok(self.tape.clone()),
            // With no variables to keep, this is what RUN does.
            None => Start::Line(0),
        };
        let ram = self.ram.unwrap_or_default();
        let tape = image::self_starting(&self.tape, ram, start);
        let tape = tape.map_err(|_| Error::new(path, TOO_BIG))?;
        check_that_it_loads(path, &tape, ram)?;
        Ok(tape)
    }
}

fn borrowed(pairs: &[(String, String)]) -> Vec<(&str, &str)> {
    Vec::from_iter(pairs.iter().map(|(name, value)| (&**name, &**value)))
}

fn read_basic(path: &Path, bytes: &[u8], labels: Option<Lookup>) -> Result<Basic, Error> {
    let is_listing = !is_tape(path, bytes);
    let (tape, warnings) = if is_listing {
        let text = &decode(path, bytes)?;
        let listing = listing::read(Source { path, text }, labels)?;
        let tape = image::of_program(&listing.program);
        let tape = tape.map_err(|_| Error::new(path, TOO_BIG))?;
        check_that_it_loads(path, &tape, Ram::K16)?;
        (tape, listing.warnings)
    } else {
        let tape = Tape::from_bytes(bytes).map_err(|cause| Error::new(path, cause))?;
        (tape, None)
    };
    Ok(Basic {
        tape,
        is_listing,
        warnings,
    })
}

fn read_linked(
    file: Source,
    settings: &Settings,
    basic: &Path,
    assembly: &[PathBuf],
) -> Result<Linked, Error> {
    let texts = assembly.iter().map(|path| decode(path, &read(path)?));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let sources = Vec::from_iter(
        assembly
            .iter()
            .zip(&texts)
            .map(|(path, text)| Source { path, text }),
    );
    let bytes = read(basic)?;
    link::link(file, settings, &sources, &|labels| {
        read_basic(basic, &bytes, Some(labels))
    })
}

fn check_that_it_loads(path: &Path, tape: &Tape, ram: Ram) -> Result<(), Error> {
    let setup = Setup {
        ram,
        ..Setup::default()
    };
    let loaded = Zx81::load(tape, setup, None);
    loaded.map(drop).map_err(|cause| Error::new(path, cause))
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(path, format!("cannot read it: {cause}")))?;
    if bytes.len() as u64 > LARGEST_FILE {
        let cause = format!("not a ZX81 tape or listing: it has over {LARGEST_FILE} bytes");
        return Err(Error::new(path, cause));
    }
    Ok(bytes)
}

/// A file named as a tape gets a tape's messages. Otherwise the sign is a zero byte, which every
/// tape has and text has only in UTF-16.
fn is_tape(path: &Path, bytes: &[u8]) -> bool {
    let named_as_tape = path
        .extension()
        .is_some_and(|e| e.eq_ignore_ascii_case("p"));
    named_as_tape || (bytes.contains(&0) && utf16_units(bytes).is_none())
}

fn utf16_units(bytes: &[u8]) -> Option<Vec<u16>> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return None,
    };
    Some(bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect())
}

/// The text of a file as any editor saves it, with no byte order mark and plain line ends.
fn decode(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let text = match (utf16_units(bytes), str::from_utf8(bytes)) {
        (Some(units), _) => String::from_utf16_lossy(&units),
        (_, Ok(text)) => text.into(),
        // Latin-1, for the pound sign.
        _ => bytes.iter().map(|&byte| char::from(byte)).collect(),
    };
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Err(Error::new(path, "the file is empty"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
