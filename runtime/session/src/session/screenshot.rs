//! Keeps a picture among the game's files.

use crate::picture::Picture;
use crate::storage::{Failure, Storage};
use std::path::PathBuf;

/// Writes it under the first number that is free, and says where.
pub fn save(storage: &dyn Storage, picture: &Picture) -> Result<PathBuf, Failure> {
    let folder = storage.folder()?;
    let mut paths = (1u32..).map(|number| folder.join(format!("screenshot-{number}.png")));
    let unused = paths.find(|path| !storage.exists(path));
    let path = unused.ok_or("the folder is full")?;
    let written = storage.write(&path, &picture.to_png()?);
    written.map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(path)
}
