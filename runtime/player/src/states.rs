//! Where a game's states and tapes are kept, which docs/states.md describes.

mod file;
mod folders;

pub use file::Refusal;

use folders::Folders;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

const ROOT_VARIABLE: &str = "RECOMP81_DATA";

/// Which game a file belongs to, and under which data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    root: Option<PathBuf>,
    title: String,
    /// The checksum of the tape or the image, which tells the game's versions apart.
    program: String,
}

impl Identity {
    /// A game in the user's data folder.
    pub fn new(title: &str, program: &[u8]) -> Self {
        let chosen = std::env::var_os(ROOT_VARIABLE).filter(|path| !path.is_empty());
        let usual = || Some(dirs::data_dir()?.join("recomp81"));
        Self {
            root: chosen.map(PathBuf::from).or_else(usual),
            title: title.into(),
            program: file::checksum(program),
        }
    }

    /// The same game in another data folder.
    pub fn under(self, root: &Path) -> Self {
        let root = Some(root.into());
        Self { root, ..self }
    }

    fn folders(&self) -> Result<Folders<'_>, Error> {
        let root = self.root.as_deref().ok_or(Error::NoFolder)?;
        Ok(Folders::new(root, &self.title))
    }

    fn state_in(&self, folder: &Path, version: Version) -> PathBuf {
        folder.join(match version {
            Version::Current => format!("{}.state", self.program),
            Version::Earlier => format!("{}.earlier.state", self.program),
        })
    }

    /// This program's state in `folder`, if it has one.
    fn saved_in(&self, folder: &Path) -> Option<(Version, PathBuf)> {
        let versions = [Version::Current, Version::Earlier].into_iter();
        let mut files = versions.map(|version| (version, self.state_in(folder, version)));
        files.find(|(_, path)| path.is_file())
    }
}

/// Which version of a game the machine has in its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Version {
    Current,
    Earlier,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no data folder: set {ROOT_VARIABLE} to one")]
    NoFolder,
    #[error("no state of this game has been saved")]
    NoState,
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{cause}: {}", path.display())]
    Refused { path: PathBuf, cause: Refusal },
}

/// The folder for the game's files, which is made if need be.
pub fn folder(identity: &Identity) -> Result<PathBuf, Error> {
    let folders = identity.folders()?;
    folders.claim().map_err(|cause| Error::Write {
        path: folders.plain(),
        cause,
    })
}

/// Where release 0.1 kept the game's tapes, if that is not its folder now. Other titles may have
/// shared it, so it is only to be read.
pub fn old_folder(identity: &Identity) -> Option<PathBuf> {
    identity.folders().ok()?.unlabelled()
}

/// Replaces this program's state, and no other's, whichever `version` the state holds.
pub fn save(identity: &Identity, version: Version, state: &impl Serialize) -> Result<(), Error> {
    let folder = folder(identity)?;
    let wanted = identity.state_in(&folder, version);
    // Replacing the old file before renaming it keeps its mode, and leaves one state at all times.
    let path = identity
        .saved_in(&folder)
        .map_or(wanted.clone(), |(_, old)| old);
    let written = file::write(&path, &identity.program, state);
    let renamed = written.and_then(|()| fs::rename(&path, wanted));
    renamed.map_err(|cause| Error::Write { path, cause })
}

/// The state that this program saved, or else the newest that any version of the game did.
pub fn load<State: DeserializeOwned>(identity: &Identity) -> Result<(Version, State), Error> {
    let folders = identity.folders()?;
    let own = folders.own();
    // A file's name says which program saved it, so it is safe to take from another title.
    for folder in own.iter().chain([&folders.plain()]) {
        if let Some((version, path)) = identity.saved_in(folder) {
            return read(path, &identity.program).map(|state| (version, state));
        }
    }
    // A name that leaves letters out, such as `game`, was shared by unrelated titles.
    let old = folders.unlabelled().filter(|_| folders.is_spelt_out());
    let mut first_refusal = None;
    for (path, program) in own.iter().chain(&old).flat_map(|at| newest_first(at)) {
        match read(path, &program) {
            Ok(state) => return Ok((Version::Earlier, state)),
            Err(refusal) => _ = first_refusal.get_or_insert(refusal),
        }
    }
    Err(first_refusal.unwrap_or(Error::NoState))
}

fn read<State: DeserializeOwned>(path: PathBuf, program: &str) -> Result<State, Error> {
    file::read(&path, program).map_err(|cause| Error::Refused { path, cause })
}

/// The states in `folder`, each with the checksum of the program that saved it.
fn newest_first(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut states = Vec::from_iter(entries.filter_map(|entry| {
        let (path, name) = (entry.path(), entry.file_name().into_string().ok()?);
        let program = name.strip_suffix(".state")?.split('.').next()?;
        path.is_file().then(|| (path, program.to_owned()))
    }));
    let saved = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    states.sort_by_cached_key(|(path, _)| (Reverse(saved(path)), path.clone()));
    states
}

#[cfg(test)]
mod tests;
