//! Decides what of a game's sound reaches the speaker.

use crate::sound::{Listener, SAMPLE_RATE, SharedListener, Speaker};
use std::cell::RefCell;
use std::rc::Rc;

/// The pitch rises with the speed, and beyond this it would only be a screech.
const FASTEST: f64 = 4.0;
/// No statement takes this long, so more comes only of a wait, which has passed.
const LONGEST_BATCH: usize = 60 * SAMPLE_RATE as usize;

/// What the machine has made since the speaker was last given any.
#[derive(Default)]
struct Batch(Vec<i16>);

impl Batch {
    fn room(&self) -> usize {
        LONGEST_BATCH - self.0.len()
    }
}

impl Listener for Batch {
    fn hear(&mut self, samples: &[i16]) {
        self.0.extend(samples.iter().take(self.room()));
    }

    fn hear_silence(&mut self, count: u64) {
        let count = count.min(self.room() as u64) as usize;
        self.0.resize(self.0.len() + count, 0);
    }
}

#[derive(Default)]
pub struct Playback {
    speaker: Option<Box<dyn Speaker>>,
    batch: Rc<RefCell<Batch>>,
    is_muted: bool,
    /// Whether the speaker has had a sound since the last cut. Until then it is given no silence.
    is_playing: bool,
    is_ringing: bool,
}

impl Playback {
    /// Returns what is to listen to the machine.
    pub fn connect(&mut self, speaker: Box<dyn Speaker>) -> SharedListener {
        self.speaker = Some(speaker);
        self.batch.clone()
    }

    pub fn is_connected(&self) -> bool {
        self.speaker.is_some()
    }

    /// Whether the last batch had yet to fade away as it ended.
    pub fn is_ringing(&self) -> bool {
        self.is_ringing
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    /// Returns whether it is now muted.
    pub fn toggle_mute(&mut self) -> bool {
        self.cut();
        self.is_muted = !self.is_muted;
        self.is_muted
    }

    /// How many samples have been made since the last were played.
    pub fn batch_length(&self) -> usize {
        self.batch.borrow().0.len()
    }

    pub fn has_sound_after(&self, length: usize) -> bool {
        let batch = self.batch.borrow();
        batch.0.iter().skip(length).any(|&sample| sample != 0)
    }

    pub fn drop_after(&mut self, length: usize) {
        self.batch.borrow_mut().0.truncate(length);
    }

    /// Ends what is being heard, and drops what was to follow it.
    pub fn cut(&mut self) {
        self.batch.take();
        self.is_ringing = false;
        if let Some(speaker) = self.speaker.as_mut().filter(|_| self.is_playing) {
            speaker.cut();
        }
        self.is_playing = false;
    }

    /// Plays what the machine has made, at this multiple of its real pace.
    pub fn play(&mut self, speed: f64) {
        let Batch(samples) = self.batch.take();
        if self.is_muted || speed > FASTEST {
            return self.cut();
        }
        let Some(speaker) = self.speaker.as_mut().filter(|_| !samples.is_empty()) else {
            return;
        };
        self.is_ringing = samples.iter().any(|&sample| sample != 0);
        self.is_playing |= self.is_ringing;
        if self.is_playing {
            speaker.play(&samples, speed);
        }
    }

    /// A speaker that has failed is muted, so that it is tried again only if the player asks.
    pub fn take_failure(&mut self) -> Option<String> {
        let cause = self.speaker.as_mut()?.take_failure()?;
        self.is_muted = true;
        Some(cause)
    }
}
