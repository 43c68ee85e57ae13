//! Tells an answer from an impatient Enter, by the wall clock.

use crate::input::Key;
use std::time::Duration;

/// Longer than the gap in a double press, and too short to read a new screen in.
const REACTION_TIME: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Haste {
    /// When the prompt was first shown, while the machine waits at one.
    prompt_shown: Option<Duration>,
    /// When a prompt was answered, if that was a moment ago.
    answered: Option<Duration>,
    last_keys: [Option<Key>; 2],
}

impl Haste {
    /// Whether `key` is a second Enter after an answer that was typed. That one is not even to end a
    /// PAUSE or reach INKEY$.
    pub fn is_second_enter(&self, key: Key) -> bool {
        let follows_answer = matches!(self.last_keys, [Some(Key::Character(_)), Some(Key::Enter)]);
        key == Key::Enter && follows_answer && self.answered.is_some()
    }

    pub fn note_key(&mut self, key: Key) {
        self.last_keys = [self.last_keys[1], Some(key)];
    }

    pub fn update(&mut self, wall: Duration) {
        self.answered.take_if(|time| wall >= *time + REACTION_TIME);
    }

    pub fn has_seen_prompt(&self, wall: Duration) -> bool {
        (self.prompt_shown).is_some_and(|time| wall >= time + REACTION_TIME)
    }

    pub fn note_prompt(&mut self, wall: Duration) {
        self.prompt_shown.get_or_insert(wall);
        self.answered = None;
    }

    pub fn note_running(&mut self, wall: Duration) {
        if self.prompt_shown.take().is_some() {
            self.answered = Some(wall);
        }
    }
}
