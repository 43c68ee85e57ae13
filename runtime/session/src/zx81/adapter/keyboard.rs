//! Turns the player's keys into the ZX81's, so that none is missed.
//!
//! A program may look at the keyboard seldom, so each change waits its turn until the program has seen it.
//! A key that the program does not look at is kept for the next INPUT. Times are in T-states.

use crate::input::{Event, GameControl, Key, Stroke};
use recomp81_basic::code;
use recomp81_zx81::{CLOCK_HZ, Keys};
use std::collections::VecDeque;
use std::mem;

/// How long a change waits for the program to look.
const PATIENCE: u64 = CLOCK_HZ / 2;
/// How long a key stays down once seen. Programs often test INKEY$, then read it in the next line.
const LINGER: u64 = CLOCK_HZ / 16;
/// The same for machine code when changes are piling up: time for one more frame's scan.
const SHORT_LINGER: u64 = CLOCK_HZ / 60;

#[derive(Clone, Copy, Default)]
struct Change {
    keys: Keys,
    /// When it happened, and later when it was shown to the program.
    time: u64,
    /// How many keys had been typed by then.
    typed_count: u64,
}

/// A key for an INPUT.
pub struct Typed {
    pub key: Key,
    /// Whether a person pressed it before they could have seen the prompt.
    pub is_hasty: bool,
}

#[derive(Clone, Copy)]
struct Queued {
    key: Key,
    /// How many keys had been typed before it. A pasted key has no number, as it is never hasty.
    number: Option<u64>,
}

#[derive(Default)]
pub struct Keyboard {
    /// The keys that the game gives to the arrows and to fire.
    controls: Vec<(Key, Keys)>,
    has_joystick: bool,
    held: Vec<Stroke>,
    shown: Change,
    first_read: Option<u64>,
    is_read_by_machine_code: bool,
    waiting: VecDeque<Change>,
    /// The last of the `typed_count` keys typed, which nothing has used yet.
    typed: VecDeque<Queued>,
    typed_count: u64,
    /// How many of those came too soon for the next prompt.
    hasty_count: u64,
}

impl Keyboard {
    pub fn new<'a>(bindings: impl Iterator<Item = (GameControl, &'a str)>) -> Self {
        let controls = bindings.filter_map(|(control, keys)| match keys.parse().ok()? {
            // A control never stops the program.
            Keys::BREAK => Some((control.into(), Keys::SPACE)),
            keys => Some((control.into(), keys)),
        });
        Self {
            controls: controls.collect(),
            ..Self::default()
        }
    }

    /// Forgets all that has been pressed or typed.
    pub fn reset(&mut self) {
        *self = Self {
            controls: mem::take(&mut self.controls),
            ..Self::default()
        };
    }

    /// The arrows and fire then move a joystick, as well as pressing their keys.
    pub fn connect_joystick(&mut self, is_connected: bool) {
        self.has_joystick = is_connected;
    }

    fn pressed_by(&self, key: Key) -> Option<Keys> {
        let control = self.controls.iter().find(|(control, _)| *control == key);
        let keys = control
            .map(|&(_, keys)| keys)
            .or_else(|| matrix_keys(key))?;
        Some(if self.has_joystick {
            keys | switch(key)
        } else {
            keys
        })
    }

    /// Keeps only whole lines, so that a game's last keys do not begin a command.
    pub fn drop_unfinished_line(&mut self) {
        let last = self.typed.iter().rposition(|typed| typed.key == Key::Enter);
        self.typed.truncate(last.map_or(0, |last| last + 1));
    }

    pub fn handle(&mut self, event: Event, now: u64) {
        match event {
            Event::Pressed(stroke) => {
                if stroke.key == Key::Escape {
                    self.release_all();
                    self.typed.clear();
                }
                self.held.push(stroke);
                self.type_key(stroke.key);
            }
            Event::Released(stroke) => self.held.retain(|&held| held != stroke),
            Event::FocusLost => self.held.clear(),
            Event::Typed(key) => self.type_key(key),
            Event::Repeated(_) => {}
        }
        let held = self
            .held
            .iter()
            .filter_map(|s| s.controls().find_map(|key| self.pressed_by(key)));
        let keys = held.fold(Keys::NONE, |all, keys| all | keys);
        if keys != self.waiting.back().unwrap_or(&self.shown).keys {
            self.waiting.push_back(Change {
                keys,
                time: now,
                typed_count: self.typed_count,
            });
        }
    }

    /// Types a key that only an INPUT can get.
    pub fn type_key(&mut self, key: Key) {
        let number = Some(self.typed_count);
        self.typed.push_back(Queued { key, number });
        self.typed_count += 1;
    }

    /// Whether any text waits to be given to the editor.
    pub fn has_typed(&self) -> bool {
        (self.typed.iter()).any(|typed| matches!(typed.key, Key::Character(_)))
    }

    /// The last key came from the clipboard.
    pub fn note_pasted(&mut self) {
        if let Some(last) = self.typed.back_mut() {
            last.number = None;
        }
    }

    /// The keys so far were typed before the player could have seen the next prompt.
    pub fn note_haste(&mut self) {
        self.hasty_count = self.typed_count;
    }

    pub fn drop_pasted(&mut self) {
        let pasted = self.typed.iter().take_while(|key| key.number.is_none());
        self.typed.drain(..pasted.count());
    }

    pub fn next_typed(&mut self) -> Option<Typed> {
        let Queued { key, number } = self.typed.pop_front()?;
        let is_hasty = number.is_some_and(|number| number < self.hasty_count);
        Some(Typed { key, is_hasty })
    }

    /// Hides from INKEY$ all that has been pressed so far.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.waiting.clear();
        self.shown = Change::default();
        self.first_read = None;
    }

    /// The keys that the program is to find down from `now`.
    pub fn keys_at(&mut self, now: u64) -> Keys {
        let is_stale = |change: &Change| now >= change.time + PATIENCE;
        let ignored = self.first_read.is_none() && is_stale(&self.shown);
        // An action game that looks seldom must not fall ever further behind the player.
        let was_read_late = self.first_read > Some(self.shown.time + LINGER);
        let is_lagging = ignored || self.is_read_by_machine_code && was_read_late;
        while is_lagging && self.waiting.len() > 1 && is_stale(&self.waiting[0]) {
            self.waiting.pop_front();
        }
        let is_hurried = self.is_read_by_machine_code && self.waiting.len() > 1;
        let linger = if is_hurried { SHORT_LINGER } else { LINGER };
        let is_done = match (self.first_read, self.shown.keys) {
            (Some(_), Keys::NONE) => true,
            (Some(read), _) => now >= read + linger,
            // Before any key, there is no release to be seen.
            (None, _) => ignored || self.shown.typed_count == 0,
        };
        if is_done && let Some(change) = self.waiting.pop_front() {
            self.shown = Change {
                time: now,
                ..change
            };
            self.first_read = None;
        }
        self.shown.keys
    }

    /// The program has seen the keys last returned, so they are not for an INPUT.
    pub fn note_read(&mut self, now: u64, is_by_machine_code: bool) {
        self.is_read_by_machine_code = is_by_machine_code;
        self.first_read.get_or_insert(now);
        let unseen = (self.typed_count - self.shown.typed_count) as usize;
        self.typed.drain(..self.typed.len().saturating_sub(unseen));
    }
}

fn switch(key: Key) -> Keys {
    match key {
        Key::Up => Keys::JOY_UP,
        Key::Down => Keys::JOY_DOWN,
        Key::Left => Keys::JOY_LEFT,
        Key::Right => Keys::JOY_RIGHT,
        Key::Fire => Keys::JOY_FIRE,
        _ => Keys::NONE,
    }
}

fn matrix_keys(key: Key) -> Option<Keys> {
    let name = match key {
        Key::Escape => return Some(Keys::BREAK),
        Key::Character(' ') => return Some(Keys::SPACE),
        Key::Character(c) => {
            return recomp81_zx81::keys_for(code::from_char(c.to_ascii_uppercase())?);
        }
        Key::Shift => return Some(Keys::SHIFT),
        Key::Shifted(legend) => {
            return recomp81_zx81::keys_for(recomp81_zx81::shifted_code(legend)?);
        }
        Key::Enter => "newline",
        Key::Backspace | Key::Delete => "shift+0",
        // The keys that have arrows printed on them.
        Key::Left => "5",
        Key::Down => "6",
        Key::Up => "7",
        Key::Right => "8",
        Key::Fire => "0",
        Key::Home | Key::End | Key::Command(_) | Key::Other => return None,
    };
    name.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys_for(character: char, position: char, shifted: bool) -> Keys {
        let stroke = Stroke {
            key: Key::Character(character),
            position: Some(position),
            shifted,
        };
        let mut keyboard = Keyboard::default();
        keyboard.handle(Event::Pressed(stroke), 0);
        assert_eq!(keyboard.next_typed().unwrap().key, stroke.key);
        keyboard.keys_at(0)
    }

    #[test]
    fn text_follows_the_layout_and_controls_may_follow_position() {
        let keys = |name: &str| name.parse::<Keys>().unwrap();
        assert_eq!(keys_for('(', '5', false), keys("5"), "French");
        assert_eq!(keys_for('5', '5', true), keys("5"), "French");
        assert_eq!(keys_for('z', 'Y', false), keys("Z"), "German");
        assert_eq!(keys_for('"', '2', true), keys("shift+P"), "UK");
        assert_eq!(keys_for('ф', 'A', false), keys("A"), "Russian");
    }

    #[test]
    fn machine_code_does_not_fall_behind_a_player_who_hammers_a_key() {
        const FRAME: u64 = CLOCK_HZ / 50;
        for (frames_per_look, most_lag) in [(1, LINGER), (10, 2 * PATIENCE)] {
            let (mut keyboard, stroke) = (Keyboard::default(), Key::Left.into());
            for frame in 0..500 {
                let now = frame * FRAME;
                match frame % 4 {
                    0 => keyboard.handle(Event::Pressed(stroke), now),
                    1 => keyboard.handle(Event::Released(stroke), now),
                    _ => {}
                }
                keyboard.keys_at(now);
                if frame % frames_per_look == 0 {
                    keyboard.note_read(now + FRAME, true);
                }
                let oldest = keyboard.waiting.front().map_or(now, |change| change.time);
                assert!(now - oldest <= 2 * most_lag, "frame {frame}");
            }
        }
    }

    #[test]
    fn taps_that_nothing_reads_do_not_pile_up() {
        let mut keyboard = Keyboard::default();
        for _ in 0..20 {
            keyboard.handle(Event::Pressed(Key::Left.into()), 0);
            keyboard.handle(Event::Released(Key::Left.into()), 0);
        }
        assert_ne!(keyboard.keys_at(0), Keys::NONE);
        assert_eq!(keyboard.keys_at(PATIENCE), Keys::NONE);
        assert!(keyboard.waiting.is_empty());
    }
}
