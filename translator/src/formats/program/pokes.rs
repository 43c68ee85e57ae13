//! game.toml's pokes. They stay apart from the program's bytes, whose checksum names its states.

use super::Program;
use crate::formats::Content;
use crate::formats::diagnostic::{Error, Source};
use crate::formats::game_toml::Pokes;
use crate::formats::image::SPARE_BYTE;
use recomp81_basic::system::{D_FILE, E_LINE, PROGRAM, VERSN};
use recomp81_basic::tape::Tape;
use std::path::Path;

/// The bytes among the system variables that the ZX81 leaves to programs.
const SPARE: [u16; 3] = [SPARE_BYTE, PROGRAM - 2, PROGRAM - 1];

impl Program {
    /// Each address that game.toml pokes, and its byte.
    pub(crate) fn pokes(&self) -> &[(u16, u8)] {
        &self.pokes
    }

    pub(super) fn add_pokes(&mut self, file: Source, pokes: &Pokes) -> Result<(), Error> {
        let check = |address| match &self.content {
            Content::Zx81 { tape, settings } => {
                let checked = settings.setup(tape, []).check_is_ram(address);
                checked.map_err(|cause| cause.to_string())
            }
            Content::Elf { settings, .. } => {
                let checked = settings.setup().check_is_ram(address);
                checked.map_err(|cause| cause.to_string())
            }
        };
        let pokes = pokes.resolve(&self.indexed_labels(), check);
        self.pokes = pokes.map_err(|faults| file.error(&faults))?;
        // Translated code does not rely on a patched byte, so the code around it stays native.
        let addresses = self.pokes.iter().map(|&(address, _)| address);
        self.hints.patched.extend(addresses);
        Ok(())
    }

    /// `packed`, which has been made from `tape`, with the pokes in its bytes.
    pub(super) fn poke_tape(&self, path: &Path, tape: &Tape, packed: Tape) -> Result<Tape, Error> {
        // The command that starts a tape clears the screen, which moves all that follows the program.
        let is_typed = self.zx81_settings().start.is_some() || !tape.starts_itself();
        let lasting = PROGRAM..tape.word(if is_typed { D_FILE } else { E_LINE });
        let mut bytes = packed.bytes().to_vec();
        for &(address, value) in &self.pokes {
            if !lasting.contains(&address) && !SPARE.contains(&address) {
                let cause = format!(
                    "a tape cannot hold the poke to {address}, which is outside the program"
                );
                let help = "have a line of the program POKE it, or take it out of `pokes`";
                return Err(Error::new(path, cause).help(help));
            }
            bytes[usize::from(address - VERSN)] = value;
        }
        Tape::from_bytes(&bytes).map_err(|cause| Error::new(path, cause))
    }

    /// An Elf's `image`, with the pokes in its bytes.
    pub fn poke_image(&self, image: &[u8]) -> Vec<u8> {
        let mut bytes = image.to_vec();
        for &(address, value) in &self.pokes {
            bytes.resize(bytes.len().max(usize::from(address) + 1), 0);
            bytes[usize::from(address)] = value;
        }
        bytes
    }
}
