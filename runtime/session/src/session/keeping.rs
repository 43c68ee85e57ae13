//! Carries the values that hooks keep from one play to the next, and over every jump within a play.

use super::kept_file::KeptFile;
use crate::adapter::Adapter;
use crate::error::Error;
use crate::storage::Storage;
use std::rc::Rc;
use std::time::Duration;

/// A kept score may change on every frame, and each write waits for the disk.
const BETWEEN_WRITES: Duration = Duration::from_secs(2);

pub struct Keeping {
    /// None if the game keeps nothing.
    file: Option<KeptFile>,
    next_write: Duration,
    /// So that the player hears of it once.
    has_failed: bool,
}

impl Keeping {
    /// Gives the machine what earlier plays have kept, or gives a notice that says why not.
    pub fn start(adapter: &mut impl Adapter, storage: &Rc<dyn Storage>) -> (Self, Option<String>) {
        let file = adapter.keeps().then(|| KeptFile::open(Rc::clone(storage)));
        let notice = match file.as_ref().map(KeptFile::stored) {
            Some(Err(cause)) => Some(format!("Nothing will be kept: {cause}")),
            Some(Ok(kept)) if !kept.is_empty() => {
                adapter.recall(kept.clone());
                None
            }
            _ => None,
        };
        let keeping = Self {
            file,
            next_write: Duration::ZERO,
            has_failed: notice.is_some(),
        };
        (keeping, notice)
    }

    /// Writes any change, unless the last was so lately that it can wait. Gives a notice if that fails.
    pub fn update(
        &mut self,
        adapter: &impl Adapter,
        wall: Duration,
        can_wait: bool,
    ) -> Option<String> {
        if self.has_failed || can_wait && wall < self.next_write {
            return None;
        }
        self.next_write = wall + BETWEEN_WRITES;
        let error = self.write(adapter).err()?;
        self.has_failed = true;
        Some(error.to_string())
    }

    pub fn write(&mut self, adapter: &impl Adapter) -> Result<(), Error> {
        let written = self
            .file
            .as_mut()
            .map_or(Ok(()), |file| file.save(adapter.kept()));
        written.map_err(|cause| Error::NotKept(cause.to_string()))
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
