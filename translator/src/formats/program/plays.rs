//! A program's recorded plays.

use super::Program;
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use crate::formats::file::read_at_most;
use crate::formats::{Content, text};
use recomp81_engine::Hints;
use recomp81_session::elf::ElfRun;
use recomp81_session::recording::{Flaw, LARGEST_RECORDING, Recording};
use recomp81_session::zx81::Zx81Run;
use recomp81_session::{Config, Game, Mode};
use recomp81_zx81::Part;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const FOLDER: &str = "plays";
const EXTENSION: &str = "replay";

/// A recording that has been read.
pub struct Play {
    path: PathBuf,
    text: String,
    recording: Rc<Recording>,
}

/// A machine that is about to replay one, and to record hints.
pub enum PlayRun {
    Zx81(Box<Zx81Run>),
    Elf(Box<ElfRun>),
}

impl Play {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let bytes = read_at_most(path, LARGEST_RECORDING as u64, "a recording")?;
        let text = text::plain(path, &bytes)?;
        let recording = Recording::read(&text).map_err(|flaw| located(path, &text, &flaw))?;
        Ok(Self {
            path: path.into(),
            text,
            recording: Rc::new(recording),
        })
    }

    pub fn error(&self, cause: recomp81_session::Error) -> Error {
        match cause {
            recomp81_session::Error::Replay(flaw) => located(&self.path, &self.text, &flaw),
            _ => Error::new(&self.path, cause),
        }
    }
}

fn located(path: &Path, text: &str, flaw: &Flaw) -> Error {
    let mut lines = text.split('\n');
    let above = lines.by_ref().take(flaw.line - 1);
    let start = above.map(|line| line.len() + 1).sum();
    let span = start..start + lines.next().map_or(0, str::len);
    Source { path, text }.error(&[Diagnostic::new(&flaw.cause, span)])
}

impl Program {
    /// Where a game's folder keeps its plays. It need not exist.
    pub fn plays_folder(&self) -> Option<PathBuf> {
        Some(self.game_toml.as_ref()?.with_file_name(FOLDER))
    }

    /// The recordings that are there now, in order of name.
    pub fn plays(&self) -> Vec<PathBuf> {
        let entries = self.plays_folder().into_iter().flat_map(fs::read_dir);
        let mut paths = Vec::from_iter(entries.flatten().flatten().map(|entry| entry.path()));
        let is_named =
            |path: &Path| (path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(EXTENSION));
        paths.retain(|path| is_named(path) && path.is_file());
        paths.sort();
        paths
    }

    /// The interpreter, with none of the game's hooks.
    pub(crate) fn replay(&self, play: &Play) -> Result<PlayRun, Error> {
        if play.recording.setting("rom").is_some() {
            let cause = "it was recorded with --rom, and such a play tells the translator nothing";
            return Err(Error::new(&play.path, cause));
        }
        let config = Config {
            mode: Mode::Headless,
            record_hints: true,
            replay: Some(Rc::clone(&play.recording)),
            ..Config::default()
        };
        let pokes = Vec::from_iter(self.pokes().iter().map(|&(at, value)| (at.into(), value)));
        let (title, bytes) = (self.title(), self.content.bytes());
        let replay = match self.content {
            Content::Zx81 { settings, .. } => {
                let parts = Part::all_of(self.parts());
                let game = Game::<()>::new(title, bytes)
                    .parts(&parts)
                    .pokes(&pokes)
                    .settings(settings);
                Zx81Run::load(game, config, Default::default()).map(|run| PlayRun::Zx81(run.into()))
            }
            Content::Elf { settings, .. } => {
                let game = Game::<()>::elf(title, bytes)
                    .pokes(&pokes)
                    .elf_settings(settings);
                ElfRun::load(game, config, Default::default()).map(|run| PlayRun::Elf(run.into()))
            }
        };
        replay.map_err(|cause| play.error(cause))
    }

    /// Adds the `hints` that have come of the recording at `path`.
    pub(crate) fn add_played(&mut self, path: &Path, hints: Hints) {
        self.hints.merge(hints);
        self.files.push(path.into());
    }
}
