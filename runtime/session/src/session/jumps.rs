//! The commands for restart, states and rewind: what each tells the player, and resets in the session.
//! `moments` moves the machine.

use super::{Next, Session};
use crate::adapter::Adapter;
use crate::states::Version;
use std::time::Duration;

impl<A: Adapter> Session<A> {
    pub(super) fn restart(&mut self) {
        match self.moments.restart(&mut self.adapter) {
            Ok(()) => {
                self.transport.resume();
                self.note_jump();
                self.notify("Restarted");
            }
            Err(error) => self.notify(error.to_string()),
        }
    }

    pub(super) fn save_state(&mut self) {
        if self.driver.is_stuck() {
            return self.notify("Not saved: the program cannot go on from here");
        }
        match self.moments.save(&mut self.adapter) {
            Ok(()) => self.notify("State saved. F9 loads it."),
            Err(cause) => self.notify(format!("Not saved: {cause}")),
        }
    }

    /// Loads a state's file that the player has brought. The state that is stored stays as it is.
    pub fn open_state(&mut self, name: &str, bytes: &[u8]) {
        self.load_state(Some((name, bytes)));
    }

    pub(super) fn load_state(&mut self, file: Option<(&str, &[u8])>) {
        match self.moments.load(&mut self.adapter, file) {
            Ok(version) => {
                self.note_jump();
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

    /// Takes a step back, if the key is held and the last step has been shown for long enough.
    pub(super) fn rewind(&mut self, wall: Duration) -> Next {
        if !self.transport.is_rewinding() {
            return Next::AfterEvent;
        }
        if wall >= self.moments.next_rewind() {
            match self.moments.step_back(&mut self.adapter, wall) {
                Some(Ok(())) => self.note_jump(),
                Some(Err(cause)) => self.notify(format!("Cannot rewind: {cause}")),
                None => return Next::AfterEvent,
            }
        }
        Next::At(self.moments.next_rewind())
    }

    /// Forgets what belonged to the moment that was left.
    pub(super) fn note_jump(&mut self) {
        self.driver.note_jump();
        self.playback.cut();
        self.presenter.capture(&self.adapter, None);
    }
}
