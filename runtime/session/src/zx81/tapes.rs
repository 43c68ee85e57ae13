//! The .p files that a program saves and loads, all in one folder.

mod data_files;
mod log;
mod names;

use crate::storage::{Failure, Owner, Storage};
use names::{file_name, load_order};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Deck, Parts, SavedGame, has_same_lines};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use log::Log;
pub use names::is_tape;

/// It bounds the files of a program that saves for ever.
const MOST_NAMES: usize = 1000;
/// All that the processor can address.
const LARGEST_TAPE: u64 = 1 << 16;

pub struct Tapes {
    storage: Option<Rc<dyn Storage>>,
    /// What this run has saved, by the name of its file.
    saved: BTreeMap<String, Vec<u8>>,
    /// The file after which `LOAD ""` looks.
    last_file: Option<String>,
    own_tape: Vec<u8>,
    parts: Parts,
    log: Log,
}

impl Tapes {
    pub fn new(storage: Option<Rc<dyn Storage>>, own_tape: &[u8], parts: &Parts, log: Log) -> Self {
        Self {
            storage,
            saved: BTreeMap::new(),
            last_file: None,
            own_tape: own_tape.to_vec(),
            parts: parts.clone(),
            log,
        }
    }

    /// Says where the tape went.
    fn write(&mut self, file: String, image: &[u8]) -> Result<PathBuf, Failure> {
        if self.saved.len() >= MOST_NAMES && !self.saved.contains_key(&file) {
            return Err(format!("one run may save under at most {MOST_NAMES} names").into());
        }
        let mut path = PathBuf::from(&file);
        if let Some(storage) = self.storage.as_deref() {
            path = storage.folder()?.join(&file);
            if self.is_own_tape(storage, &path) {
                return Err(self.at(&path, "will not write over the game's own tape"));
            }
            let written = storage.write(&path, image);
            written.map_err(|cause| self.at(&path, cause))?;
        }
        self.saved.insert(file, image.to_vec());
        Ok(path)
    }

    fn is_own_tape(&self, storage: &dyn Storage, path: &Path) -> bool {
        let (own, file) = (&self.own_tape[..], storage.read(path, LARGEST_TAPE));
        let is_part = |file| Tape::from_bytes(file).is_ok_and(|tape| self.parts.has(tape.bytes()));
        file.as_ref()
            .is_ok_and(|file| file.windows(own.len()).any(|at| at == own) || is_part(file))
    }

    /// The file for `name`. With no storage it is one of those in `saved`.
    fn find(&mut self, name: &str) -> Result<PathBuf, Failure> {
        let Some(storage) = self.storage.as_deref() else {
            let missing = "this run has saved no such tape, and has no --tape-dir to look in";
            let file = Some(file_name(name)).filter(|file| self.saved.contains_key(file));
            return Ok(file.ok_or(missing)?.into());
        };
        let path = self.find_in(storage, name)?;
        self.last_file = (path.file_name()).map(|name| name.to_string_lossy().into());
        Ok(path)
    }

    fn read(&self, path: &Path, room: usize) -> Result<Tape, Failure> {
        let bytes = match self.storage.as_deref() {
            Some(storage) => {
                let read = storage.read(path, LARGEST_TAPE);
                read.map_err(|cause| self.at(path, cause))?
            }
            None => self.saved[&*path.to_string_lossy()].clone(),
        };
        let tape = Tape::from_bytes(&bytes).map_err(|cause| self.at(path, cause))?;
        match tape.bytes().len() {
            size if size > room => Err(self.at(path, too_big(size, room))),
            _ => Ok(tape),
        }
    }

    /// The newest tape that is a copy of `program`, and is not one of the game's own.
    fn saved_game_of(&self, program: &Tape, room: usize) -> Option<Tape> {
        let storage = self.storage.as_deref()?;
        let mut files = storage.list().ok()?.into_iter();
        let (path, tape) = files.find_map(|(path, owner)| {
            let tape =
                (is_tape(&path) && owner != Owner::OtherTitle).then(|| self.read(&path, room));
            let tape = tape?.ok()?;
            let is_copy = has_same_lines(tape.program(), program.program());
            (is_copy && !self.parts.has(tape.bytes())).then_some((path, tape))
        })?;
        let file = self.show(&path);
        self.log.warn(format!(
            "LOAD \"\" took the saved game {file}. The next one takes the next part"
        ));
        Some(tape)
    }

    /// The tape that best fits `name`, or with no name the next in order.
    fn find_in(&self, storage: &dyn Storage, name: &str) -> Result<PathBuf, Failure> {
        let folder = storage.folder()?;
        let tapes = tapes_among(storage.list()?).into_iter();
        let (found, wanted) = if name.is_empty() {
            let last = self.last_file.as_ref().map(|name| rank(name.as_ref()));
            let mut further = tapes.filter(|path| Some(rank(path)) > last);
            let found = further.find(|path| !self.is_own_tape(storage, path));
            (found, "further .p file".into())
        } else {
            let own = file_name(name);
            let is_anothers = |path: &Path| {
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                file != own && self.saved.contains_key(&*file)
            };
            let tapes = tapes.filter(|path| !is_anothers(path));
            (names::best_fit(name, tapes), format!("file {own}"))
        };
        let missing = || format!("there is no {wanted} in {}", self.show(&folder));
        let path = found.ok_or_else(missing)?;
        if !name.is_empty() && names::is_loose_fit(name, &path) {
            let file = self.show(&path);
            self.log.warn(format!(
                "LOAD \"{name}\" took {file}, as there is no {wanted}"
            ));
        }
        Ok(path)
    }

    fn show(&self, path: &Path) -> String {
        match &self.storage {
            Some(storage) => storage.show(path),
            None => path.display().to_string(),
        }
    }

    fn at(&self, path: &Path, cause: impl Display) -> Failure {
        format!("{}: {cause}", self.show(path)).into()
    }
}

impl Deck for Tapes {
    fn save(&mut self, name: &str, image: &[u8]) {
        let written = self.write(file_name(name), image);
        self.log.tell_of_save(name, written);
    }

    fn load(&mut self, name: &str, room: usize) -> Option<Tape> {
        let path = self.find(name).map_err(|cause| match name {
            _ if self.parts.is_empty() => cause,
            "" => format!("the game has no further part, and {cause}").into(),
            _ => format!("the game has no part of that name, and {cause}").into(),
        });
        let tape = path.and_then(|path| self.read(&path, room));
        tape.map_err(|cause| self.log.fail_to_load(name, cause))
            .ok()
    }

    fn load_saved(&mut self, wanted: SavedGame, room: usize) -> Option<Tape> {
        let name = match wanted {
            SavedGame::Of(program) => return self.saved_game_of(program, room),
            SavedGame::Named(name) => name,
        };
        let path = self.find(name).ok()?;
        let passed_over =
            |cause| format!("LOAD \"{name}\" took the game's own part, and not {cause}");
        let tape = self
            .read(&path, room)
            .map_err(|cause| self.log.warn(passed_over(cause)));
        // A mere copy of a part would go into a recording.
        tape.ok().filter(|tape| !self.parts.has(tape.bytes()))
    }

    fn last_file(&self) -> Option<String> {
        self.last_file.clone()
    }

    fn set_last_file(&mut self, file: Option<String>) {
        self.last_file = file;
    }

    fn refuse_part(&mut self, name: &str, size: usize, room: usize) {
        self.log.fail_to_load(name, too_big(size, room));
    }

    fn save_data(&mut self, name: &str, bytes: &[u8]) {
        let written = self.write_data(name, bytes);
        self.log.tell_of_save(name, written);
    }

    fn load_data(&mut self, name: &str, room: usize) -> Option<Vec<u8>> {
        let bytes = self.read_data(name, room);
        bytes
            .map_err(|cause| self.log.fail_to_load(name, cause))
            .ok()
    }
}

fn too_big(size: usize, room: usize) -> String {
    format!("it has {size} bytes, and the RAM has room for {room}")
}

/// The tapes in the order of `LOAD ""`. Of two with one name, that which SAVE wrote comes first.
/// Those that release 0.1 saved in another folder count, unless they have been saved again.
fn tapes_among(mut files: Vec<(PathBuf, Owner)>) -> Vec<PathBuf> {
    files.retain(|(path, owner)| is_tape(path) && *owner != Owner::OtherTitle);
    let own = files.iter().filter(|(_, owner)| *owner == Owner::ThisTitle);
    let own_names = BTreeSet::from_iter(own.map(|(path, _)| load_order(path)));
    files.retain(|(path, owner)| {
        *owner == Owner::ThisTitle || !own_names.contains(&load_order(path))
    });
    let mut tapes = Vec::from_iter(files.into_iter().map(|(path, _)| path));
    tapes.sort_by_cached_key(|path| (rank(path), !path.ends_with(load_order(path)), path.clone()));
    tapes
}

/// It is the same for two files whose names differ only in letter case and extension.
fn rank(path: &Path) -> impl Ord + use<> {
    let (name, stem) = (load_order(path), names::stem(path));
    let is_loose = format!("{stem}.p") != name;
    (name, is_loose, stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_tapes_count_unless_they_are_saved_again_or_are_another_titles() {
        let files = [
            ("own/c.P", Owner::ThisTitle),
            ("own/C.p", Owner::ThisTitle),
            ("own/title", Owner::ThisTitle),
            ("old/C.p", Owner::LikelyThisTitle),
            ("old/B.81", Owner::LikelyThisTitle),
            ("game/A.p", Owner::Unknown),
            ("other/D.p", Owner::OtherTitle),
        ];
        assert_eq!(
            tapes_among(files.map(|(path, owner)| (path.into(), owner)).into()),
            ["game/A.p", "old/B.81", "own/C.p", "own/c.P"].map(PathBuf::from)
        );
    }
}
