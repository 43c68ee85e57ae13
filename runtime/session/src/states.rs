//! A game's saved states, and which of them it is offered. docs/states.md describes both.

mod file;

pub use file::{Refusal, SIGNATURE};

use crate::checksum::checksum;
use crate::storage::{Failure, Owner, Storage};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The states that one version of a game can reach.
pub struct States {
    storage: Rc<dyn Storage>,
    /// The checksum of the tape or the image, which tells the game's versions apart.
    program: String,
}

/// Which version of a game the machine has in its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Version {
    Current,
    Earlier,
}

#[derive(Debug, thiserror::Error)]
pub enum StateError {
    #[error("{0}")]
    NoStorage(Failure),
    #[error("no state of this game has been saved")]
    NoState,
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: Failure },
    #[error("{cause}: {}", path.display())]
    Refused { path: PathBuf, cause: Refusal },
}

impl States {
    pub fn new(storage: Rc<dyn Storage>, program: &[u8]) -> Self {
        let program = checksum(program);
        Self { storage, program }
    }

    /// Replaces this program's state, and no other's, whichever `version` the state holds.
    pub fn save(&self, version: Version, state: &impl Serialize) -> Result<(), StateError> {
        let folder = self.storage.folder().map_err(StateError::NoStorage)?;
        let wanted = folder.join(self.file_name(version));
        let mut own = self.storage.list().map_err(StateError::NoStorage)?;
        own.retain(|&(_, owner)| owner == Owner::ThisTitle);
        // Replacing the old file before renaming it keeps its mode, and leaves one state at all times.
        let path = self.saved_among(&own).map_or(&*wanted, |(_, old)| old);
        let write = || {
            let bytes = file::encode(&self.program, state)?;
            self.storage.write(path, &bytes)?;
            Ok(self.storage.rename(path, &wanted)?)
        };
        let path = path.into();
        write().map_err(|cause| StateError::Write { path, cause })
    }

    /// The state that this program saved, or else the newest that any version of the game did.
    pub fn load<State: DeserializeOwned>(&self) -> Result<(Version, State), StateError> {
        let files = self.storage.list().map_err(StateError::NoStorage)?;
        // A file's name says which program saved it, so it is safe to take from another title.
        let mut by_owner = files.chunk_by(|one, next| one.1 == next.1);
        if let Some((version, path)) = by_owner.find_map(|files| self.saved_among(files)) {
            return Ok((version, self.read(path, &self.program)?));
        }
        let mut first_refusal = None;
        for (path, owner) in &files {
            if matches!(owner, Owner::ThisTitle | Owner::LikelyThisTitle)
                && let Some(program) = saver(path)
            {
                match self.read(path, program) {
                    Ok(state) => return Ok((Version::Earlier, state)),
                    Err(refusal) => _ = first_refusal.get_or_insert(refusal),
                }
            }
        }
        Err(first_refusal.unwrap_or(StateError::NoState))
    }

    /// The state in a file from elsewhere, which any version of the game may have saved.
    pub fn open<State: DeserializeOwned>(
        &self,
        name: &str,
        bytes: &[u8],
    ) -> Result<(Version, State), StateError> {
        let saver = file::saver(bytes).unwrap_or(&self.program);
        let version = match saver != self.program || name == self.file_name(Version::Earlier) {
            true => Version::Earlier,
            false => Version::Current,
        };
        let (path, state) = (name.into(), file::decode(bytes, saver));
        Ok((
            version,
            state.map_err(|cause| StateError::Refused { path, cause })?,
        ))
    }

    fn file_name(&self, version: Version) -> String {
        match version {
            Version::Current => format!("{}.state", self.program),
            Version::Earlier => format!("{}.earlier.state", self.program),
        }
    }

    /// This program's state, if it is one of `files`.
    fn saved_among<'a>(&self, files: &'a [(PathBuf, Owner)]) -> Option<(Version, &'a Path)> {
        let find = |version| {
            let name = self.file_name(version);
            let (path, _) = files.iter().find(|(path, _)| path.ends_with(&name))?;
            Some((version, path.as_path()))
        };
        find(Version::Current).or_else(|| find(Version::Earlier))
    }

    fn read<State: DeserializeOwned>(
        &self,
        path: &Path,
        program: &str,
    ) -> Result<State, StateError> {
        let read = || file::decode(&self.storage.read(path, file::LARGEST)?, program);
        let path = path.into();
        read().map_err(|cause| StateError::Refused { path, cause })
    }
}

/// The checksum of the program that saved the file, if it is a state.
fn saver(path: &Path) -> Option<&str> {
    let name = path.file_name()?.to_str()?;
    name.strip_suffix(".state")?.split('.').next()
}
