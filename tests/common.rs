//! What several test files share.

use recomp81::{Error, Program};
use std::fs;

/// Reads `contents` as a file of this name.
pub fn open(name: &str, contents: impl AsRef<[u8]>) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    Program::open(path)
}
