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
    last_key: Option<Key>,
}

impl Haste {
    /// Says whether `key` is the second of a double Enter that has answered a prompt. That one is
    /// not even to end a PAUSE or reach INKEY$.
    pub fn press(&mut self, key: Key) -> bool {
        let last = self.last_key.replace(key);
        self.answered.is_some() && key == Key::Enter && last == Some(Key::Enter)
    }

    /// Says whether the player has had time to see a prompt by `wall`.
    pub fn update(&mut self, wall: Duration) -> bool {
        let is_past = |time: Duration| wall >= time + REACTION_TIME;
        self.answered.take_if(|time| is_past(*time));
        self.prompt_shown.is_some_and(is_past)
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
