//! The files of plain bytes that a ZXpand saves and loads, which lie among the tapes.

use super::names::data_file_name;
use super::{Tapes, too_big};
use crate::storage::{Failure, Owner, Storage};
use std::path::PathBuf;

impl Tapes {
    /// A file that LOAD would find is replaced, whatever its letter case.
    pub(super) fn write_data(&mut self, name: &str, bytes: &[u8]) -> Result<PathBuf, Failure> {
        let found = self.storage.as_deref().and_then(|own| find(own, name));
        let file = found.and_then(|path| Some(path.file_name()?.to_str()?.to_owned()));
        self.write(file.unwrap_or_else(|| data_file_name(name)), bytes)
    }

    pub(super) fn read_data(&self, name: &str, room: usize) -> Result<Vec<u8>, Failure> {
        let file = data_file_name(name);
        let (path, bytes) = match self.storage.as_deref() {
            Some(storage) => {
                let folder = self.show(&storage.folder()?);
                let path = find(storage, name);
                let path = path.ok_or_else(|| format!("there is no file {file} in {folder}"))?;
                let bytes = storage.read(&path, super::LARGEST_TAPE + 1);
                (path.clone(), bytes.map_err(|cause| self.at(&path, cause))?)
            }
            None => {
                let missing = "this run has saved no such file, and has no --tape-dir to look in";
                (
                    PathBuf::from(&file),
                    self.saved.get(&file).ok_or(missing)?.clone(),
                )
            }
        };
        match bytes.len() {
            size if size as u64 > super::LARGEST_TAPE => Err(self.at(&path, "it has over 64K")),
            size if size > room => {
                let advice = "--ram 48k or --low-ram may give it more";
                Err(self.at(&path, format!("{}; {advice}", too_big(size, room))))
            }
            _ => Ok(bytes),
        }
    }
}

/// The name is only compared with those in the folder, so it can lead nowhere else.
fn find(storage: &dyn Storage, name: &str) -> Option<PathBuf> {
    let files = storage.list().ok()?;
    [&data_file_name(name), name]
        .into_iter()
        .find_map(|wanted| {
            let mut own = files.iter().filter(|(_, owner)| *owner == Owner::ThisTitle);
            let is_wanted = |path: &PathBuf| {
                path.file_name()
                    .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
            };
            own.find(|(path, _)| is_wanted(path))
                .map(|(path, _)| path.clone())
        })
}
