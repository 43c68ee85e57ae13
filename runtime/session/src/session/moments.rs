//! Takes the machine to other moments of its time: its start, a saved state, and the recent past.

use super::keeping;
use super::rewind::Rewind;
use crate::adapter::Adapter;
use crate::error::Error;
use crate::recording::Mark;
use crate::states::{StateError, States, Version};
use std::time::Duration;

/// How long each remembered state is shown while rewinding.
const REWIND_STEP: Duration = Duration::from_millis(50);

pub struct Moments<A: Adapter> {
    states: States,
    /// The version of the game that is in the machine, which a loaded state may change.
    version: Version,
    history: Rewind<(Version, A::State, Mark)>,
    /// The state that was last saved, as JSON. Loading that one is recorded as a rewind to its mark,
    /// so the recording needs no copy of it.
    saved: Option<(Vec<u8>, Mark)>,
    next_rewind: Duration,
}

impl<A: Adapter> Moments<A> {
    pub fn new(states: States) -> Self {
        Self {
            states,
            version: Version::Current,
            history: Rewind::default(),
            saved: None,
            next_rewind: Duration::ZERO,
        }
    }

    pub fn restart(&mut self, adapter: &mut A) -> Result<(), Error> {
        keeping::across(adapter, A::restart)?;
        self.version = Version::Current;
        Ok(())
    }

    pub fn save(&mut self, adapter: &mut A) -> Result<(), StateError> {
        let (state, mark) = adapter.state_to_save();
        self.states.save(self.version, &state)?;
        self.saved = (serde_json::to_vec(&state).ok()).zip(Some(mark));
        Ok(())
    }

    /// Loads the state in `file`, which is a name and its bytes, or else the one that is stored.
    pub fn load(
        &mut self,
        adapter: &mut A,
        file: Option<(&str, &[u8])>,
    ) -> Result<Version, String> {
        let read = match file {
            Some((name, bytes)) => self.states.open(name, bytes),
            None => self.states.load(),
        };
        let (version, mut state): (_, A::State) = read.map_err(|cause| cause.to_string())?;
        let stored = serde_json::to_vec(&state).ok();
        let own = (self.saved.as_ref()).filter(|(saved, _)| Some(saved) == stored.as_ref());
        let mark = own.map(|&(_, mark)| mark);
        if version == Version::Earlier {
            A::suspend_hooks(&mut state);
        }
        self.restore(adapter, (version, state), mark)?;
        Ok(version)
    }

    /// Offers the present state to the history.
    pub fn remember(&mut self, adapter: &mut A) {
        let now = adapter.now();
        let moment = || (self.version, adapter.state(), adapter.mark());
        self.history.record(now, moment);
    }

    /// Says that so much of the machine's time has passed quickly, and is not worth remembering.
    pub fn skip(&mut self, time: Duration) {
        self.history.skip(time);
    }

    /// When the last step back will have been shown for long enough.
    pub fn next_rewind(&self) -> Duration {
        self.next_rewind
    }

    /// None if the history is used up.
    pub fn step_back(&mut self, adapter: &mut A, wall: Duration) -> Option<Result<(), String>> {
        let (version, state, mark) = self.history.step_back()?;
        self.next_rewind = wall + REWIND_STEP;
        Some(self.restore(adapter, (version, state), Some(mark)))
    }

    fn restore(
        &mut self,
        adapter: &mut A,
        (version, state): (Version, A::State),
        mark: Option<Mark>,
    ) -> Result<(), String> {
        keeping::across(adapter, |adapter| adapter.restore(&state, mark))?;
        self.version = version;
        Ok(())
    }
}
