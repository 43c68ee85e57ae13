//! Reads winit's keyboard events.

use recomp81_session::{Command, Event, Key, Stroke};
use std::collections::HashMap;
use winit::event::WindowEvent;
use winit::keyboard::{self, ModifiersState, NamedKey, PhysicalKey};

#[derive(Default)]
pub struct KeyTracker {
    modifiers: ModifiersState,
    held: HashMap<PhysicalKey, Stroke>,
}

impl KeyTracker {
    pub fn translate(&mut self, event: &WindowEvent) -> Vec<Event> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Vec::new()
            }
            WindowEvent::Focused(false) => {
                self.held.clear();
                vec![Event::FocusLost]
            }
            // A synthetic event is for a key that was pressed in another window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let place = event.physical_key;
                if event.state.is_pressed() {
                    self.type_keys(place, &typed(&event.logical_key, event.text.as_deref()))
                } else {
                    Vec::from_iter(self.held.remove(&place).map(Event::Released))
                }
            }
            _ => Vec::new(),
        }
    }

    /// The last of `keys` stays down. Any before it are accents that would not combine with it.
    fn type_keys(&mut self, place: PhysicalKey, keys: &[Key]) -> Vec<Event> {
        let Some((&last, accents)) = keys.split_last() else {
            return Vec::new();
        };
        let tap = |&key: &Key| [Event::Pressed(key.into()), Event::Released(key.into())];
        let taps = accents.iter().flat_map(tap);
        taps.chain(self.press(place, last)).collect()
    }

    fn press(&mut self, place: PhysicalKey, key: Key) -> Option<Event> {
        let position = position(place);
        let is_control = self.modifiers.control_key() || self.modifiers.super_key();
        let key = match key {
            Key::Character(typed) if is_control => {
                let letter = Command::control_letter(typed, position);
                Key::Command(Command::with_control(letter)?)
            }
            // Alt with these is the desktop's.
            Key::Fire | Key::Command(_) if self.modifiers.alt_key() => return None,
            _ if is_control => return None,
            _ => key,
        };
        let stroke = Stroke {
            key,
            position: position.filter(|_| !matches!(key, Key::Command(_))),
            shifted: self.modifiers.shift_key(),
        };
        if let Some(held) = self.held.get(&place) {
            return (!matches!(held.key, Key::Command(_))).then_some(Event::Repeated(stroke));
        }
        self.held.insert(place, stroke);
        Some(Event::Pressed(stroke))
    }
}

/// What a press types. Only its `text` has the result of a dead key or of the Compose key: a quote
/// on a US-International keyboard comes as the text of the space that follows it.
fn typed(key: &keyboard::Key, text: Option<&str>) -> Vec<Key> {
    match text.filter(|text| !text.is_empty() && !text.contains(char::is_control)) {
        Some(text) => text.chars().map(Key::Character).collect(),
        None => vec![meaning(key)],
    }
}

fn meaning(key: &keyboard::Key) -> Key {
    use keyboard::Key::{Character, Named};
    match key {
        Character(text) => text.chars().next().map_or(Key::Other, Key::Character),
        Named(NamedKey::Space) => Key::Character(' '),
        Named(NamedKey::Enter) => Key::Enter,
        Named(NamedKey::Backspace) => Key::Backspace,
        Named(NamedKey::Delete) => Key::Delete,
        Named(NamedKey::ArrowLeft) => Key::Left,
        Named(NamedKey::ArrowRight) => Key::Right,
        Named(NamedKey::ArrowUp) => Key::Up,
        Named(NamedKey::ArrowDown) => Key::Down,
        Named(NamedKey::Home) => Key::Home,
        Named(NamedKey::End) => Key::End,
        Named(NamedKey::Escape) => Key::Escape,
        Named(NamedKey::Tab) => Key::Fire,
        Named(name) => {
            let number = format!("{name:?}")
                .strip_prefix('F')
                .and_then(|n| n.parse().ok());
            number
                .and_then(Command::on_function_key)
                .map_or(Key::Other, Key::Command)
        }
        _ => Key::Other,
    }
}

fn position(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else {
        return None;
    };
    Stroke::position_of(&format!("{code:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    /// The keys that go down when the key at `code` gives `text`.
    fn pressed(modifiers: ModifiersState, code: KeyCode, text: &str) -> Vec<Key> {
        let mut tracker = KeyTracker {
            modifiers,
            ..KeyTracker::default()
        };
        let keys = typed(&NamedKey::Space.into(), Some(text));
        let events = tracker.type_keys(code.into(), &keys).into_iter();
        Vec::from_iter(events.filter_map(|event| match event {
            Event::Pressed(stroke) => Some(stroke.key),
            _ => None,
        }))
    }

    #[test]
    fn a_dead_keys_result_is_typed() {
        let plain = |code, text| pressed(ModifiersState::empty(), code, text);
        assert_eq!(plain(KeyCode::Space, "\""), [Key::Character('"')]);
        assert_eq!(plain(KeyCode::KeyH, "\"h"), ['"', 'h'].map(Key::Character));
        assert_eq!(typed(&NamedKey::Enter.into(), Some("\r")), [Key::Enter]);
        assert_eq!(typed(&keyboard::Key::Dead(Some('"')), None), [Key::Other]);
    }

    #[test]
    fn ctrl_takes_a_latin_letter_as_it_is_and_any_other_key_by_its_place() {
        let control = |code, text| pressed(ModifiersState::CONTROL, code, text);
        // Russian, Greek and Hebrew.
        for text in ["й", ";", "/"] {
            assert_eq!(control(KeyCode::KeyQ, text), [Key::Command(Command::Quit)]);
        }
        // French and Dvorak.
        assert_eq!(control(KeyCode::KeyA, "q"), [Key::Command(Command::Quit)]);
        assert_eq!(control(KeyCode::KeyQ, "a"), []);
        assert_eq!(control(KeyCode::KeyQ, "'"), []);
    }

    #[test]
    fn only_digits_and_letters_have_a_position() {
        let codes = [KeyCode::Digit5, KeyCode::KeyA, KeyCode::Comma];
        assert_eq!(
            codes.map(|code| position(code.into())),
            [Some('5'), Some('A'), None]
        );
    }
}
