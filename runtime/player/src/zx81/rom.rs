//! The ROM that `--rom` or `--rom-data` names, or that is in the data folder.

use crate::data_folder;
use crate::disk;
use crate::error::Fault;
use recomp81_files::console::escape;
use recomp81_zx81::{NotRom, Rom, RomData};
use std::path::Path;

/// `take` makes a [`Rom`] or [`RomData`] of the file.
pub fn read<T>(path: &Path, take: fn(&[u8]) -> Result<T, NotRom>) -> Result<T, Fault> {
    let image = disk::read(path, Rom::SIZE as u64 + 1).map_err(|cause| refusal(path, cause))?;
    take(&image).map_err(|cause| refusal(path, cause))
}

/// The first .rom file in the data folder that is a ZX81's, or else how to put one there.
pub fn spare() -> Option<Result<RomData, String>> {
    let folder = data_folder::root()?;
    let mut files = disk::files_in(&folder);
    files.retain(|path| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("rom"))
    });
    files.sort();
    let mut way = format!("leave one in {}", escape(folder.display()));
    for path in &files {
        match read(path, RomData::new) {
            Ok(data) => return Some(Ok(data.spare())),
            Err(refusal) => way += &format!(" ({refusal})"),
        }
    }
    Some(Err(way))
}

pub fn refusal(path: &Path, cause: impl ToString) -> Fault {
    Fault::Rom {
        path: path.into(),
        cause: cause.to_string(),
    }
}
