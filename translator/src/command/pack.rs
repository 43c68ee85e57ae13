//! `recomp81 pack`: a program as a .p file, or as an Elf's raw image.

use crate::output;
use recomp81::{Content, Error, Program};
use recomp81_files::format::Format;
use recomp81_files::output::Kind;
use std::path::Path;

pub fn pack(program: &Program, path: &Path) -> Result<(), Error> {
    let (kind, own, bytes) = match program.content() {
        Content::Zx81 { .. } => (Kind::Tape, "p", program.to_tape()?.bytes().to_vec()),
        Content::Elf { image, .. } => (Kind::Image, "bin", program.poke_image(image)),
    };
    let is_own = |format: &Format| match kind {
        Kind::Tape => *format == Format::Tape,
        _ => matches!(format, Format::Image | Format::Rom),
    };
    if let Some(format) = Format::by_name(path).filter(|format| !is_own(format)) {
        let cause =
            format!("that name is for {format}, and `pack` writes {kind}: end the name in .{own}");
        return Err(Error::new(path, cause));
    }
    output::put(program.files(), path, kind, &bytes)
}
