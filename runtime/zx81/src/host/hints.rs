//! Keeps the hints of each part apart, as they are about that part's own bytes.

use super::HostSide;
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_engine::{Hints, Recorder};

/// The hints of the parts that have been left.
#[derive(Default)]
pub struct EarlierHints {
    hints: Hints,
    /// The part that the recorder is for, unless that is the game's own.
    recording: Option<usize>,
}

pub fn recorder_for(tape: &Tape) -> Box<Recorder> {
    Recorder::new((VERSN..=u16::MAX).zip(tape.bytes().iter().copied())).into()
}

impl HostSide {
    pub fn hints(&self) -> Hints {
        let mut all = self.earlier_hints.hints.clone();
        if let Some(recorder) = &self.recorder {
            let own = match self.earlier_hints.recording {
                Some(part) => all.parts.entry(part).or_default(),
                None => &mut all,
            };
            own.merge(recorder.hints().clone());
        }
        all
    }

    /// Has any hints from now on be those of the part that the cassette is at.
    pub fn record_for_part(&mut self) {
        let part = self.cassette.part();
        let recording = (!self.cassette.is_at_own_part()).then_some(part);
        if self.recorder.is_some() && recording != self.earlier_hints.recording {
            let hints = self.hints();
            self.earlier_hints = EarlierHints { hints, recording };
            self.recorder = Some(recorder_for(self.cassette.parts().tape(part)));
        }
    }
}
