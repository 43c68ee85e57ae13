//! The .p files that a program saves and loads, all in one folder.

mod names;

use crate::error::Fault;
use crate::states::{self, Identity};
use crate::{Game, Options};
use names::{file_name, load_order};
use recomp81_basic::tape::Tape;
use recomp81_files::console::escape;
use recomp81_files::output::{Guard, Kind};
use recomp81_zx81::Deck;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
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
    /// Which file LOAD took, when it was not the name's own.
    pub loose_load: Option<String>,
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
    guard: Guard,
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
            Some(path) if path.ancestors().any(|part| part.exists() && !part.is_dir()) => {
                let cause = io::Error::from(io::ErrorKind::NotADirectory).into();
                let path = path.clone();
                return Err(Fault::Save { path, cause });
            }
            Some(path) => Shelf::Folder(path.clone()),
            None if options.headless => Shelf::Memory,
            None => Shelf::DataFolder(Identity::new(game.title, game.program)),
        };
        Ok(Self {
            shelf,
            guard: options.guard(),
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
            fs::create_dir_all(folder).map_err(|cause| at(&path, cause))?;
            let output = self.guard.approve("SAVE", &path, Kind::Tape);
            let written = output.and_then(|output| output.write(image));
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
                let path = self.find_in(&folder, name)?;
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

    /// Adds those that release 0.1 saved in another folder, unless they have been saved again.
    fn with_old_tapes(&self, mut tapes: Vec<PathBuf>) -> Vec<PathBuf> {
        if let Shelf::DataFolder(identity) = &self.shelf
            && let Some(folder) = states::old_folder(identity)
        {
            let names = BTreeSet::from_iter(tapes.iter().map(|path| load_order(path)));
            let old = tapes_in(&folder).into_iter();
            tapes.extend(old.filter(|path| !names.contains(&load_order(path))));
            tapes.sort_by_cached_key(|path| load_order(path));
        }
        tapes
    }

    /// The tape that best fits `name`, or with no name the next in order.
    fn find_in(&mut self, folder: &Path, name: &str) -> Outcome<PathBuf> {
        let tapes = self.with_old_tapes(tapes_in(folder)).into_iter();
        let (found, wanted) = if name.is_empty() {
            let mut further = tapes.filter(|path| load_order(path) > self.position);
            let found = further.find(|path| !self.is_own_tape(path));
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
        let missing = || format!("there is no {wanted} in {}", escape(folder.display()));
        let path = found.ok_or_else(missing)?;
        if !name.is_empty() && names::is_loose_fit(name, &path) {
            let (log, file) = (&mut *self.log.borrow_mut(), escape(path.display()));
            log.loose_load = Some(format!(
                "LOAD \"{name}\" took {file}, as there is no {wanted}"
            ));
            log.notice.clone_from(&log.loose_load);
        }
        self.position = load_order(&path);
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

/// The tapes in the order of `LOAD ""`. Of two with one name, that which SAVE wrote comes first.
fn tapes_in(folder: &Path) -> Vec<PathBuf> {
    let is_tape = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        (extension.eq_ignore_ascii_case("p") || extension == "81") && path.is_file()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut tapes = Vec::from_iter(entries.map(|entry| entry.path()).filter(is_tape));
    tapes.sort_by_cached_key(|path| {
        let name = load_order(path);
        (name.clone(), !path.ends_with(name), path.clone())
    });
    tapes
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(LARGEST_TAPE);
    file.read_to_end(&mut bytes).map(|_| bytes)
}

fn at(path: &Path, cause: impl std::fmt::Display) -> Box<dyn Error> {
    format!("{}: {cause}", escape(path.display())).into()
}
