//! A gzip file, which may have been padded to a whole block.

use flate2::bufread::GzDecoder;
use std::io::{self, Read};

/// Tape archivers pad with zeros, and XMODEM with CP/M's end of file.
const PADDING: [u8; 2] = [0, 0x1A];

/// The contents of all its members. flate2's `MultiGzDecoder` would take padding for a damaged one.
pub struct Members<'a>(GzDecoder<&'a [u8]>);

impl<'a> Members<'a> {
    pub fn of(file: &'a [u8]) -> Self {
        Self(GzDecoder::new(file))
    }
}

impl Read for Members<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, rest) = (self.0.read(buffer)?, *self.0.get_ref());
            if count > 0 || buffer.is_empty() || rest.iter().all(|byte| PADDING.contains(byte)) {
                return Ok(count);
            }
            self.0.reset(rest);
        }
    }
}
