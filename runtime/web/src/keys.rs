//! Reads the browser's keyboard events. The keys on the screen and a gamepad send the same.

use recomp81_session::{Command, Event, Key, Stroke};
use std::collections::HashMap;

/// A `code` names the place of a key, or the finger that holds it.
#[derive(Default)]
pub struct KeyTracker {
    held: HashMap<String, Stroke>,
}

impl KeyTracker {
    /// None if the key that the browser calls `name` means nothing to the player.
    pub fn press(&mut self, code: &str, name: &str, shifted: bool) -> Option<Event> {
        let stroke = Stroke {
            key: meaning(name)?,
            position: Stroke::position_of(code),
            shifted,
        };
        if self.held.contains_key(code) {
            return Some(Event::Repeated(match stroke.key {
                Key::Command(_) => Key::Other.into(),
                _ => stroke,
            }));
        }
        self.held.insert(code.into(), stroke);
        Some(Event::Pressed(stroke))
    }

    pub fn release(&mut self, code: &str) -> Option<Event> {
        self.held.remove(code).map(Event::Released)
    }

    pub fn release_all(&mut self) -> Event {
        self.held.clear();
        Event::FocusLost
    }
}

fn meaning(name: &str) -> Option<Key> {
    if let Ok(character) = name.parse() {
        return Some(Key::Character(character));
    }
    Some(match name {
        // Only the keys on the screen send these.
        "Shift+" => Key::Shift,
        "Shift+Enter" => Key::Shifted('\n'),
        _ if name.starts_with("Shift+") => Key::Shifted(name.chars().last()?),
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "Escape" => Key::Escape,
        "Tab" => Key::Fire,
        _ => match Command::on_function_key(name.strip_prefix('F')?.parse().ok()?)? {
            // The page or the browser does these itself.
            Command::Help | Command::FullScreen | Command::Screenshot => return None,
            command => Key::Command(command),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_released_as_it_was_pressed() {
        let mut keys = KeyTracker::default();
        let Some(Event::Pressed(pressed)) = keys.press("Digit2", "\"", true) else {
            panic!("it is no press");
        };
        assert_eq!(
            (pressed.key, pressed.position),
            (Key::Character('"'), Some('2'))
        );
        assert!(matches!(
            keys.press("Digit2", "2", false),
            Some(Event::Repeated(_))
        ));
        assert!(matches!(keys.release("Digit2"), Some(Event::Released(own)) if own == pressed));
        keys.press("finger 1", "a", false);
        keys.release_all();
        assert!(keys.release("finger 1").is_none());
    }

    #[test]
    fn the_browser_keeps_the_keys_that_mean_nothing_here() {
        assert_eq!(meaning("F6"), Some(Key::Command(Command::SaveState)));
        for name in ["F12", "F8", "Shift", "Dead", "Find", ""] {
            assert_eq!(meaning(name), None, "{name}");
        }
    }
}
