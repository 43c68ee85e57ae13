//! A program as source that reads back as the same bytes.

use crate::analysis::declared::Declared;
use crate::analysis::{elf, zx81};
use crate::emit::disassembly;
use crate::formats::{Content, Program, listing};
use recomp81_zx81::{Ram, ram_to_load};

impl Program {
    /// A listing that reads back as the same tape, or as the same 1802 code.
    pub fn to_listing(&self) -> String {
        let (comment, body) = match self.content() {
            Content::Zx81 { tape, settings } => {
                let needed = Some(ram_to_load(tape)).filter(|&ram| ram > Ram::K16);
                let declared = settings
                    .ram
                    .filter(|_| self.game_toml().is_none())
                    .or(needed);
                ('#', listing::write(tape, declared))
            }
            Content::Elf { .. } => (';', self.to_assembly()),
        };
        let mut heading = String::new();
        if self.game_toml().is_some() {
            heading += &format!("{comment} {}\n", self.title());
        }
        for (key, job) in self.keys() {
            heading += &format!("{comment} Key {key}: {job}\n");
        }
        heading + &body
    }

    /// Its machine code, as source that assembles to the same bytes. A ZX81 program gets no trial run.
    pub fn to_assembly(&self) -> String {
        let (hints, annotations) = (self.hints(), self.annotations());
        let declared = &Declared::by(&annotations.labels);
        match self.content() {
            Content::Zx81 { tape, .. } => {
                let code = zx81::Reading::of(tape).machine_code(hints, declared);
                disassembly::zx81::write(tape, &code, annotations, declared)
            }
            Content::Elf { image, .. } => disassembly::elf::write(
                image,
                &elf::analyse(image, hints, declared),
                annotations,
                declared,
            ),
        }
    }
}
