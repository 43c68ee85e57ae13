//! The file in which a game's hooks keep values between plays. docs/hooks.md describes it.

use crate::storage::{Failure, Owner, Storage};
use recomp81_engine::hooks::Kept;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const NAME: &str = "kept.json";
const VERSION: u32 = 1;
/// Several times what all of a machine's memory takes.
const LARGEST: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Contents<Values> {
    version: u32,
    kept: Values,
}

pub struct KeptFile {
    storage: Rc<dyn Storage>,
    /// What the file holds. One that could not be read is never replaced.
    stored: Result<Kept, String>,
}

impl KeptFile {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let stored = find(&*storage).and_then(|path| match path {
            Some(path) => read(&*storage, &path)
                .map_err(|cause| format!("cannot read {}: {cause}", path.display()).into()),
            None => Ok(Kept::default()),
        });
        let stored = stored.map_err(|cause| cause.to_string());
        Self { storage, stored }
    }

    pub fn stored(&self) -> Result<&Kept, &str> {
        self.stored.as_ref().map_err(String::as_str)
    }

    /// Writes `kept`, unless that is what the file holds.
    pub fn save(&mut self, kept: Kept) -> Result<(), Failure> {
        match self.stored() {
            Ok(stored) if *stored == kept => return Ok(()),
            Err(_) if kept.is_empty() => return Ok(()),
            other => other?,
        };
        let path = self.storage.folder()?.join(NAME);
        let contents = Contents {
            version: VERSION,
            kept: &kept,
        };
        let text = serde_json::to_string_pretty(&contents)? + "\n";
        let written = self.storage.write(&path, text.as_bytes());
        written.map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
        self.stored = Ok(kept);
        Ok(())
    }
}

fn find(storage: &dyn Storage) -> Result<Option<PathBuf>, Failure> {
    let mut files = storage.list()?.into_iter();
    let own = files.find(|(path, owner)| *owner == Owner::ThisTitle && path.ends_with(NAME));
    Ok(own.map(|(path, _)| path))
}

fn read(storage: &dyn Storage, path: &Path) -> Result<Kept, Failure> {
    let bytes = storage.read(path, LARGEST)?;
    // JSON has no byte order mark, but some editors add one.
    let json = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice::<Contents<serde::de::IgnoredAny>>(json)?.version {
        VERSION => Ok(serde_json::from_slice::<Contents<Kept>>(json)?.kept),
        other => {
            Err(format!("it is in version {other}, and this game reads only {VERSION}").into())
        }
    }
}
