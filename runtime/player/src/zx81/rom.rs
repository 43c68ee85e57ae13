//! The ROM that `--rom` or `--rom-data` names, or that is in the data folder.

use crate::data_folder;
use crate::disk;
use crate::error::Fault;
use recomp81_zx81::{NotRom, Rom, RomData};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// `take` makes a [`Rom`] or [`RomData`] of the file.
pub fn read<T>(path: &Path, take: fn(&[u8]) -> Result<T, NotRom>) -> Result<T, Fault> {
    let (mut image, limit) = (Vec::new(), Rom::SIZE as u64 + 1);
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut image));
    read.map_err(|cause| refusal(path, cause))?;
    take(&image).map_err(|cause| refusal(path, cause))
}

/// The first .rom file in the data folder that is a ZX81's.
pub fn spare() -> Option<RomData> {
    let mut files = disk::files_in(&data_folder::root()?);
    files.retain(|path| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("rom"))
    });
    files.sort();
    let found = files.iter().find_map(|path| read(path, RomData::new).ok());
    found.map(RomData::spare)
}

pub fn refusal(path: &Path, cause: impl ToString) -> Fault {
    Fault::Rom {
        path: path.into(),
        cause: cause.to_string(),
    }
}
