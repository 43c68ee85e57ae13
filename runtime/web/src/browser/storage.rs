//! The game's files, which the page keeps. They have the names and the bytes of the desktop's.

use super::host;
use recomp81_session::storage::{Failure, Owner, Storage};
use std::io;
use std::path::{Path, PathBuf};

pub struct PageStorage;

impl Storage for PageStorage {
    fn folder(&self) -> Result<PathBuf, Failure> {
        Ok(PathBuf::new())
    }

    fn list(&self) -> Result<Vec<(PathBuf, Owner)>, Failure> {
        let names = host::names().into_iter();
        Ok(names.map(|name| (name.into(), Owner::ThisTitle)).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.read(path, 0).is_ok()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = host::read(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
        bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        host::write(&path.to_string_lossy(), bytes).map_or(Ok(()), |cause| Err(cause.into()))
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        if old != new {
            let written = self.write(new, &self.read(old, u64::MAX)?);
            written.map_err(|cause| io::Error::other(cause.to_string()))?;
            host::remove(&old.to_string_lossy());
        }
        Ok(())
    }

    fn show(&self, path: &Path) -> String {
        match path.to_string_lossy() {
            name if name.is_empty() => "this page's files".into(),
            name => name.into(),
        }
    }
}
