//! A place for files that are moved out only when all are written, so that an interrupted `new`
//! or `add` can be run again.

use recomp81::Error;
use recomp81_files::atomic::{self, DRAFT_PREFIX};
use recomp81_player::signals;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// How many random letters and digits follow the prefix.
const RANDOM_LENGTH: usize = 6;

pub struct Staging {
    folder: TempDir,
    parent: PathBuf,
    _turn: Option<File>,
}

impl Staging {
    /// Makes a folder in `parent`, and removes any that a killed command has left there.
    pub fn new(parent: &Path) -> Result<Self, Error> {
        let _turn = atomic::lock_folder(parent);
        let make = || {
            signals::catch()?;
            for entry in fs::read_dir(parent)?.flatten().filter(is_staging_folder) {
                fs::remove_dir_all(entry.path())?;
            }
            let mut builder = tempfile::Builder::new();
            builder
                .prefix(DRAFT_PREFIX)
                .rand_bytes(RANDOM_LENGTH)
                .tempdir_in(parent)
        };
        let folder = make().map_err(|cause| unwritable(parent, cause))?;
        let parent = parent.into();
        Ok(Self {
            folder,
            parent,
            _turn,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Has `move_out` take the files, unless a signal has come. A later one is too late to stop
    /// the command.
    pub fn commit(self, move_out: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Error> {
        if signals::is_caught() {
            return Err(Error::new(&self.parent, "interrupted; nothing was added"));
        }
        move_out(self.path()).map_err(|cause| unwritable(&self.parent, cause))
    }
}

fn is_staging_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let random = name
        .to_str()
        .and_then(|name| name.strip_prefix(DRAFT_PREFIX));
    random.is_some_and(|random| random.len() == RANDOM_LENGTH)
        && entry.file_type().is_ok_and(|kind| kind.is_dir())
}

fn unwritable(folder: &Path, cause: io::Error) -> Error {
    Error::new(folder, format!("cannot write in it: {cause}"))
}
