//! Takes the machine to another point of its time: restart, saved states and rewind.

use super::{Next, Session, keeping};
use crate::adapter::{Activity, Adapter};
use crate::states::{StateError, Version};
use std::time::Duration;

/// How long each remembered state is shown while rewinding.
const REWIND_STEP: Duration = Duration::from_millis(50);

impl<A: Adapter> Session<A> {
    pub(super) fn restart(&mut self) {
        match keeping::across(&mut self.adapter, A::restart) {
            Ok(()) => {
                self.transport.resume();
                self.note_jump(Version::Current);
                self.notify("Restarted");
            }
            Err(error) => self.notify(error.to_string()),
        }
    }

    pub(super) fn save_state(&mut self) {
        if self.activity == Activity::Stuck {
            return self.notify("Not saved: the program cannot go on from here");
        }
        let (state, mark) = self.adapter.state_to_save();
        match self.states.save(self.version, &state) {
            Ok(()) => {
                self.saved = (serde_json::to_vec(&state).ok()).zip(Some(mark));
                self.notify("State saved. F9 loads it.");
            }
            Err(cause) => self.notify(format!("Not saved: {cause}")),
        }
    }

    /// Loads a state's file that the player has brought. The state that is stored stays as it is.
    pub fn open_state(&mut self, name: &str, bytes: &[u8]) {
        self.load_state(self.states.open(name, bytes));
    }

    pub(super) fn load_state(&mut self, state: Result<(Version, A::State), StateError>) {
        let state = state.map_err(|cause| cause.to_string());
        let restore = |(version, mut state): (Version, A::State)| {
            let stored = serde_json::to_vec(&state).ok();
            let own = (self.saved.as_ref()).filter(|(saved, _)| Some(saved) == stored.as_ref());
            let mark = own.map(|&(_, mark)| mark);
            if version == Version::Earlier {
                A::suspend_hooks(&mut state);
            }
            keeping::across(&mut self.adapter, |adapter| adapter.restore(&state, mark))?;
            Ok(version)
        };
        match state.and_then(restore) {
            Ok(version) => {
                self.note_jump(version);
                self.notify(match version {
                    Version::Current => "State loaded",
                    Version::Earlier => {
                        "State loaded. It is an earlier version's: F5 starts this one."
                    }
                });
            }
            Err(cause) => self.notify(format!("Not loaded: {cause}")),
        }
    }

    /// Forgets what belonged to the moment that was left. `version` is the one now in the machine.
    pub(super) fn note_jump(&mut self, version: Version) {
        self.version = version;
        (self.sync, self.activity) = (None, Activity::Running);
        (self.pacer, self.haste, self.blanking) = Default::default();
        self.playback.cut();
        self.presenter.capture(&self.adapter, None);
    }

    /// Offers the present state to the history, for rewinding.
    pub(super) fn remember(&mut self) {
        let now = self.adapter.now();
        let moment = || (self.version, self.adapter.state(), self.adapter.mark());
        self.history.record(now, moment);
    }

    /// Takes a step back, if the key is held and the last step has been shown for long enough.
    pub(super) fn rewind(&mut self, wall: Duration) -> Next {
        if !self.transport.is_rewinding() {
            return Next::AfterEvent;
        }
        if let Some(time) = self.next_rewind.filter(|&time| wall < time) {
            return Next::At(time);
        }
        let Some((version, state, mark)) = self.history.step_back() else {
            return Next::AfterEvent;
        };
        match keeping::across(&mut self.adapter, |adapter| {
            adapter.restore(&state, Some(mark))
        }) {
            Ok(()) => self.note_jump(version),
            Err(cause) => self.notify(format!("Cannot rewind: {cause}")),
        }
        Next::At(*self.next_rewind.insert(wall + REWIND_STEP))
    }
}
