//! Works out what hardware a tape seems to need, as docs/hardware.md describes.

mod boards;
mod collapsed;
mod evidence;
mod memory;

use evidence::Evidence;
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Need, Setup};

#[derive(Clone, Debug)]
pub struct Finding {
    pub need: Need,
    pub evidence: String,
    /// Whether it is safe to fit it unasked.
    pub is_sure: bool,
}

impl Finding {
    fn sure(need: Need, evidence: String) -> Self {
        Self {
            need,
            evidence,
            is_sure: true,
        }
    }

    fn doubtful(need: Need, evidence: String) -> Self {
        Self {
            need,
            evidence,
            is_sure: false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub findings: Vec<Finding>,
    /// How it makes its picture, if not as usual.
    pub picture: Option<String>,
}

impl Needs {
    /// What `tape` seems to want other than the machine of `setup`.
    pub fn of(tape: &Tape, setup: &Setup) -> Self {
        let mut evidence = Evidence::of(tape, setup);
        let ram = memory::more(tape, setup, &evidence);
        let ram = ram.or_else(|| collapsed::of(tape, setup, &evidence));
        let mut needs = Self::beside(ram.clone(), &evidence);
        // Without its RAM a program may stop early, or draw the ROM's echo. Each kind takes a round.
        let (mut tried, fails_when_plain) = (setup.clone(), evidence.fails);
        for _ in 0..2 {
            let Some(fitted) = needs.fitted(&tried) else {
                break;
            };
            evidence.try_out(tape, &fitted);
            if evidence.fails && !fails_when_plain {
                let findings = needs.findings.iter_mut();
                findings.for_each(|finding| finding.is_sure = false);
                break;
            }
            (needs, tried) = (Self::beside(ram.clone(), &evidence), fitted);
        }
        needs
    }

    /// The need for `ram`, and all others that `evidence` shows.
    fn beside(ram: Option<Finding>, evidence: &Evidence) -> Self {
        let boards = boards::of(evidence);
        let is_taken = boards.iter().any(boards::lies_at_8k);
        let low_ram = memory::low(evidence).filter(|_| !is_taken);
        Self {
            findings: ram.into_iter().chain(low_ram).chain(boards).collect(),
            picture: evidence.picture(),
        }
    }

    /// The findings that are sure, or the others, in the form that a `Game` takes.
    pub fn table(&self, is_sure: bool) -> Vec<(Need, &str)> {
        let findings = self.findings.iter().filter(|own| own.is_sure == is_sure);
        findings.map(|own| (own.need, &*own.evidence)).collect()
    }

    /// `setup` with all that is sure, if that differs.
    pub fn fitted(&self, setup: &Setup) -> Option<Setup> {
        let mut fitted = setup.clone();
        for (need, _) in self.table(true) {
            fitted.fit(need);
        }
        let hardware = |setup: &Setup| (setup.ram, setup.low_ram, setup.collapses_display);
        (hardware(&fitted) != hardware(setup)).then_some(fitted)
    }
}
