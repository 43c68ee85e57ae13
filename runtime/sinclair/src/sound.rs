//! The ZX81's sound: one AY for whichever boards are fitted, and a speaker on the sync signal.
//!
//! The AY is part of the machine's state, and is brought up to date only when it is written. All
//! else is the listener's, and costs nothing while there is none.
//! The listener has a copy of the chip, since in SLOW mode it hears each write a little later.

mod chip;
mod sync;

pub(crate) use chip::{Chip, ChipClock};

use crate::clock::Clock;
use crate::stored;
use std::collections::VecDeque;
use sync::SyncSpeaker;

#[derive(Clone, Default)]
pub(crate) struct Sound {
    /// None until a board is first written to.
    chip: Option<Chip>,
    listener: Option<Box<Listener>>,
}

#[derive(Clone, Default)]
struct Listener {
    /// What is yet to be heard, in order of time.
    events: VecDeque<(u64, Event)>,
    speaker: SyncSpeaker,
    /// The two sources, as far as they have been heard.
    chip: Chip,
    speaker_level: i16,
}

#[derive(Clone, Copy)]
enum Event {
    Select(u8),
    Write(u8, ChipClock),
    Speaker(i16),
}

/// What a port does to the sync signal.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Fall,
    Rise,
}

/// Whether an edge may be meant to be heard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Sound,
    /// The ROM reads the keys, or a write stops the NMIs. That can make one half of a tone's cycle.
    Incidental,
    /// It serves the picture or another device.
    Other,
}

impl Sound {
    pub fn select(&mut self, number: u8, rate: ChipClock, clock: &Clock) {
        let chip = (self.chip).get_or_insert_with(|| Chip::reset(rate, clock.now()));
        chip.select(number);
        if let Some(listener) = &mut self.listener {
            listener.add(clock.time_for_sound(), Event::Select(number));
        }
    }

    pub fn write(&mut self, value: u8, rate: ChipClock, clock: &Clock) {
        let now = clock.now();
        let chip = self.chip.get_or_insert_with(|| Chip::reset(rate, now));
        chip.write(value, rate, now);
        if let Some(listener) = &mut self.listener {
            listener.add(clock.time_for_sound(), Event::Write(value, rate));
        }
    }

    #[inline]
    pub fn has_listener(&self) -> bool {
        self.listener.is_some()
    }

    pub fn sync(&mut self, edge: Edge, purpose: Purpose, time: u64) {
        if let Some(listener) = &mut self.listener
            && let Some(level) = listener.speaker.follow(edge, purpose, time)
        {
            listener.add(time, Event::Speaker(level));
        }
    }

    /// Listens afresh from `now`.
    pub fn listen(&mut self, now: u64) {
        self.listener = Some(Box::new(Listener {
            events: [(now, Event::Speaker(0))].into(),
            chip: self.chip.map(|chip| chip.at(now)).unwrap_or_default(),
            ..Listener::default()
        }));
    }

    pub fn take(&mut self, now: u64, mut hear: impl FnMut(u64, i16)) {
        let Some(listener) = &mut self.listener else {
            return;
        };
        while let Some(&(time, event)) = listener.events.front().filter(|next| next.0 <= now) {
            listener.events.pop_front();
            listener.play_until(time, &mut hear);
            match event {
                Event::Select(number) => listener.chip.select(number),
                Event::Write(value, rate) => listener.chip.write(value, rate, time),
                Event::Speaker(level) => listener.speaker_level = level,
            }
            hear(time, listener.level());
        }
        listener.play_until(now, &mut hear);
    }

    pub fn is_sounding(&self, now: u64) -> bool {
        let is_behind = (self.listener.as_ref()).is_some_and(|it| !it.events.is_empty());
        is_behind || (self.chip).is_some_and(|chip| chip.at(now).next_change().is_some())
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
    /// Just after a change to FAST, an event may have to wait for those of SLOW mode.
    fn add(&mut self, time: u64, event: Event) {
        let last = self.events.back().map_or(0, |&(time, _)| time);
        self.events.push_back((time.max(last), event));
    }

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
