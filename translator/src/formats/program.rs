//! A program and its settings, as plain data.

mod addresses;
mod folder;
mod kin;
mod labels;
pub(crate) mod loads;
mod parts;
pub(super) mod plays;
mod pokes;
mod read;
mod rom_data;
mod write;

pub(crate) use parts::MOST_PARTS;

use crate::formats::Content;
use crate::formats::annotations::Annotations;
use crate::formats::symbols::SymbolFile;
use parts::Cassette;
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use recomp81_settings::{Span, Speed, Zx81Settings};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A program for either machine, read from a file or a game's folder.
#[derive(Clone, Debug)]
pub struct Program {
    name: OsString,
    title: String,
    about: Option<String>,
    /// Its own file first.
    files: Vec<PathBuf>,
    game_toml: Option<PathBuf>,
    content: Content,
    cassette: Cassette,
    keys: Vec<(String, String)>,
    controls: Vec<(String, String)>,
    annotations: Annotations,
    symbol_files: Vec<SymbolFile>,
    pokes: Vec<(u16, u8)>,
    pace: Vec<(Span, Speed)>,
    hints: Hints,
    hooks: Option<PathBuf>,
    rom_data: Option<rom_data::RomFile>,
    warnings: Option<String>,
}

impl Program {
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

    /// How fast each span of it is played.
    pub fn pace(&self) -> &[(Span, Speed)] {
        &self.pace
    }

    /// The files that it was read from.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The file of its own Rust.
    pub fn hooks(&self) -> Option<&Path> {
        self.hooks.as_deref()
    }

    /// What its binary holds.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The tape of a ZX81 program.
    pub fn tape(&self) -> Option<&Tape> {
        match &self.content {
            Content::Zx81 { tape, .. } => Some(tape),
            Content::Elf { .. } => None,
        }
    }

    /// What a ZX81 program's game.toml or listing asks for.
    pub fn zx81_settings(&self) -> Zx81Settings {
        match self.content {
            Content::Zx81 { settings, .. } => settings,
            Content::Elf { .. } => Zx81Settings::NONE,
        }
    }

    /// Messages about things in its source that are allowed but may be slips.
    pub fn warnings(&self) -> Option<&str> {
        self.warnings.as_deref()
    }

    pub(crate) fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    pub(crate) fn symbol_files(&self) -> &[SymbolFile] {
        &self.symbol_files
    }

    /// The hints that it was given in files, and the bytes that it pokes.
    pub(crate) fn hints(&self) -> &Hints {
        &self.hints
    }

    /// The path of its game.toml, if it was read from a game's folder.
    pub fn game_toml(&self) -> Option<&Path> {
        self.game_toml.as_deref()
    }
}

fn borrowed(pairs: &[(String, String)]) -> Vec<(&str, &str)> {
    Vec::from_iter(pairs.iter().map(|(name, value)| (&**name, &**value)))
}
