//! Reads a whole file, if it is small enough to be what is wanted.

use crate::formats::container::{self, foreign};
use crate::formats::diagnostic::{Diagnostic, Error, Source};
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

/// Several times the listing of any program that fits in memory.
pub const LARGEST_FILE: u64 = 1 << 20;
/// For a recording or an archive. It holds 100 minutes at the quality of a CD.
const LARGEST_BULKY_FILE: u64 = 1 << 30;

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    read_at_most(path, LARGEST_FILE, "a program")
}

/// The same for a file that may also be a recording or an archive.
pub fn read_zx81(path: &Path) -> Result<Vec<u8>, Error> {
    let (file, mut bytes) = start(path, LARGEST_FILE)?;
    if !container::is_bulky(path, &bytes) {
        return within(path, bytes, LARGEST_FILE, "a program");
    }
    let (limit, what) = (LARGEST_BULKY_FILE, "a recording or an archive");
    if file.metadata().is_ok_and(|file| file.len() > limit) {
        return Err(Error::new(path, too_big(limit, what)));
    }
    let rest = file.take(limit).read_to_end(&mut bytes);
    rest.map_err(|cause| unreadable(path, &cause))?;
    within(path, bytes, limit, what)
}

/// `what` is the kind of file that has no more than `limit` bytes.
pub fn read_at_most(path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, Error> {
    within(path, start(path, limit)?.1, limit, what)
}

/// Fails unless there is a file at `path`, which `source` names at `span`. `subject` starts the
/// message, as in "the hooks are".
pub fn require(
    path: &Path,
    subject: &str,
    source: Source,
    span: Range<usize>,
) -> Result<(), Error> {
    if path.is_file() {
        return Ok(());
    }
    let cause = format!("{subject} missing: there is no file {}", path.display());
    Err(source.error(&[Diagnostic::new(cause, span)]))
}

/// The open file and its first bytes: one more than `limit`, if it has them.
fn start(path: &Path, limit: u64) -> Result<(File, Vec<u8>), Error> {
    let file = File::open(path).map_err(|cause| unreadable(path, &cause))?;
    let mut bytes = Vec::new();
    let head = (&file).take(limit + 1).read_to_end(&mut bytes);
    head.map_err(|cause| unreadable(path, &cause))?;
    Ok((file, bytes))
}

fn within(path: &Path, bytes: Vec<u8>, limit: u64, what: &str) -> Result<Vec<u8>, Error> {
    if bytes.len() as u64 > limit {
        let cause = foreign::by_content(&bytes).unwrap_or_else(|| too_big(limit, what));
        return Err(Error::new(path, cause));
    }
    Ok(bytes)
}

fn too_big(limit: u64, what: &str) -> String {
    format!("too big for {what}: it has over {limit} bytes")
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::new(path, format!("cannot read it: {cause}"))
}
