//! The mouse, which presses the keys that are drawn: a machine's own, and those in the help.

use super::Session;
use crate::adapter::Adapter;
use crate::command::Command;
use crate::input::{Event, Key, Spot};

impl<A: Adapter> Session<A> {
    /// Whether a click at `spot` would press a key.
    pub fn has_button(&self, spot: Spot) -> bool {
        self.button_at(spot).is_some()
    }

    fn button_at(&self, spot: Spot) -> Option<Key> {
        match (spot, self.help.first()) {
            (Spot::Help { row, column }, Some(page)) => A::button_in_help(page.get(row)?, column),
            (Spot::Picture { x, y }, None) => A::button_in_picture(x, y),
            _ => None,
        }
    }

    /// Holds the key at `spot` until [`Self::release_pointer`]. Elsewhere in the help, turns the page.
    pub fn press_pointer(&mut self, spot: Spot) {
        self.release_pointer();
        match self.button_at(spot) {
            Some(key) => {
                self.help.clear();
                (self.is_paused, self.spent_key, self.clicked) = (false, None, Some(key));
                self.handle(Event::Pressed(key.into()));
            }
            None if self.help.is_empty() => {}
            None => self.obey(Command::Help),
        }
    }

    pub fn release_pointer(&mut self) {
        if let Some(key) = self.clicked.take() {
            self.handle(Event::Released(key.into()));
        }
    }

    /// Opens the help at its last page, which has the machine's keys, or closes it.
    pub fn toggle_keyboard(&mut self) {
        if self.help.is_empty() {
            self.obey(Command::Help);
            self.help.drain(..self.help.len() - 1);
        } else {
            self.help.clear();
        }
    }
}
