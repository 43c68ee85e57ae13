//! Routes keys, pasted text and the mouse: to the player's commands, to the help, or to the machine.

use super::Session;
use crate::adapter::Adapter;
use crate::command::Command;
use crate::input::{Event, Key, Spot, Stroke};

/// More characters than any program's listing has.
const LONGEST_PASTE: usize = 1 << 17;

impl<A: Adapter> Session<A> {
    pub fn handle(&mut self, event: Event) {
        if self.spent_key.absorbs(event) {
            return;
        }
        if let Event::Pressed(_) = event {
            // With no window manager, X11 sends keys to a window that it has not focused.
            self.transport.set_focus(true);
            self.spent_key.clear();
        }
        self.driver.note_input();
        match event {
            Event::Pressed(stroke) => match stroke.key {
                Key::Command(command) => self.obey(command),
                Key::Other => {}
                key if self.help.is_open() => {
                    self.help.close();
                    // People tap these two twice. A second letter is more likely to be a move.
                    if matches!(key, Key::Escape | Key::Enter) {
                        self.spent_key.spend(key);
                    }
                }
                // Esc would stop the program, which is not what leaving a pause means.
                Key::Escape if self.is_paused() => {
                    self.transport.resume();
                    self.spent_key.spend(Key::Escape);
                }
                _ if self.is_halted() => {}
                Key::Enter if self.adapter.undo_break() => {
                    self.spent_key.spend(Key::Enter);
                    self.note_jump();
                }
                key => {
                    if !self.driver.haste().is_second_enter(key) {
                        self.driver.haste().note_key(key);
                        self.adapter.handle(event);
                    }
                }
            },
            Event::Repeated(_) | Event::Typed(_) if self.is_halted() => {}
            // Only a fresh press of Esc stops a program.
            Event::Repeated(Stroke { key, .. }) | Event::Typed(key) if key == Key::Escape => {}
            Event::Repeated(_) | Event::Typed(_) => self.adapter.handle(event),
            Event::Released(stroke) => match stroke.key {
                Key::Command(command) => self.transport.release(command),
                _ => self.adapter.handle(event),
            },
            Event::FocusLost => {
                self.transport.release_all();
                self.adapter.handle(event);
            }
        }
    }

    /// Taps the key for each character.
    pub fn paste(&mut self, text: &str) {
        if text.len() > LONGEST_PASTE {
            return self.notify("That is too long to paste");
        }
        self.return_to_game();
        self.driver.note_input();
        if self.transport.is_rewinding() {
            return;
        }
        for character in text.replace("\r\n", "\n").chars() {
            let key = match character {
                '\n' | '\r' => Key::Enter,
                _ => Key::Character(character),
            };
            self.driver.haste().note_key(key);
            self.adapter.paste(key);
        }
    }

    /// Closes the help and ends a pause, so that the next key reaches the machine.
    fn return_to_game(&mut self) {
        self.help.close();
        self.transport.resume();
        self.spent_key.clear();
    }

    /// Whether a click at `spot` would press a key.
    pub fn has_button(&self, spot: Spot) -> bool {
        self.button_at(spot).is_some()
    }

    fn button_at(&self, spot: Spot) -> Option<Key> {
        match (spot, self.help.current()) {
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
                self.return_to_game();
                self.clicked = Some(key);
                self.handle(Event::Pressed(key.into()));
            }
            None => self.help.turn(),
        }
    }

    pub fn release_pointer(&mut self) {
        if let Some(key) = self.clicked.take() {
            self.handle(Event::Released(key.into()));
        }
    }

    /// Opens the help at its last page, which has the machine's keys, or closes it.
    pub fn toggle_keyboard(&mut self) {
        if self.help.is_open() {
            self.help.close();
        } else {
            self.obey(Command::Help);
            self.help.turn_to_last();
        }
    }
}
