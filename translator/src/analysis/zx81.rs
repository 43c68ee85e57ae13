//! A program for the ZX81: where its machine code is, and what hardware it needs.

pub mod needs;
mod rom;
mod roots;
mod trial;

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
use recomp81_zx81::END_OF_CODE;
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
            image: (VERSN..END_OF_CODE).zip(bytes).collect(),
        }
    }

    /// The machine code that the BASIC, `hints` and the labels lead to, with no trial run.
    pub fn machine_code(&self, hints: &Hints, declared: &Declared) -> MachineCode<Decoded> {
        let entries = self.roots.starts(declared);
        self.context(&entries, declared).analyse(hints)
    }

    pub fn needs(&self, settings: Zx81Settings) -> Needs {
        self.infer_needs(settings, &mut Trials::new(self.tape, Purpose::Hardware))
    }

    /// Both of those, from the same trial runs. Their hints are added to those `given`.
    pub fn with_trial(
        &self,
        settings: Zx81Settings,
        given: &Hints,
        declared: &Declared,
    ) -> (MachineCode<Decoded>, Needs) {
        let mut trials = Trials::new(self.tape, Purpose::HardwareAndHints);
        let needs = self.infer_needs(settings, &mut trials);
        let mut hints = given.clone();
        // An option can refuse the hardware that it needs, so the plain machine's hints count too.
        let plain = settings.setup(self.tape, []);
        for setup in [plain, settings.setup(self.tape, needs.sure())] {
            hints.merge(trials.hints_on(setup));
        }
        (self.machine_code(&hints, declared), needs)
    }

    /// The lines whose USR calls an address that is not known until they run.
    pub fn into_computed_calls(self) -> Vec<u16> {
        self.roots.computed_calls
    }

    /// Hints and labels may change only speed, so the evidence is found without any.
    fn infer_needs(&self, settings: Zx81Settings, trials: &mut Trials) -> Needs {
        let declared = Declared::default();
        let entries = self.roots.starts(&declared);
        let code = self.context(&entries, &declared).analyse(&Hints::default());
        let evidence = Evidence::read(self.tape, &self.constants, &code);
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
