//! The ZX81's sound: one AY for whichever boards are fitted, and a speaker on the sync signal.
//!
//! The AY is part of the machine's state, and is brought up to date only when it is written. All
//! else is the listener's, and costs nothing while there is none. Its times are the clock's `now`.

mod chip;
mod sync;

pub(crate) use chip::{Chip, ChipClock};

use crate::stored;
use std::mem;
use sync::SyncSpeaker;

#[derive(Clone, Default)]
pub(crate) struct Sound {
    /// None until a board is first written to.
    chip: Option<Chip>,
    listener: Option<Box<Listener>>,
}

#[derive(Clone, Default)]
struct Listener {
    /// What has happened since the sound was last taken.
    events: Vec<(u64, Event)>,
    speaker: SyncSpeaker,
    /// The two sources, as far as they have been heard.
    chip: Chip,
    speaker_level: i16,
}

#[derive(Clone, Copy)]
enum Event {
    /// The chip as a write has left it.
    Chip(Chip),
    Speaker(i16),
}

/// What a port does to the sync signal.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Fall,
    Rise,
}

impl Sound {
    pub fn select(&mut self, number: u8, clock: ChipClock, now: u64) {
        let chip = self.chip.get_or_insert_with(|| Chip::reset(clock, now));
        chip.select(number);
    }

    pub fn write(&mut self, value: u8, clock: ChipClock, now: u64) {
        let chip = self.chip.get_or_insert_with(|| Chip::reset(clock, now));
        chip.write(value, clock, now);
        if let Some(listener) = &mut self.listener {
            listener.events.push((now, Event::Chip(*chip)));
        }
    }

    #[inline]
    pub fn has_listener(&self) -> bool {
        self.listener.is_some()
    }

    /// An edge is not `for_sound` if it serves the picture or another device.
    pub fn sync(&mut self, edge: Edge, is_for_sound: bool, now: u64) {
        if let Some(listener) = &mut self.listener
            && let Some(level) = listener.speaker.follow(edge, is_for_sound, now)
        {
            listener.events.push((now, Event::Speaker(level)));
        }
    }

    /// Listens afresh from `now`.
    pub fn listen(&mut self, now: u64) {
        let chip = self.chip.map(|chip| chip.at(now)).unwrap_or_default();
        self.listener = Some(Box::new(Listener {
            events: vec![(now, Event::Chip(chip))],
            ..Listener::default()
        }));
    }

    pub fn take(&mut self, now: u64, mut hear: impl FnMut(u64, i16)) {
        let Some(listener) = &mut self.listener else {
            return;
        };
        for (time, event) in mem::take(&mut listener.events) {
            listener.play_until(time, &mut hear);
            match event {
                Event::Chip(chip) => listener.chip = chip,
                Event::Speaker(level) => listener.speaker_level = level,
            }
            hear(time, listener.level());
        }
        listener.play_until(now, &mut hear);
    }

    pub fn is_sounding(&self, now: u64) -> bool {
        (self.chip).is_some_and(|chip| chip.at(now).next_change().is_some())
    }

    /// The clock has been set back from `now` to zero.
    pub fn start(&mut self, now: u64) {
        self.chip = self.chip.map(|chip| chip.at(now).moved_to(0));
    }

    pub fn stored(&self, now: u64) -> Option<stored::SoundChip> {
        self.chip.map(|chip| chip.at(now).stored())
    }

    pub fn restore(&mut self, chip: Option<Chip>, now: u64) {
        self.chip = chip;
        if self.has_listener() {
            self.listen(now);
        }
    }
}

impl Listener {
    fn level(&self) -> i16 {
        self.chip.level() + self.speaker_level
    }

    fn play_until(&mut self, end: u64, hear: &mut impl FnMut(u64, i16)) {
        while let Some(time) = self.chip.next_change().filter(|&time| time <= end) {
            self.chip = self.chip.at(time);
            hear(time, self.level());
        }
    }
}
