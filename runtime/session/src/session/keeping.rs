//! Carries the values that hooks keep from one play to the next, and over every jump within a play.

use super::kept_file::KeptFile;
use crate::adapter::Adapter;
use crate::error::Error;
use crate::storage::Storage;
use recomp81_engine::hooks::Kept;
use std::rc::Rc;
use std::time::Duration;

/// A kept score may change on every frame, and each write waits for the disk.
const BETWEEN_WRITES: Duration = Duration::from_secs(2);

pub struct Keeping {
    /// None if the game keeps nothing.
    file: Option<KeptFile>,
    /// What the machine had when the file was last read. Only changes since then are written.
    synced: Kept,
    next_write: Duration,
    /// So that the player hears of it once.
    has_failed: bool,
}

impl Keeping {
    /// Gives the machine what earlier plays have kept, or gives a notice that says why not.
    pub fn start(adapter: &mut impl Adapter, storage: &Rc<dyn Storage>) -> (Self, Option<String>) {
        let file = adapter.keeps().then(|| KeptFile::new(Rc::clone(storage)));
        let (synced, notice) = match file.as_ref().map(KeptFile::read).transpose() {
            Ok(kept) => (kept.unwrap_or_default(), None),
            Err(cause) => (
                Kept::default(),
                Some(format!("Nothing will be kept: {cause}")),
            ),
        };
        if !synced.is_empty() {
            adapter.recall(synced.clone());
        }
        let keeping = Self {
            file,
            synced,
            next_write: Duration::ZERO,
            has_failed: notice.is_some(),
        };
        (keeping, notice)
    }

    /// Writes any change, and takes up those that another play of the game has written, unless that was
    /// done so lately that it can wait. Gives a notice if it fails.
    pub fn update(
        &mut self,
        adapter: &mut impl Adapter,
        wall: Duration,
        can_wait: bool,
    ) -> Option<String> {
        if self.has_failed || can_wait && wall < self.next_write {
            return None;
        }
        self.next_write = wall + BETWEEN_WRITES;
        match self.merge(adapter) {
            Ok(Some(kept)) if kept != self.synced => {
                self.synced = kept.clone();
                adapter.recall(kept);
            }
            Ok(_) => {}
            Err(error) => {
                self.has_failed = true;
                return Some(error.to_string());
            }
        }
        None
    }

    pub fn write(&mut self, adapter: &impl Adapter) -> Result<(), Error> {
        match self.file.is_some() && adapter.kept() != self.synced {
            true => self.merge(adapter).map(drop),
            false => Ok(()),
        }
    }

    fn merge(&mut self, adapter: &impl Adapter) -> Result<Option<Kept>, Error> {
        let Some(file) = &self.file else {
            return Ok(None);
        };
        let own = adapter.kept();
        let merged = file.merge(&self.synced, &own);
        let merged = merged.map_err(|cause| Error::NotKept(cause.to_string()))?;
        self.synced = own;
        Ok(Some(merged))
    }
}

/// Makes a `jump` to another moment, which does not take the kept values back with it.
pub fn across<A: Adapter, E>(
    adapter: &mut A,
    jump: impl FnOnce(&mut A) -> Result<(), E>,
) -> Result<(), E> {
    let kept = adapter.kept();
    jump(adapter)?;
    if !kept.is_empty() {
        adapter.recall(kept);
    }
    Ok(())
}
