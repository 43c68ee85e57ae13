//! Writes a program as a tape.

use super::Program;
use crate::formats::container::{self, NamedTape};
use crate::formats::image::{self, TOO_BIG};
use crate::formats::{Content, Error};
use recomp81_basic::tape::Tape;
use recomp81_zx81::Start;

impl Program {
    /// A tape for a real ZX81. That of a game's folder starts itself, and has its pokes, as
    /// its game.toml says.
    pub fn to_tape(&self) -> Result<Tape, Error> {
        let Content::Zx81 { tape, settings } = &self.content else {
            return Err(Error::new(&self.files[0], "only a ZX81 program has a tape"));
        };
        let Some(path) = &self.game_toml else {
            return Ok(tape.clone());
        };
        let start = match settings.start {
            Some(start) => start,
            None if tape.starts_itself() => return self.poke_tape(path, tape, tape.clone()),
            // With no variables to keep, this is what RUN does.
            None => Start::Line(0),
        };
        let ram = settings.setup(tape, []).ram;
        let packed = image::self_starting(tape, ram, start);
        let packed = packed.map_err(|_| Error::new(path, TOO_BIG))?;
        image::check_loads(&packed, ram).map_err(|cause| Error::new(path, cause))?;
        self.poke_tape(path, tape, packed)
    }

    /// The same as a TZX file.
    pub fn to_tzx(&self) -> Result<Vec<u8>, Error> {
        Ok(container::to_tzx(&self.to_named_tapes()?))
    }

    /// The same as sound, in a WAV file.
    pub fn to_wav(&self) -> Result<Vec<u8>, Error> {
        Ok(container::to_wav(&self.to_named_tapes()?))
    }

    /// How many programs either of those holds.
    pub fn programs_on_cassette(&self) -> usize {
        1 + self.further_tapes().count()
    }

    fn to_named_tapes(&self) -> Result<Vec<NamedTape>, Error> {
        let further = Vec::from_iter(self.further_tapes());
        let (name, tape) = (Some(self.name_on_cassette().into()), self.to_tape()?);
        Ok([vec![NamedTape { name, tape }], further].concat())
    }
}
