//! Works out what hardware a tape seems to need, as docs/hardware.md describes.

mod boards;
mod collapsed;
mod evidence;
mod finding;
mod memory;
mod parts;

pub(super) use evidence::Evidence;
pub use finding::{Certainty, Finding};

use super::trial::{Fitting, Trials};
use recomp81_basic::tape::Tape;
use recomp81_settings::Zx81Settings;
use recomp81_zx81::Need;

/// Main RAM and low RAM may each come to light only once the other is fitted.
const MOST_REFITS: usize = 2;

/// What a program seems to need, other than what its settings decide.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    findings: Vec<Finding>,
    picture: Option<String>,
}

impl Needs {
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// How it makes its picture, if not as usual.
    pub(crate) fn picture(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    /// The findings of one certainty, in the form that a `Game` takes.
    pub(crate) fn table(&self, certainty: Certainty) -> Vec<(Need, &str)> {
        let findings = self
            .findings
            .iter()
            .filter(|own| own.certainty == certainty);
        findings.map(|own| (own.need, &*own.evidence)).collect()
    }

    pub(super) fn sure(&self) -> impl Iterator<Item = Need> {
        let findings = self.findings.iter().filter(|own| own.is_sure());
        findings.map(|own| own.need)
    }

    /// Adds what trials show to the `evidence` from reading `tape`, and judges it all.
    pub(super) fn infer(
        tape: &Tape,
        settings: Zx81Settings,
        mut evidence: Evidence,
        trials: &mut Trials,
    ) -> Self {
        let plain = settings.setup(tape, []);
        let first = trials.can_tell_anything().then(|| trials.on(plain.clone()));
        let first = first.flatten();
        first.iter().for_each(|trial| evidence.add_trial(trial));
        let fails_when_plain = first.is_some_and(|trial| trial.failed());
        let ram = settings.ram.is_none().then(|| {
            memory::more(tape, &plain, &evidence, trials)
                .or_else(|| collapsed::of(tape, &plain, &evidence, trials))
        });
        let judge = |evidence: &Evidence| Self::judge(ram.clone().flatten(), evidence, settings);
        let mut needs = judge(&evidence);

        // A program that lacks its RAM may stop early, or show the ROM's echo in place of its own
        // characters. So it is played again with what it surely needs, which may show more.
        let (mut met, mut tried) = (Vec::new(), Fitting::of(&plain));
        for _ in 0..MOST_REFITS {
            met.extend(needs.sure());
            let fitted = settings.setup(tape, met.iter().copied());
            if Fitting::of(&fitted) == tried {
                break;
            }
            tried = Fitting::of(&fitted);
            let Some(trial) = trials.on(fitted) else {
                break;
            };
            if trial.failed() && !fails_when_plain {
                let findings = needs.findings.iter_mut();
                findings.for_each(|finding| finding.certainty = Certainty::Possible);
                break;
            }
            evidence.add_trial(&trial);
            needs = judge(&evidence);
        }
        needs
    }

    /// The need for `ram`, and all others that `evidence` shows.
    fn judge(ram: Option<Finding>, evidence: &Evidence, settings: Zx81Settings) -> Self {
        let boards = boards::of(evidence);
        let is_taken = boards.iter().any(boards::lies_at_8k);
        let low_ram = memory::low(evidence).filter(|_| !is_taken);
        let all = ram.into_iter().chain(low_ram).chain(boards);
        Self {
            findings: all.filter(|own| settings.leaves_open(own.need)).collect(),
            picture: evidence.picture(),
        }
    }
}
