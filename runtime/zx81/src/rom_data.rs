//! A user's ROM under our own firmware, which takes from it only bytes and the routines that it lacks.

use crate::addresses::{KEY_TABLE, KEYWORD_TABLE};
use crate::stand_in;
use recomp81_engine::CRC32;
use recomp81_sinclair::{ROM_SIZE, RomImage};
use std::ops::Range;
use std::rc::Rc;

/// Where it differs from the stand-in, and so where a read is worth noting.
const OWN_BYTES: &[Range<u16>] = &[0..KEY_TABLE, KEYWORD_TABLE.end..ROM_SIZE as u16];

#[derive(Clone, Debug)]
pub struct RomData {
    bytes: Rc<[u8; ROM_SIZE]>,
    is_spare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotRom {
    #[error("a ZX81's ROM has {ROM_SIZE} bytes, and this file has {0}")]
    TooShort(usize),
    #[error("a ZX81's ROM has {ROM_SIZE} bytes, and this file has more")]
    TooLong,
    #[error("it does not have a ZX81's keywords where Sinclair's ROM does")]
    Foreign,
}

impl NotRom {
    /// The whole of a file that has a ROM's size.
    pub(crate) fn check_size(image: &[u8]) -> Result<Rc<[u8; ROM_SIZE]>, Self> {
        image
            .try_into()
            .map(Rc::new)
            .map_err(|_| match image.len() {
                size @ ..ROM_SIZE => Self::TooShort(size),
                _ => Self::TooLong,
            })
    }
}

impl RomData {
    pub fn new(image: &[u8]) -> Result<Self, NotRom> {
        let bytes = NotRom::check_size(image)?;
        let keywords = usize::from(KEYWORD_TABLE.start)..KEYWORD_TABLE.end.into();
        if !stand_in::keyword_codes().eq(bytes[keywords].iter().copied()) {
            return Err(NotRom::Foreign);
        }
        let is_spare = false;
        Ok(Self { bytes, is_spare })
    }

    /// One that nobody has asked for. The screen keeps our font until the program uses it.
    pub fn spare(self) -> Self {
        let is_spare = true;
        Self { is_spare, ..self }
    }

    pub(crate) fn is_spare(&self) -> bool {
        self.is_spare
    }

    pub fn crc32(&self) -> u32 {
        CRC32.checksum(&*self.bytes)
    }

    pub(crate) fn image(&self) -> RomImage {
        RomImage {
            bytes: Rc::clone(&self.bytes),
            gaps: OWN_BYTES,
        }
    }
}
