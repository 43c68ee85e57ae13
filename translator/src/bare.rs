//! Translations of bare bytes, with no `main`, for tests and benchmarks to include.

use crate::analysis::code::MachineCode;
use crate::analysis::declared::Declared;
use crate::analysis::{elf, z80, zx81};
use crate::emit;
use crate::emit::code::{Names, Symbols};
use crate::formats::annotations::Annotations;
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use recomp81_z80::Decoded;
use std::collections::BTreeSet;

/// The items of a module that defines `TRANSLATION` for `tape`, from reading it with no trial run.
pub fn zx81(tape: &Tape) -> String {
    let (code, annotations) = (untried(tape), Annotations::default());
    emit::zx81::translation(tape, &code, &emit::zx81::names(tape, &code, &annotations))
}

/// The lowest address at which one of those routines starts.
pub fn first_routine(tape: &Tape) -> Option<u16> {
    let routines = untried(tape).routines;
    routines.iter().map(|routine| routine.entry).min()
}

fn untried(tape: &Tape) -> MachineCode<Decoded> {
    zx81::Reading::of(tape).machine_code(&Hints::default(), &Declared::default())
}

/// The items of a module that defines `TRANSLATION` for an Elf II's `image`.
pub fn elf(image: &[u8]) -> String {
    let code = elf::analyse(image, &Hints::default(), &Declared::default());
    let annotations = Annotations::default();
    emit::elf::translation(&code, &emit::elf::names(image, &code, &annotations))
}

/// The module `z80`, which defines `LAYERS` for a Z80 in no machine. The module around it supplies
/// `recomp81_z80::prelude` and the types `Cpu`, `Routine` and `Layer`.
pub fn z80(origin: u16, bytes: &[u8], entry: u16, hints: &Hints) -> String {
    let image = (origin..=u16::MAX).zip(bytes.iter().copied()).collect();
    let context = z80::Context {
        image: &image,
        entries: &[entry].into(),
        written: &BTreeSet::new(),
        declared: &Declared::default(),
        firmware: &z80::NoFirmware,
    };
    let (code, annotations) = (context.analyse(hints), Annotations::default());
    let symbols = Symbols {
        annotations: &annotations,
        loaded: 0..0,
        start: None,
        built_in: |_, _| None,
    };
    let names = Names::new(&code.routines, symbols);
    emit::code::module(quote::quote!(super), &code, &names)
}
