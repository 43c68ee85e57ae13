//! A program for the ZX81: where its machine code is, and what hardware it needs.

pub mod needs;
mod parts;
mod rom;
mod roots;
mod trial;
pub(super) mod work;

pub use parts::Selection;

use crate::analysis::basic::constant::Constants;
use crate::analysis::code::{Image, MachineCode};
use crate::analysis::declared::Declared;
use crate::analysis::z80::Context;
use needs::{Evidence, Needs};
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_engine::Hints;
use recomp81_settings::Zx81Settings;
use recomp81_z80::Decoded;
use recomp81_zx81::ABOVE_32K;
use roots::Roots;
use std::collections::BTreeSet;
use trial::{Purpose, Trials};

/// What a tape shows before it is run.
pub struct Reading<'a> {
    tape: &'a Tape,
    constants: Constants,
    roots: Roots,
    image: Image,
}

impl<'a> Reading<'a> {
    pub fn of(tape: &'a Tape) -> Self {
        let constants = Constants::of(tape);
        let bytes = tape.bytes().iter().copied();
        Self {
            tape,
            roots: Roots::of(tape, &constants),
            constants,
            image: (VERSN..ABOVE_32K.end).zip(bytes).collect(),
        }
    }

    /// The machine code that the BASIC, `hints` and the labels lead to, with no trial run.
    pub fn machine_code(&self, hints: &Hints, declared: &Declared) -> MachineCode<Decoded> {
        let entries = self.roots.starts(declared);
        self.context(&entries, declared).analyse(hints)
    }

    pub fn needs(&self, settings: Zx81Settings, selection: &Selection) -> Needs {
        let mut trials = Trials::new(self.tape, selection, Purpose::Hardware);
        self.needs_with_parts(settings, selection, &mut trials)
    }

    /// The same, with the hints from its trial runs.
    pub fn try_out(&self, settings: Zx81Settings, selection: &Selection) -> (Hints, Needs) {
        let mut trials = Trials::new(self.tape, selection, Purpose::HardwareAndHints);
        let needs = self.needs_with_parts(settings, selection, &mut trials);
        let mut hints = Hints::default();
        // An option can refuse the hardware that it needs, so the plain machine's hints count too.
        let plain = settings.setup(self.tape, []);
        for setup in [plain, settings.setup(self.tape, needs.sure())] {
            hints.merge(trials.hints_on(setup));
        }
        (hints, needs)
    }

    /// The lines whose USR calls an address that is not known until they run.
    pub fn into_computed_calls(self) -> Vec<u16> {
        self.roots.computed_calls
    }

    /// The later parts are read first, so that the trials have the hardware to load them.
    fn needs_with_parts(
        &self,
        settings: Zx81Settings,
        selection: &Selection,
        trials: &mut Trials,
    ) -> Needs {
        if selection.reached.is_empty() {
            return self.infer_needs(settings, trials);
        }
        let mut later = Needs::default();
        for &index in &selection.reached {
            let tape = selection.parts.tape(index);
            let mut no_trials = Trials::new(tape, selection, Purpose::Nothing);
            later.add_part(
                index + 1,
                Reading::of(tape).infer_needs(settings, &mut no_trials),
            );
            if let (None, Some(&ram)) = (settings.ram, selection.declared_ram.get(&index)) {
                later.add_declared_ram(index + 1, ram);
            }
        }
        trials.always_fit(later.sure());
        self.infer_needs(settings, trials).with_later_parts(later)
    }

    /// Hints and labels may change only speed, so the evidence is found without any.
    fn infer_needs(&self, settings: Zx81Settings, trials: &mut Trials) -> Needs {
        let declared = Declared::default();
        let entries = self.roots.starts(&declared);
        let code = self.context(&entries, &declared).analyse(&Hints::default());
        let evidence = Evidence::read(self.tape, &self.image, &self.constants, &code);
        Needs::infer(self.tape, settings, evidence, trials)
    }

    fn context<'b>(&'b self, entries: &'b BTreeSet<u16>, declared: &'b Declared) -> Context<'b> {
        Context {
            image: &self.image,
            entries,
            written: &self.roots.poked,
            declared,
            firmware: &rom::Routines,
        }
    }
}
