//! Where a game's states, screenshots and tapes are kept, which docs/states.md describes.

mod folders;

use crate::disk;
use folders::{Folders, LABEL_FILE};
use recomp81_files::atomic;
use recomp81_session::storage::{Failure, Owner, Storage};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const ROOT_VARIABLE: &str = "RECOMP81_DATA";

/// The user's data folder.
pub fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os(ROOT_VARIABLE).filter(|path| !path.is_empty());
    let usual = || Some(dirs::data_dir()?.join("recomp81"));
    chosen.map(PathBuf::from).or_else(usual)
}

/// One title's share of a data folder.
pub struct DataFolder {
    root: Option<PathBuf>,
    title: String,
}

impl DataFolder {
    /// In the user's data folder.
    pub fn new(title: &str) -> Self {
        Self {
            root: root(),
            title: title.into(),
        }
    }

    pub fn under(root: &Path, title: &str) -> Self {
        Self {
            root: Some(root.into()),
            title: title.into(),
        }
    }

    fn folders(&self) -> Result<Folders<'_>, Failure> {
        let missing = || format!("there is no data folder: set {ROOT_VARIABLE} to one");
        let root = self.root.as_deref().ok_or_else(missing)?;
        Ok(Folders::new(root, &self.title))
    }
}

impl Storage for DataFolder {
    fn folder(&self) -> Result<PathBuf, Failure> {
        let folders = self.folders()?;
        let unwritable = |cause| format!("cannot write {}: {cause}", folders.plain().display());
        Ok(folders.claim().map_err(unwritable)?)
    }

    fn list(&self) -> Result<Vec<(PathBuf, Owner)>, Failure> {
        let files = self
            .folders()?
            .readable()
            .into_iter()
            .flat_map(|(folder, owner)| {
                disk::files_in(&folder)
                    .into_iter()
                    .map(move |path| (path, owner))
            });
        Ok(files
            .filter(|(path, _)| !path.ends_with(LABEL_FILE))
            .collect())
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        disk::read_regular(path, limit)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        Ok(atomic::replace(path, |draft| {
            let mut file = File::create(draft)?;
            file.write_all(bytes)?;
            file.sync_all()
        })?)
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        fs::rename(old, new)
    }
}

#[cfg(test)]
mod tests;
