//! The user's ROM, for a program that needs its bytes. No analysis sees it, so none of it can reach
//! the generated Rust, and that is the same whether or not the file is to hand.

use super::Program;
use crate::formats::diagnostic::Error;
use crate::formats::file::read;
use recomp81_zx81::RomData;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct RomFile {
    pub path: PathBuf,
    /// Empty if game.toml names a file that is not there, as in a clone of a project.
    pub bytes: Vec<u8>,
}

impl Program {
    pub fn read_rom(path: &Path) -> Result<Vec<u8>, Error> {
        let bytes = read(path)?;
        RomData::new(&bytes).map_err(|cause| Error::new(path, cause))?;
        Ok(bytes)
    }

    /// Gives its binary this ROM. An Elf II has no use for one.
    pub fn set_rom_data(&mut self, path: &Path) -> Result<(), Error> {
        let (bytes, path) = (Self::read_rom(path)?, path.to_owned());
        self.rom_data = self.tape().map(|_| RomFile { path, bytes });
        Ok(())
    }

    /// The same for game.toml's, which may be absent.
    pub(super) fn name_rom_data(&mut self, path: PathBuf) -> Result<(), Error> {
        if path.exists() {
            return self.set_rom_data(&path);
        }
        let bytes = Vec::new();
        self.rom_data = Some(RomFile { path, bytes });
        Ok(())
    }

    pub fn rom_data(&self) -> Option<&RomFile> {
        self.rom_data.as_ref()
    }
}

impl RomFile {
    pub fn is_present(&self) -> bool {
        !self.bytes.is_empty()
    }

    /// What whoever builds the game should know.
    pub fn notice(&self) -> String {
        let path = recomp81_files::console::escape(self.path.display());
        match self.is_present() {
            true => {
                format!("the binary holds the ROM {path}; share it only where you may share that")
            }
            false => format!("the game's `rom-data` is left out, as there is no file {path}"),
        }
    }
}
