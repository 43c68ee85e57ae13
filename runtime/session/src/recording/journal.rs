//! The events of a recording that is being made.

use super::checkpoint::{Appearance, Rows};
use super::clock::Clock;
use super::header::{Header, name_of};
use super::{Data, Entry, Event, LARGEST_RECORDING, LONGEST, write};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// More than the time, the indent and the end of any line take.
const LINE_OVERHEAD: usize = 20;
/// What is kept free for the header and the last checkpoint.
const RESERVE: usize = 1 << 20;

/// A moment of a recording, to which the play may go back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    events_before: usize,
    /// In ticks, since the last event that is not passive.
    delay: u64,
}

#[derive(Clone)]
pub struct Journal {
    clock: Clock,
    /// Each with its delay in ticks.
    events: Vec<(u64, Event)>,
    /// The inputs that the machine has been given for times still to come.
    queued: VecDeque<(u64, String)>,
    /// Those that have been gone back to, with their numbers.
    marks: BTreeMap<Mark, u32>,
    data: Data,
    /// The machine's time at the last event that is not passive.
    origin: u64,
    rows: Rows,
    screen: Option<u32>,
    /// In ticks, and in bytes at most.
    length: u64,
    size: usize,
    /// Once it has reached a limit, it takes nothing more.
    is_full: bool,
}

impl Journal {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            events: Vec::new(),
            queued: VecDeque::new(),
            marks: BTreeMap::new(),
            data: Data::new(),
            origin: 0,
            rows: Rows::default(),
            screen: None,
            length: 0,
            size: RESERVE,
            is_full: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Counts `bytes` that the file will have to hold.
    pub fn make_room(&mut self, bytes: usize) {
        self.size += bytes + LINE_OVERHEAD;
        self.is_full |= self.size > LARGEST_RECORDING;
    }

    pub fn add(&mut self, time: u64, event: Event) {
        self.catch_up(time);
        self.push(time, event);
    }

    fn push(&mut self, time: u64, event: Event) {
        let delay = time.saturating_sub(self.origin);
        self.make_room(event.to_string().len());
        // A second is spared for the rounding of the times.
        self.is_full |= self.length + delay > self.clock.ticks(LONGEST) - self.clock.second();
        if self.is_full {
            return;
        }
        if !event.is_passive() {
            (self.origin, self.length) = (self.origin + delay, self.length + delay);
        }
        self.events.push((delay, event));
    }

    /// It becomes an event when its time comes, so that the events are in order.
    pub fn queue(&mut self, time: u64, input: &str) {
        self.queued.push_back((time, input.into()));
    }

    pub fn cancel_after(&mut self, time: u64) {
        let kept = self.queued.partition_point(|&(due, _)| due <= time);
        self.queued.truncate(kept);
    }

    fn catch_up(&mut self, now: u64) {
        let due = self.queued.partition_point(|&(time, _)| time <= now);
        for (time, input) in Vec::from_iter(self.queued.drain(..due)) {
            self.push(time, Event::Queued(input));
        }
    }

    pub fn has_screen(&self, appearance: &Appearance) -> bool {
        self.screen == Some(appearance.screen)
    }

    pub fn check(&mut self, now: u64, appearance: &Appearance) {
        let checkpoint = self.rows.checkpoint(appearance);
        self.rows.apply(&checkpoint);
        self.screen = Some(appearance.screen);
        self.add(now, Event::Check(checkpoint));
    }

    pub fn mark(&mut self, now: u64) -> Mark {
        self.catch_up(now);
        Mark {
            events_before: self.events.len(),
            delay: now.saturating_sub(self.origin),
        }
    }

    pub fn rewind(&mut self, mark: Mark) -> Event {
        let next = self.marks.len() as u32 + 1;
        self.make_room(LINE_OVERHEAD);
        Event::Rewind(*self.marks.entry(mark).or_insert(next))
    }

    pub fn restore(&mut self, state: &[u8]) -> Event {
        let name = name_of(state);
        if !self.data.contains_key(&name) {
            // A state is text, and so at least halves when it is packed.
            self.make_room(state.len());
            self.data
                .extend((!self.is_full).then(|| (name.clone(), state.into())));
        }
        Event::Restore(name)
    }

    /// Adds `event`, which takes the machine from one time to another.
    pub fn jump(&mut self, from: u64, event: Event, to: u64) {
        self.add(from, event);
        self.queued.clear();
        self.origin = to;
    }

    /// The whole file, for a play that ends `now`.
    pub fn into_text(mut self, mut header: Header, now: u64, appearance: &Appearance) -> String {
        self.end(now, appearance);
        header.data.append(&mut self.data);
        write::file(&header, self.into_entries())
    }

    fn end(&mut self, now: u64, appearance: &Appearance) {
        let is_checked = matches!(
            self.events.last(),
            Some((delay, Event::Check(_))) if self.origin + delay == now
        );
        if !is_checked {
            self.check(now, appearance);
        }
        // That is now, unless it was full before.
        let last = self.events.last().filter(|(_, event)| event.is_passive());
        let delay = last.map_or(0, |&(delay, _)| delay);
        self.events.push((delay, Event::End));
    }

    /// The events, with the marks in their places.
    fn into_entries(self) -> impl Iterator<Item = Entry> {
        let entry = move |(delay, event)| Entry {
            delay: self.clock.duration(delay),
            event,
        };
        let count = self.events.len();
        let used = self.marks.into_iter();
        let mut marks = used
            .filter(move |(mark, _)| mark.events_before + 1 < count)
            .peekable();
        let events = self.events.into_iter().enumerate();
        events.flat_map(move |(place, event)| {
            let due = std::iter::from_fn(|| marks.next_if(|(mark, _)| mark.events_before <= place));
            let due = due.map(|(mark, number)| (mark.delay, Event::Mark(number)));
            Vec::from_iter(due.chain([event]).map(entry))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::Recording;

    const CLOCK: Clock = Clock {
        ticks_in_16_seconds: 16,
    };

    /// The last line, of a file that can be read.
    fn ending(journal: Journal, now: u64) -> String {
        let (ram, screen, rows) = (1, 2, Vec::new());
        let text = journal.into_text(Header::default(), now, &Appearance { ram, screen, rows });
        Recording::read(&text).unwrap();
        text.lines().rev().nth(1).unwrap().into()
    }

    #[test]
    fn a_play_that_is_too_long_is_kept_up_to_the_limit() {
        let mut journal = Journal::new(CLOCK);
        journal.jump(80_000, Event::Restart, 0);
        journal.add(6000, Event::Prompt);
        assert!(!journal.is_full());
        journal.add(6401, Event::Restart);
        assert!(journal.is_full());
        assert_eq!(ending(journal, 6402), "+6000 prompt");
    }

    #[test]
    fn a_state_that_there_is_no_room_for_ends_the_recording() {
        let mut journal = Journal::new(CLOCK);
        journal.add(1, Event::Prompt);
        journal.make_room(LARGEST_RECORDING - RESERVE - 500);
        let event = journal.restore(&[0; 1000]);
        journal.jump(2, event, 0);
        assert_eq!(ending(journal, 3), "+1 prompt");
    }
}
