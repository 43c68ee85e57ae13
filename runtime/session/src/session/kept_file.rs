//! The file in which a game's hooks keep values between plays. docs/hooks.md describes it.

use crate::storage::{Failure, Owner, Storage};
use recomp81_engine::hooks::Kept;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::rc::Rc;

pub const NAME: &str = "kept.json";
const VERSION: u32 = 1;
/// Several times what all of a machine's memory takes.
const LARGEST: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Contents<Values> {
    version: u32,
    kept: Values,
}

pub struct KeptFile(Rc<dyn Storage>);

impl KeptFile {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self(storage)
    }

    pub fn read(&self) -> Result<Kept, Failure> {
        let Some(path) = find(&*self.0)? else {
            return Ok(Kept::default());
        };
        let read = || parse(&self.0.read(&path, LARGEST)?);
        read().map_err(|cause| format!("cannot read {}: {cause}", path.display()).into())
    }

    /// Writes what has changed from `old` to `new`, and gives all that the file then holds. Another
    /// window or tab may have written it meanwhile. A file that cannot be read is never replaced.
    pub fn merge(&self, old: &Kept, new: &Kept) -> Result<Kept, Failure> {
        let stored = self.read()?;
        let mut kept = stored.clone();
        kept.apply_changes(old, new);
        if kept != stored {
            let path = self.0.folder()?.join(NAME);
            let contents = Contents {
                version: VERSION,
                kept: &kept,
            };
            let text = serde_json::to_string_pretty(&contents)? + "\n";
            let written = self.0.write(&path, text.as_bytes());
            written.map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
        }
        Ok(kept)
    }
}

fn find(storage: &dyn Storage) -> Result<Option<PathBuf>, Failure> {
    let mut files = storage.list()?.into_iter();
    let own = files.find(|(path, owner)| *owner == Owner::ThisTitle && path.ends_with(NAME));
    Ok(own.map(|(path, _)| path))
}

pub fn parse(bytes: &[u8]) -> Result<Kept, Failure> {
    // JSON has no byte order mark, but some editors add one.
    let json = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Contents<serde::de::IgnoredAny>>(json)?.version {
        VERSION => Ok(serde_json::from_slice::<Contents<Kept>>(json)?.kept),
        other => {
            Err(format!("it is in version {other}, and this game reads only {VERSION}").into())
        }
    }
}
