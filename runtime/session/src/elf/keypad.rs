//! Turns the player's keys into the Elf's. Each change waits its turn, so that none is missed.

use super::time::CYCLES_PER_SECOND;
use crate::input::{self, Event, GameControl, Stroke};
use crate::recording::Recorded;
use recomp81_elf::{Elf, Input, Key, Machine};
use std::collections::VecDeque;
use std::mem;

/// The least time, in cycles, for which a digit is down, and for which IN is down or up.
const DIGIT_TIME: u64 = CYCLES_PER_SECOND as u64 / 20;
const IN_TIME: u64 = CYCLES_PER_SECOND as u64 / 10;

#[derive(Default)]
pub struct Keypad {
    /// The keys that the game gives to the arrows and to fire.
    controls: Vec<(input::Key, Key)>,
    /// What the player holds, and what the machine has been told is down.
    held: Vec<Key>,
    down: Vec<Key>,
    waiting: VecDeque<(Key, bool)>,
    next_change: u64,
}

impl Keypad {
    pub fn new<'a>(bindings: impl Iterator<Item = (GameControl, &'a str)>) -> Self {
        let controls =
            bindings.filter_map(|(control, key)| Some((control.into(), key.parse().ok()?)));
        Self {
            controls: controls.collect(),
            ..Self::default()
        }
    }

    /// Forgets all that has been pressed, and lets go of IN, which a state may have down.
    pub fn reset(&mut self, elf: &mut Recorded<Elf>) {
        *self = Self {
            controls: mem::take(&mut self.controls),
            ..Self::default()
        };
        let Ok(()) = elf.send(elf.now(), Input::Up(Key::In));
    }

    pub fn keys_down(&self) -> &[Key] {
        &self.down
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Pressed(stroke) => {
                if let Some(key) = self.meaning(stroke) {
                    self.held.push(key);
                    self.waiting.push_back((key, true));
                }
            }
            Event::Released(stroke) => {
                let key = self.meaning(stroke);
                if let Some(place) = self.held.iter().position(|&held| Some(held) == key) {
                    let key = self.held.remove(place);
                    // Enter and Space are both IN.
                    if !self.held.contains(&key) {
                        self.waiting.push_back((key, false));
                    }
                }
            }
            Event::Typed(typed) => {
                let key = self.meaning(typed.into());
                if let Some(key @ Key::Hex(_)) = key.filter(|key| self.held.contains(key)) {
                    self.waiting.push_back((key, true));
                }
            }
            Event::Repeated(_) => {}
            Event::FocusLost => (self.waiting).extend(self.held.drain(..).map(|key| (key, false))),
        }
    }

    /// Makes the changes whose turn has come.
    pub fn press(&mut self, elf: &mut Recorded<Elf>) {
        while elf.now() >= self.next_change
            && let Some((key, is_down)) = self.waiting.pop_front()
        {
            let Ok(()) = elf.send(elf.now(), key.going(is_down));
            self.down.retain(|&other| other != key);
            self.down.extend(is_down.then_some(key));
            let time = match key {
                Key::In => IN_TIME,
                Key::Hex(_) if is_down => DIGIT_TIME,
                Key::Hex(_) => 0,
            };
            self.next_change = elf.now() + time;
        }
    }

    fn meaning(&self, stroke: Stroke) -> Option<Key> {
        // On a French keyboard the letter Q is where A is on a US one, and is no digit.
        let is_latin = matches!(stroke.key, input::Key::Character(c) if c.is_ascii_alphabetic());
        let mut keys = stroke
            .controls()
            .filter(|&key| !is_latin || key == stroke.key);
        keys.find_map(|key| match key {
            input::Key::Enter | input::Key::Character(' ') => Some(Key::In),
            input::Key::Character(typed) => typed.to_digit(16).map(|digit| Key::Hex(digit as u8)),
            _ => (self.controls.iter()).find_map(|&(control, own)| (control == key).then_some(own)),
        })
    }
}
