//! Reads a whole file, if it is small enough to be what is wanted.

use crate::formats::container::foreign;
use crate::formats::diagnostic::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Several times the listing of any program that fits in memory.
const LARGEST_FILE: u64 = 1 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    read_at_most(path, LARGEST_FILE, "a program")
}

/// `what` is the kind of file that has no more than `limit` bytes.
pub fn read_at_most(path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(path, format!("cannot read it: {cause}")))?;
    if bytes.len() as u64 > limit {
        let too_big = || format!("too big for {what}: it has over {limit} bytes");
        let cause = foreign::by_content(&bytes).unwrap_or_else(too_big);
        return Err(Error::new(path, cause));
    }
    Ok(bytes)
}
