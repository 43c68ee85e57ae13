//! One thing that a program seems to need.

use recomp81_zx81::Need;

#[derive(Clone, Debug)]
pub struct Finding {
    pub need: Need,
    pub certainty: Certainty,
    /// What shows the need, in words for the user.
    pub evidence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It is safe to fit the hardware unasked.
    Sure,
    /// The user is only warned.
    Possible,
}

impl Finding {
    pub(super) fn sure(need: Need, evidence: String) -> Self {
        Self::sure_if(true, need, evidence)
    }

    pub(super) fn possible(need: Need, evidence: String) -> Self {
        Self::sure_if(false, need, evidence)
    }

    pub(super) fn sure_if(is_proved: bool, need: Need, evidence: String) -> Self {
        let certainty = if is_proved {
            Certainty::Sure
        } else {
            Certainty::Possible
        };
        Self {
            need,
            certainty,
            evidence,
        }
    }

    pub fn is_sure(&self) -> bool {
        self.certainty == Certainty::Sure
    }
}
