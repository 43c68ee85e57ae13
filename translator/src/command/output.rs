//! The command's side of [`recomp81_files::output`], and the files that it names itself.

use recomp81::Error;
use recomp81_files::atomic;
use recomp81_files::output::{Guard, Kind, Output};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

/// Fails if a file of this kind at `path` would destroy one of `inputs`, or anything else.
pub fn approve(inputs: &[PathBuf], path: &Path, kind: Kind) -> Result<Output, Error> {
    let output = Guard::new(inputs).approve("recomp81", path, kind);
    output.map_err(|cause| unwritable(path, cause))
}

/// Approves and writes in one step, for bytes that are known already.
pub fn put(inputs: &[PathBuf], path: &Path, kind: Kind, bytes: &[u8]) -> Result<(), Error> {
    let output = Guard::new(inputs).approve_bytes("recomp81", path, kind, bytes);
    write(&output.map_err(|cause| unwritable(path, cause))?, bytes)
}

pub fn write(output: &Output, bytes: &[u8]) -> Result<(), Error> {
    let written = output.write(bytes);
    written.map_err(|cause| unwritable(output.path(), cause))
}

pub fn create_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path)
        .map_err(|cause| Error::new(path, format!("cannot make the folder: {cause}")))
}

/// Makes the file, and its folder, hold `bytes`.
pub fn update(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    path.parent().map_or(Ok(()), create_folder)?;
    atomic::update(path, bytes).map_err(|cause| unwritable(path, cause))
}

fn unwritable(path: &Path, cause: impl Display) -> Error {
    Error::new(path, format!("cannot write it: {cause}"))
}
