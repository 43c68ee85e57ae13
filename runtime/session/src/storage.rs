//! Where a host keeps one game's states, screenshots and tapes.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

/// Its text is shown to the user.
pub type Failure = Box<dyn Error>;

/// A folder of files, or anything that can pass for one. A path is only a key and a name to show.
pub trait Storage {
    /// Where the game's files are to be written. Asking may make it.
    fn folder(&self) -> Result<PathBuf, Failure>;
    /// The files that the game may read: its own first, and the newest first among those of one owner.
    fn list(&self) -> Result<Vec<(PathBuf, Owner)>, Failure>;
    fn exists(&self, path: &Path) -> bool;
    /// At most `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;
    /// Writes a file whole, or leaves what was there.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure>;
    fn rename(&self, old: &Path, new: &Path) -> io::Result<()>;

    /// How a message about a tape names `path`, which may be any name that the folder holds.
    fn show(&self, path: &Path) -> String {
        path.display().to_string()
    }
}

/// Whose a file is. Release 0.1 gave one folder to titles that differ only in case, punctuation or
/// letters outside ASCII, so a game's old files may lie among those of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    ThisTitle,
    /// It is in a folder of release 0.1 whose name spells this title out.
    LikelyThisTitle,
    /// It is in a folder of release 0.1 that unrelated titles may have shared, such as `game`.
    Unknown,
    /// It is in such a folder, which another title has since taken.
    OtherTitle,
}

#[cfg(test)]
pub(crate) mod memory {
    use super::*;
    use std::cell::RefCell;
    use std::rc::Rc;

    type Files = Vec<(PathBuf, Vec<u8>)>;

    /// The newest file comes first. Clones share their files.
    #[derive(Clone, Default)]
    pub struct MemoryStorage(Rc<RefCell<Files>>);

    impl Storage for MemoryStorage {
        fn folder(&self) -> Result<PathBuf, Failure> {
            Ok(PathBuf::new())
        }

        fn list(&self) -> Result<Vec<(PathBuf, Owner)>, Failure> {
            let own = |(path, _): &(PathBuf, _)| (path.clone(), Owner::ThisTitle);
            Ok(self.0.borrow().iter().map(own).collect())
        }

        fn exists(&self, path: &Path) -> bool {
            self.read(path, 0).is_ok()
        }

        fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
            let files = self.0.borrow();
            let file = files.iter().find(|(own, _)| own == path);
            let (_, bytes) = file.ok_or(io::ErrorKind::NotFound)?;
            Ok(bytes.iter().copied().take(limit as usize).collect())
        }

        fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
            let mut files = self.0.borrow_mut();
            files.retain(|(own, _)| own != path);
            files.insert(0, (path.into(), bytes.into()));
            Ok(())
        }

        fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
            let mut files = self.0.borrow_mut();
            let file = files.iter_mut().find(|(own, _)| own == old);
            file.ok_or(io::ErrorKind::NotFound)?.0 = new.into();
            Ok(())
        }
    }
}
