//! Where SAVE and LOAD go. A program chooses the names, so each write is checked as an output is.

use crate::data_folder::DataFolder;
use crate::disk;
use crate::error::Fault;
use crate::options::Options;
use recomp81_files::console::escape;
use recomp81_files::format::Format;
use recomp81_files::output::{Guard, Kind};
use recomp81_session::storage::{Failure, Owner, Storage};
use recomp81_session::zx81::is_tape;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

struct TapeFolder {
    place: Place,
    guard: Guard,
}

enum Place {
    Chosen(PathBuf),
    Usual(DataFolder),
}

/// A headless run neither leaves files nor depends on them, unless it is asked to.
pub fn open(title: &str, options: &Options) -> Result<Option<Rc<dyn Storage>>, Fault> {
    let place = match &options.tape_dir {
        Some(path) if path.ancestors().any(|part| part.exists() && !part.is_dir()) => {
            let cause = io::Error::from(io::ErrorKind::NotADirectory).into();
            let path = path.clone();
            return Err(Fault::Save { path, cause });
        }
        Some(path) => Place::Chosen(path.clone()),
        None if options.headless => return Ok(None),
        None => Place::Usual(DataFolder::new(title)),
    };
    let guard = options.guard();
    Ok(Some(Rc::new(TapeFolder { place, guard })))
}

impl Storage for TapeFolder {
    fn folder(&self) -> Result<PathBuf, Failure> {
        match &self.place {
            Place::Chosen(folder) => Ok(folder.clone()),
            Place::Usual(data) => data.folder(),
        }
    }

    fn list(&self) -> Result<Vec<(PathBuf, Owner)>, Failure> {
        match &self.place {
            Place::Chosen(folder) => {
                let files = disk::files_in(folder).into_iter();
                Ok(files.map(|path| (path, Owner::ThisTitle)).collect())
            }
            Place::Usual(data) => data.list(),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        disk::read_regular(path, limit)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        fs::create_dir_all(self.folder()?)?;
        let is_program = is_tape(path) && Format::by_content(bytes) == Some(Format::Tape);
        let kind = if is_program { Kind::Tape } else { Kind::Data };
        Ok(self
            .guard
            .approve_bytes("SAVE", path, kind, bytes)?
            .write(bytes)?)
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        fs::rename(old, new)
    }

    fn show(&self, path: &Path) -> String {
        escape(path.display())
    }
}
