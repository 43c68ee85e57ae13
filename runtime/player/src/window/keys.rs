//! Reads winit's keyboard events.

use crate::play::{Command, Event, Key, Stroke};
use std::collections::HashMap;
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{self, ModifiersState, NamedKey, PhysicalKey};

#[derive(Default)]
pub struct KeyTracker {
    modifiers: ModifiersState,
    held: HashMap<PhysicalKey, Stroke>,
}

impl KeyTracker {
    pub fn translate(&mut self, event: &WindowEvent) -> Option<Event> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Focused(false) => {
                self.held.clear();
                Some(Event::FocusLost)
            }
            // A synthetic event is for a key that was pressed in another window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key_event(event),
            _ => None,
        }
    }

    fn key_event(&mut self, event: &KeyEvent) -> Option<Event> {
        if !event.state.is_pressed() {
            return self.held.remove(&event.physical_key).map(Event::Released);
        }
        let (key, position) = (meaning(&event.logical_key), position(event.physical_key));
        let key = match key {
            Key::Character(typed) if self.modifiers.control_key() || self.modifiers.super_key() => {
                let letter = Some(typed).filter(char::is_ascii).or(position);
                Key::Command(Command::with_control(letter?)?)
            }
            // Alt with these is the desktop's.
            Key::Fire | Key::Command(_) if self.modifiers.alt_key() => return None,
            _ if self.modifiers.control_key() || self.modifiers.super_key() => return None,
            _ => key,
        };
        let stroke = Stroke {
            key,
            position: position.filter(|_| !matches!(key, Key::Command(_))),
            shifted: self.modifiers.shift_key(),
        };
        if let Some(held) = self.held.get(&event.physical_key) {
            return (!matches!(held.key, Key::Command(_))).then_some(Event::Repeated(stroke));
        }
        self.held.insert(event.physical_key, stroke);
        Some(Event::Pressed(stroke))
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

/// Key codes are named after the US layout, as in `Digit5` and `KeyA`.
fn position(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else {
        return None;
    };
    let name = format!("{code:?}");
    name.strip_prefix("Digit")
        .or(name.strip_prefix("Key"))?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    #[test]
    fn only_digits_and_letters_have_a_position() {
        let codes = [KeyCode::Digit5, KeyCode::KeyA, KeyCode::Comma];
        assert_eq!(
            codes.map(|code| position(code.into())),
            [Some('5'), Some('A'), None]
        );
    }
}
