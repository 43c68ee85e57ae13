//! Works out what hardware a tape seems to need, as docs/hardware.md describes.

mod boards;
mod collapsed;
mod evidence;
mod finding;
mod memory;
mod parts;
mod unsupported;

pub(super) use evidence::Evidence;
pub use finding::{Certainty, Finding};

use super::trial::{Fitting, Trials};
use recomp81_basic::tape::Tape;
use recomp81_settings::Zx81Settings;
use recomp81_zx81::{Board, Need, Ram};

/// Main RAM, low RAM and a board may each come to light only once another is fitted.
const MOST_REFITS: usize = 3;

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
        // A program may wreck itself for want of a board, so those that reading shows come first.
        let boards = boards::of(&evidence).into_iter();
        let mut met = Vec::from_iter(boards.map(|own| own.need).filter(|&need| is_harmless(need)));
        let plain = settings.setup(tape, met.iter().copied());
        let can_tell = trials.can_tell_anything() || evidence.computes_names;
        let first = can_tell.then(|| trials.on(plain.clone()));
        let first = first.flatten();
        first.iter().for_each(|trial| evidence.add_trial(trial));
        let fails_when_plain = first.is_some_and(|trial| trial.failed());
        let ram = settings.ram.is_none().then(|| {
            // A Chroma's attributes are found from the display file too, and it needs 16K.
            let may_be_small = boards::chroma(&evidence).is_none();
            memory::more(tape, &plain, &evidence, trials)
                .or_else(|| may_be_small.then(|| collapsed::of(tape, &plain, &evidence, trials))?)
        });
        let mut ram = ram.flatten();
        let mut needs = Self::judge(ram.clone(), &evidence, settings);

        // A program that lacks its RAM may stop early, or show the ROM's echo in place of its own
        // characters. So it is played again with what it surely needs, which may show more.
        let mut tried = Fitting::of(&plain);
        for _ in 0..MOST_REFITS {
            met.extend(needs.sure());
            let fitted = settings.setup(tape, met.iter().copied());
            if Fitting::of(&fitted) == tried {
                break;
            }
            tried = Fitting::of(&fitted);
            let Some(trial) = trials.on(fitted.clone()) else {
                break;
            };
            // Running out of memory is no harm that was done to it: it has only got further.
            let is_short = settings.ram.is_none() && trial.ran_out_of_memory();
            if is_short && let Some(more) = memory::for_variables(&fitted, trials) {
                ram = Some(more);
            } else if trial.failed() && !fails_when_plain {
                let findings = needs
                    .findings
                    .iter_mut()
                    .filter(|own| !is_harmless(own.need));
                findings.for_each(|finding| finding.certainty = Certainty::Possible);
                break;
            }
            evidence.add_trial(&trial);
            needs = Self::judge(ram.clone(), &evidence, settings);
        }
        needs
    }

    /// The need for `ram`, and all others that `evidence` shows.
    fn judge(ram: Option<Finding>, evidence: &Evidence, settings: Zx81Settings) -> Self {
        let unsupported = unsupported::of(evidence);
        let is_taken = unsupported.iter().any(unsupported::lies_at_8k);
        let low_ram = memory::low(evidence).filter(|_| !is_taken);
        let mut boards = boards::of(evidence);
        // Code above 32K is given RAM there, so that is reported unless 48K already is.
        let high_code = boards
            .iter()
            .find(|own| own.need == Need::Board(Board::M1Not));
        let ram = match (high_code, ram) {
            (Some(code), ram)
                if ram
                    .as_ref()
                    .is_none_or(|own| own.need != Need::Ram(Ram::K48)) =>
            {
                Some(Finding::sure(Need::Ram(Ram::K32), code.evidence.clone()))
            }
            (_, ram) => ram,
        };
        // The character board has no place in a machine with RAM at its addresses.
        if matches!(&ram, Some(own) if own.is_sure() && matches!(own.need, Need::Ram(Ram::K32 | Ram::K48)))
        {
            boards.retain(|own| own.need != Need::Board(Board::QuicksilvaCharacters));
        }
        let all = ram
            .into_iter()
            .chain(low_ram)
            .chain(boards)
            .chain(unsupported);
        Self {
            findings: all.filter(|own| settings.leaves_open(own.need)).collect(),
            picture: evidence.picture(),
        }
    }
}

/// Whether it is a board that changes nothing until the program speaks to it.
fn is_harmless(need: Need) -> bool {
    matches!(need, Need::Board(board) if board != Board::M1Not)
}
