//! The .p files that a program saves and loads, all in one folder.

use crate::error::Fault;
use crate::states::{self, Identity};
use crate::{Game, Options};
use recomp81_basic::tape::Tape;
use recomp81_files::atomic;
use recomp81_zx81::Deck;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// It bounds the files of a program that saves for ever.
const MOST_NAMES: usize = 1000;
/// All that the processor can address.
const LARGEST_TAPE: u64 = 1 << 16;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// What has come of SAVE and LOAD, for the user to hear.
#[derive(Default)]
pub struct Log {
    pub notice: Option<String>,
    pub failed_load: Option<String>,
    pub failed_save: Option<String>,
}

enum Shelf {
    Folder(PathBuf),
    DataFolder(Identity),
    /// A headless run neither leaves files nor depends on them, unless it is asked to.
    Memory,
}

pub struct Tapes {
    shelf: Shelf,
    /// What this run has saved, by the name of its file.
    saved: BTreeMap<String, Vec<u8>>,
    /// The file after which `LOAD ""` looks.
    position: String,
    own_tape: Vec<u8>,
    log: Rc<RefCell<Log>>,
}

impl Tapes {
    pub fn new(game: Game, options: &Options, log: Rc<RefCell<Log>>) -> Result<Self, Fault> {
        let shelf = match &options.tape_dir {
            Some(path) if path.exists() && !path.is_dir() => {
                let (path, cause) = (path.clone(), io::ErrorKind::NotADirectory.into());
                return Err(Fault::Save { path, cause });
            }
            Some(path) => Shelf::Folder(path.clone()),
            None if options.headless => Shelf::Memory,
            None => Shelf::DataFolder(Identity::new(game.title, game.program)),
        };
        Ok(Self {
            shelf,
            saved: BTreeMap::new(),
            position: String::new(),
            own_tape: game.program.to_vec(),
            log,
        })
    }

    fn folder(&self) -> Outcome<Option<PathBuf>> {
        Ok(match &self.shelf {
            Shelf::Folder(path) => Some(path.clone()),
            Shelf::DataFolder(identity) => Some(states::folder(identity)?),
            Shelf::Memory => None,
        })
    }

    /// Says where the tape went.
    fn write(&mut self, name: &str, image: &[u8]) -> Outcome<PathBuf> {
        let file = file_name(name);
        if self.saved.len() >= MOST_NAMES && !self.saved.contains_key(&file) {
            return Err(format!("one run may save under at most {MOST_NAMES} names").into());
        }
        let mut path = PathBuf::from(&file);
        if let Some(folder) = self.folder()? {
            path = folder.join(&file);
            if self.is_own_tape(&path) {
                return Err(at(&path, "will not write over the game's own tape"));
            }
            let written = fs::create_dir_all(folder).and_then(|()| atomic::write(&path, image));
            written.map_err(|cause| at(&path, cause))?;
        }
        self.saved.insert(file, image.to_vec());
        Ok(path)
    }

    fn is_own_tape(&self, path: &Path) -> bool {
        let own = &self.own_tape[..];
        path.is_file() && read(path).is_ok_and(|file| file.windows(own.len()).any(|at| at == own))
    }

    fn find(&mut self, name: &str, room: usize) -> Outcome<Tape> {
        let file = file_name(name);
        let (path, bytes) = match self.folder()? {
            Some(folder) => {
                let path = self.find_in(&folder, (!name.is_empty()).then_some(&file))?;
                let bytes = read(&path).map_err(|cause| at(&path, cause))?;
                (path, bytes)
            }
            None => {
                let missing = "this run has saved no such tape, and has no --tape-dir to look in";
                let bytes = self.saved.get(&file).ok_or(missing)?.clone();
                (file.into(), bytes)
            }
        };
        let tape = Tape::from_bytes(&bytes).map_err(|cause| at(&path, cause))?;
        match tape.bytes().len() {
            size if size > room => Err(at(
                &path,
                format!("it has {size} bytes, and the RAM has room for {room}"),
            )),
            _ => Ok(tape),
        }
    }

    /// The tape that SAVE would call `file`, or else the next in the order of their names.
    fn find_in(&mut self, folder: &Path, file: Option<&String>) -> Outcome<PathBuf> {
        let mut tapes = tapes_in(folder).into_iter();
        let found = match file {
            Some(file) => tapes.find(|(name, _)| name == file),
            None => tapes.find(|(name, path)| *name > self.position && !self.is_own_tape(path)),
        };
        let wanted = file.map_or("further .p file".into(), |file| format!("file {file}"));
        let missing = || format!("there is no {wanted} in {}", folder.display());
        let (name, path) = found.ok_or_else(missing)?;
        self.position = name;
        Ok(path)
    }
}

impl Deck for Tapes {
    fn save(&mut self, name: &str, image: &[u8]) {
        let written = self.write(name, image);
        let log = &mut *self.log.borrow_mut();
        log.notice = Some(match written {
            Ok(path) => format!("Saved {}", path.display()),
            Err(cause) => {
                let failure = format!("cannot SAVE \"{name}\": {cause}");
                log.failed_save.insert(failure).clone()
            }
        });
    }

    fn load(&mut self, name: &str, room: usize) -> Option<Tape> {
        let found = self.find(name, room);
        if let Err(cause) = &found {
            let log = &mut *self.log.borrow_mut();
            log.failed_load = Some(format!("cannot LOAD \"{name}\": {cause}"));
            log.notice.clone_from(&log.failed_load);
        }
        found.ok()
    }
}

/// The tapes, each under the name that SAVE would give it. A file of just that name comes first.
fn tapes_in(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut tapes = Vec::from_iter(entries.filter_map(|entry| {
        let path = entry.path();
        let extension = path.extension()?;
        let is_tape = (extension.eq_ignore_ascii_case("p") || extension == "81") && path.is_file();
        let stem = path.file_stem()?.to_string_lossy().to_ascii_uppercase();
        is_tape.then(|| (file_name(&stem), path))
    }));
    tapes.sort_by_cached_key(|(name, path)| (name.clone(), !path.ends_with(name), path.clone()));
    tapes
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(LARGEST_TAPE);
    file.read_to_end(&mut bytes).map(|_| bytes)
}

fn at(path: &Path, cause: impl std::fmt::Display) -> Box<dyn Error> {
    format!("{}: {cause}", path.display()).into()
}

/// The program chooses the name, so it must not be a path, or one of Windows' devices.
fn file_name(name: &str) -> String {
    const LONGEST: usize = 64;
    let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let stem = String::from_iter(name.chars().take(LONGEST).map(safe));
    let kind = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_reserved = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&kind) || stem.is_empty();
    format!("{stem}{}.p", if is_reserved { "-" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_name_is_only_a_name() {
        assert_eq!(
            ["X", "../A B", "COM1"].map(file_name),
            ["X.p", "---A-B.p", "COM1-.p"]
        );
    }
}
