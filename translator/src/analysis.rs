//! What can be found out about a [`Program`], by reading it and by a trial run. Nothing here
//! writes Rust.
//!
//! `basic`, `z80` and `cdp1802` each know one language, and `code` has what all processors share.
//! `zx81` and `elf` know the machines, and tell a processor's analysis what it needs of them.

pub mod basic;
pub mod cdp1802;
pub mod code;
pub mod declared;
pub mod elf;
mod plays;
pub mod structure;
mod symbols;
pub mod z80;
pub mod zx81;

use crate::formats::annotations::Annotations;
use crate::formats::{Content, Program};
use code::MachineCode;
use declared::Declared;
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use zx81::Selection;
use zx81::needs::Needs;

/// A program, with its machine code and the hardware that it needs.
pub struct Analysis<'a> {
    program: &'a Program,
    code: Code<'a>,
    parts: Vec<PartCode>,
    needs: Needs,
}

/// Another of a ZX81 game's programs that is translated.
pub(crate) struct PartCode {
    /// Its place among the program's parts.
    pub index: usize,
    pub annotations: Annotations,
    pub z80: MachineCode<recomp81_z80::Decoded>,
    pub computed_calls: Vec<u16>,
}

impl PartCode {
    fn of(program: &Program, index: usize, hints: &Hints) -> Self {
        let annotations = program.annotations_of_part(index).cloned();
        let annotations = annotations.unwrap_or_default();
        let reading = zx81::Reading::of(program.parts().tape(index));
        let hints = hints.parts.get(&index).cloned().unwrap_or_default();
        Self {
            index,
            z80: reading.machine_code(&hints, &Declared::by(&annotations.labels)),
            computed_calls: reading.into_computed_calls(),
            annotations,
        }
    }
}

pub(crate) enum Code<'a> {
    Zx81 {
        tape: &'a Tape,
        z80: MachineCode<recomp81_z80::Decoded>,
        /// The lines whose USR calls an address that is not known until they run.
        computed_calls: Vec<u16>,
    },
    Elf(MachineCode<recomp81_cdp1802::Decoded>),
}

impl<'a> Analysis<'a> {
    /// This plays the trial run, so it is the costly step of a translation.
    pub fn of(program: &'a Program) -> Self {
        let declared = Declared::by(&program.annotations().labels);
        let mut hints = program.hints().clone();
        hints.merge(plays::hints(program));
        let selection = Selection::of(program, &hints);
        let (code, needs) = match program.content() {
            Content::Zx81 { tape, settings } => {
                let reading = zx81::Reading::of(tape);
                let (tried, needs) = reading.try_out(*settings, &selection);
                hints.merge(tried);
                let z80 = reading.machine_code(&hints, &declared);
                let computed_calls = reading.into_computed_calls();
                (
                    Code::Zx81 {
                        tape,
                        z80,
                        computed_calls,
                    },
                    needs,
                )
            }
            Content::Elf { image, .. } => (
                Code::Elf(elf::analyse(image, &hints, &declared)),
                Needs::default(),
            ),
        };
        let mut translated = Vec::from_iter(selection.translated());
        translated.sort();
        let parts = translated.into_iter();
        Self {
            program,
            code,
            parts: parts
                .map(|index| PartCode::of(program, index, &hints))
                .collect(),
            needs,
        }
    }

    pub fn program(&self) -> &'a Program {
        self.program
    }

    pub fn needs(&self) -> &Needs {
        &self.needs
    }

    pub(crate) fn code(&self) -> &Code<'a> {
        &self.code
    }

    /// In the order of the cassette.
    pub(crate) fn parts(&self) -> &[PartCode] {
        &self.parts
    }

    pub(crate) fn part(&self, index: usize) -> Option<&PartCode> {
        self.parts.iter().find(|part| part.index == index)
    }
}

impl Needs {
    /// The same as [`Analysis::needs`], for less work: no hints are recorded, and nothing is
    /// prepared for translation.
    pub fn of(program: &Program) -> Self {
        match program.content() {
            Content::Zx81 { tape, settings } => {
                zx81::Reading::of(tape).needs(*settings, &Selection::of(program, &Hints::default()))
            }
            Content::Elf { .. } => Self::default(),
        }
    }
}
