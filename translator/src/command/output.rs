//! Writing files so that nothing is lost: whole or not at all, and never over an input.

use recomp81::Error;
use recomp81_files::atomic;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Fails if writing to `output` would destroy one of `inputs`.
pub fn protect(inputs: &[PathBuf], output: &Path) -> Result<(), Error> {
    let Ok(real) = output.canonicalize() else {
        return Ok(());
    };
    if real.is_dir() {
        return Err(Error::new(output, "cannot write it: it is a folder"));
    }
    let is_output = |input: &PathBuf| input.canonicalize().is_ok_and(|input| input == real);
    if inputs.iter().any(is_output) {
        return Err(Error::new(output, "will not write over an input"));
    }
    Ok(())
}

pub fn create_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path)
        .map_err(|cause| Error::new(path, format!("cannot make the folder: {cause}")))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, |new| fs::write(new, bytes))
}

/// Makes the file, and its folder, hold `bytes`. One that already does keeps its date for cargo.
pub fn update(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), create_folder)?;
    write(path, bytes)
}

/// Copies a file with its permissions.
pub fn copy(from: &Path, to: &Path) -> Result<(), Error> {
    replace(to, |new| fs::copy(from, new).map(drop))
}

fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Error> {
    atomic::replace(path, fill)
        .map_err(|cause| Error::new(path, format!("cannot write it: {cause}")))
}
