//! Pause, rewind and turbo, as on a tape deck: which way the game's time goes, and how fast.

use crate::command::Command;

const TURBO: f64 = 8.0;

#[derive(Default)]
pub struct Transport {
    is_paused: bool,
    /// Whether another window has taken the focus, which holds the game as a pause does.
    is_unfocused: bool,
    is_rewinding: bool,
    is_turbo: bool,
}

impl Transport {
    pub fn press(&mut self, command: Command) {
        match command {
            Command::Pause => self.is_paused = !self.is_paused,
            Command::Rewind => self.is_rewinding = true,
            Command::Turbo => self.is_turbo = true,
            _ => {}
        }
    }

    pub fn release(&mut self, command: Command) {
        match command {
            Command::Rewind => self.is_rewinding = false,
            Command::Turbo => self.is_turbo = false,
            _ => {}
        }
    }

    pub fn release_all(&mut self) {
        (self.is_rewinding, self.is_turbo) = (false, false);
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    pub fn resume(&mut self) {
        self.is_paused = false;
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.is_unfocused = !has_focus;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_rewinding(&self) -> bool {
        self.is_rewinding
    }

    pub fn is_turbo(&self) -> bool {
        self.is_turbo
    }

    pub fn is_playing(&self) -> bool {
        !(self.is_paused || self.is_unfocused || self.is_rewinding)
    }

    pub fn speed(&self) -> f64 {
        if self.is_turbo { TURBO } else { 1.0 }
    }

    /// The line that says why the game is not playing as usual.
    pub fn status(&self) -> Option<&'static str> {
        [
            (self.is_rewinding, "<< Rewinding"),
            (self.is_paused, "Paused. F2 goes on."),
            (self.is_unfocused, "Paused. Click here to go on."),
            (self.is_turbo, ">> Turbo"),
        ]
        .into_iter()
        .find_map(|(holds, text)| holds.then_some(text))
    }
}
