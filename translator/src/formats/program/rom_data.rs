//! The user's ROM, for a program that needs its bytes. No analysis sees it, so none of it can reach
//! the generated Rust, and that is the same whether or not the file is to hand.

use super::Program;
use crate::formats::diagnostic::Error;
use crate::formats::file::read;
use recomp81_zx81::RomData;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct RomFile {
    path: PathBuf,
    /// game.toml may name a file that is not there, as in a clone of a project.
    bytes: Result<Vec<u8>, Error>,
}

impl Program {
    pub fn read_rom(path: &Path) -> Result<Vec<u8>, Error> {
        let bytes = read(path)?;
        RomData::new(&bytes).map_err(|cause| Error::new(path, cause))?;
        Ok(bytes)
    }

    /// Gives its binary this ROM. An Elf II has no use for one.
    pub fn set_rom_data(&mut self, path: &Path) -> Result<(), Error> {
        let (bytes, path) = (Ok(Self::read_rom(path)?), path.to_owned());
        self.rom_data = self.tape().map(|_| RomFile { path, bytes });
        Ok(())
    }

    /// The same for game.toml's, without which the game is still read.
    pub(super) fn name_rom_data(&mut self, path: PathBuf) {
        let bytes = Self::read_rom(&path);
        self.rom_data = self.tape().map(|_| RomFile { path, bytes });
    }

    pub fn rom_data(&self) -> Option<&RomFile> {
        self.rom_data.as_ref()
    }
}

impl RomFile {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref().ok()
    }

    /// What whoever builds the game should know.
    pub fn notice(&self) -> String {
        let path = recomp81_files::console::escape(self.path.display());
        match &self.bytes {
            Ok(_) => {
                format!("the game holds the ROM {path}; share it only where you may share that")
            }
            Err(error) => format!(
                "the game's `rom-data` is left out: {path}: {}",
                error.cause_in(&self.path)
            ),
        }
    }
}
