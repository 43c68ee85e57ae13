//! `recomp81 pack`: a program as a .p, .tzx or .wav file, or as an Elf's raw image.

use crate::output;
use recomp81::{Content, Error, Program};
use recomp81_files::console;
use recomp81_files::format::Format;
use recomp81_files::output::Kind;
use std::path::Path;

pub fn pack(program: &Program, path: &Path) -> Result<(), Error> {
    let misnamed = |format: Format, own: &str, endings: &str| {
        let cause = format!(
            "that name is for {format}, and `pack` writes {own}: end the name in {endings}"
        );
        Err(Error::new(path, cause))
    };
    let (kind, bytes) = match (program.content(), Format::by_name(path)) {
        (Content::Zx81 { .. }, None | Some(Format::Tape)) => {
            (Kind::Tape, program.to_tape()?.bytes().to_vec())
        }
        (Content::Zx81 { .. }, Some(Format::Tzx)) => (Kind::Tzx, program.to_tzx()?),
        (Content::Zx81 { .. }, Some(Format::Wav)) => (Kind::Wav, program.to_wav()?),
        (Content::Zx81 { .. }, Some(other)) => {
            return misnamed(other, "a ZX81 tape", ".p, .tzx or .wav");
        }
        (Content::Elf { image, .. }, None | Some(Format::Image | Format::Rom)) => {
            (Kind::Image, program.poke_image(image))
        }
        (Content::Elf { .. }, Some(other)) => return misnamed(other, "a raw image", ".bin"),
    };
    output::put(program.files(), path, kind, &bytes)?;
    let written = match kind {
        Kind::Tzx | Kind::Wav => program.programs_on_cassette(),
        _ => 1,
    };
    let all = program.parts().len();
    if written < all && program.choice().is_none() {
        let path = console::escape(path.display());
        console::tell(format!("note: {path} has {written} of the {all} programs"));
    }
    Ok(())
}
