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

use crate::formats::{Content, Program};
use code::MachineCode;
use declared::Declared;
use recomp81_basic::tape::Tape;
use zx81::needs::Needs;

/// A program, with its machine code and the hardware that it needs.
pub struct Analysis<'a> {
    program: &'a Program,
    code: Code<'a>,
    needs: Needs,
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
        let (code, needs) = match program.content() {
            Content::Zx81 { tape, settings } => {
                let reading = zx81::Reading::of(tape);
                let (z80, needs) = reading.with_trial(*settings, &hints, &declared);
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
        Self {
            program,
            code,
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
}

impl Needs {
    /// The same as [`Analysis::needs`], for less work: no hints are recorded, and nothing is
    /// prepared for translation.
    pub fn of(program: &Program) -> Self {
        match program.content() {
            Content::Zx81 { tape, settings } => zx81::Reading::of(tape).needs(*settings),
            Content::Elf { .. } => Self::default(),
        }
    }
}
