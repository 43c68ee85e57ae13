//! `recomp81 pack`: a program as a .p file, or as an Elf's raw image.

use crate::output;
use recomp81::{Content, Error, Program};
use recomp81_files::output::Kind;
use std::path::Path;

/// Extensions, and what each promises that the file is.
const FORMATS: [(&str, &str); 9] = [
    ("p 81", "a ZX81 tape"),
    ("cos", "an Elf's raw image"),
    ("tzx p81 t81 tap pzx cas", "another format of tape"),
    (
        "wav csw voc aif aiff au flac m4a mp3 ogg opus",
        "a recording of sound",
    ),
    ("z81 z80 sna szx zsf state", "a snapshot"),
    ("o 80 ch8 c8 exe", "a program for another machine"),
    ("bas b81 asm s hex ihx ihex srec s19 lst rs", "source text"),
    ("txt md json toml html csv pdf", "a document"),
    (
        "png jpg jpeg gif bmp scr zip gz tar 7z",
        "a picture or an archive",
    ),
];

pub fn pack(program: &Program, path: &Path) -> Result<(), Error> {
    let (kind, own, bytes) = match program.content() {
        Content::Zx81 { .. } => (Kind::Tape, "p", program.to_tape()?.bytes().to_vec()),
        Content::Elf { image, .. } => (Kind::Image, "bin", image.clone()),
    };
    let extension = path.extension().unwrap_or_default();
    let is_named = |all: &str| {
        all.split(' ')
            .any(|one| extension.eq_ignore_ascii_case(one))
    };
    let is_own = is_named(if kind == Kind::Tape { "p 81" } else { "cos" });
    if let Some((_, format)) = FORMATS.iter().find(|(all, _)| is_named(all) && !is_own) {
        let cause =
            format!("that name is for {format}, and `pack` writes {kind}: end the name in .{own}");
        return Err(Error::new(path, cause));
    }
    output::write(&output::approve(program.files(), path, kind)?, &bytes)
}
