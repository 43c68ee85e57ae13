//! Reads folders, and files up to a limit.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The regular files in `folder`, the newest first. A folder that cannot be read has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(entries.filter_map(|entry| {
        let file = fs::metadata(entry.path()).ok()?;
        file.is_file()
            .then(|| (Reverse(file.modified().ok()), entry.path()))
    }));
    files.sort();
    files.into_iter().map(|(_, path)| path).collect()
}

/// The same as [`read`], for a file that the user has not named. A pipe is refused, as it could keep
/// the game waiting for ever.
pub fn read_regular(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    read(path, limit)
}

/// At most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
