//! A machine, and the recording of all that is done to it.

use super::checkpoint::Appearance;
use super::journal::{Journal, Mark};
use super::{Delivery, Event, Header, Recordable, Stop};
use crate::sound::{SharedListener, Soundtrack};
use recomp81_engine::hooks::Kept;
use recomp81_engine::{Hints, Machine};
use std::ops::Deref;

/// It derefs to the machine for reading. Every change goes through its methods, so none is missed.
pub struct Recorded<M: Recordable> {
    machine: Box<M>,
    /// Its status, while it is known to be at a prompt.
    prompt: Option<M::Status>,
    /// None unless a recording is wanted.
    journal: Option<Journal>,
    /// When the screen is next looked at for a checkpoint.
    next_look: u64,
    /// A rewind that has yet to be written, since the next step back would replace it.
    rewind: Option<PendingRewind>,
    /// None unless anyone is listening.
    soundtrack: Option<Soundtrack>,
}

struct PendingRewind {
    from: u64,
    mark: Mark,
    to: u64,
    /// What the machine has been given since, at the same moment.
    events: Vec<Event>,
}

impl<M: Recordable> Recorded<M> {
    pub fn new(machine: Box<M>, is_recording: bool) -> Self {
        Self {
            machine,
            prompt: None,
            journal: is_recording.then(|| Journal::new(M::CLOCK)),
            next_look: M::CLOCK.second(),
            rewind: None,
            soundtrack: None,
        }
    }

    #[cfg(test)]
    pub(crate) fn unrecorded(&mut self) -> &mut M {
        &mut self.machine
    }

    /// Has `listener` hear all that is played from now on, through any jumps.
    pub fn listen(&mut self, listener: SharedListener) {
        let soundtrack = self.soundtrack.get_or_insert_with(|| {
            self.machine.listen();
            Soundtrack::new(M::CLOCK.ticks_in_16_seconds, self.machine.now())
        });
        soundtrack.add(listener);
    }

    /// Called after anything that lets time pass, so that the machine's log of sound stays short.
    fn pass_on_sound(&mut self) {
        if let Some(soundtrack) = &mut self.soundtrack {
            (self.machine).take_sound(|time, level| soundtrack.step(time, level));
            soundtrack.pass(self.machine.now());
        }
    }

    pub(super) fn appearance(&self) -> Appearance {
        self.machine.appearance(self.prompt)
    }

    pub(super) fn is_at_prompt(&self) -> bool {
        self.prompt.is_some()
    }

    /// The journal, with all that has happened so far.
    fn journal(&mut self) -> Option<&mut Journal> {
        self.flush_rewind();
        self.journal.as_mut()
    }

    fn flush_rewind(&mut self) {
        if let Some((rewind, journal)) = self.rewind.take().zip(self.journal.as_mut()) {
            rewind.add_to(journal);
        }
    }

    /// Adds an event that the next step of a rewind would undo.
    fn add(&mut self, time: u64, event: Event) {
        if let Some(rewind) = self.rewind.as_mut().filter(|rewind| rewind.to == time) {
            rewind.events.push(event);
        } else if let Some(journal) = self.journal() {
            journal.add(time, event);
        }
    }

    /// Adds a checkpoint, if the screen has changed since the last.
    fn look(&mut self) {
        let now = self.now();
        self.next_look = now + M::CLOCK.second();
        let appearance = self.journal.is_some().then(|| self.appearance());
        if let Some((journal, appearance)) = self.journal().zip(appearance)
            && !journal.has_screen(&appearance)
        {
            journal.check(now, &appearance);
        }
    }

    pub fn idle_until(&mut self, time: u64) {
        self.flush_rewind();
        self.machine.idle_until(time);
        self.pass_on_sound();
    }

    /// Goes on with a fresh machine.
    pub fn restart(&mut self, fresh: Box<M>) {
        self.look();
        let (from, to) = (self.now(), fresh.now());
        if let Some(journal) = self.journal() {
            journal.jump(from, Event::Restart, to);
        }
        self.machine = fresh;
        if self.soundtrack.is_some() {
            self.machine.listen();
        }
        self.note_jump(from);
    }

    /// The present moment, to keep with a snapshot of it.
    pub fn mark(&mut self) -> Mark {
        let now = self.now();
        self.journal()
            .map_or_else(Mark::default, |own| own.mark(now))
    }

    /// Restores `snapshot`. If it was taken at a `mark`, a replay takes its own there. If not, it
    /// goes into the recording.
    pub fn go_to(
        &mut self,
        snapshot: &M::Snapshot,
        mark: Option<Mark>,
    ) -> Result<(), M::RestoreError> {
        if self.rewind.is_none() {
            self.look();
        }
        let from = self.now();
        self.machine.restore(snapshot)?;
        let to = self.now();
        if let Some(mark) = mark.filter(|_| self.journal.is_some()) {
            let from = self.rewind.take().map_or(from, |earlier| earlier.from);
            let events = Vec::new();
            self.rewind = Some(PendingRewind {
                from,
                mark,
                to,
                events,
            });
        } else if let Some(journal) = self.journal() {
            let state = serde_json::to_vec(snapshot).expect("a snapshot is plain data");
            let event = journal.restore(&state);
            journal.jump(from, event, to);
        }
        self.note_jump(from);
        Ok(())
    }

    fn note_jump(&mut self, from: u64) {
        if let Some(soundtrack) = &mut self.soundtrack {
            soundtrack.jump(from, self.machine.now());
        }
        let status = self.machine.run_until(self.machine.now());
        self.prompt = (M::stop(status) == Some(Stop::Prompt)).then_some(status);
        self.next_look = self.now() + M::CLOCK.second();
    }

    /// Counts `bytes` that the header will have to hold. Says whether there is room for them.
    pub fn make_room(&mut self, bytes: usize) -> bool {
        self.journal().is_some_and(|journal| {
            journal.make_room(bytes);
            !journal.is_full()
        })
    }

    /// Whether the recording has reached a limit, and so ends before the play does.
    pub fn is_cut_short(&self) -> bool {
        self.journal.as_ref().is_some_and(Journal::is_full)
    }

    /// The file of all that has been played, if that is being recorded.
    pub fn recording(&self, header: &Header) -> Option<String> {
        let mut journal = self.journal.clone()?;
        if let Some(rewind) = &self.rewind {
            rewind.add_to(&mut journal);
        }
        Some(journal.into_text(header.clone(), self.now(), &self.appearance()))
    }
}

impl PendingRewind {
    fn add_to(&self, journal: &mut Journal) {
        let event = journal.rewind(self.mark);
        journal.jump(self.from, event, self.to);
        for event in &self.events {
            journal.add(self.to, event.clone());
        }
    }
}

impl<M: Recordable> Deref for Recorded<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.machine
    }
}

impl<M: Recordable> Machine for Recorded<M> {
    type Input = M::Input;
    type Refusal = M::Refusal;
    type Status = M::Status;
    type Snapshot = M::Snapshot;
    type RestoreError = M::RestoreError;
    type Step = M::Step;

    fn now(&self) -> u64 {
        self.machine.now()
    }

    fn run_until(&mut self, time: u64) -> M::Status {
        if time > self.now() {
            self.flush_rewind();
        }
        let status = self.machine.run_until(time);
        self.pass_on_sound();
        let (now, was_running) = (self.now(), self.prompt.is_none());
        self.prompt = (M::stop(status) == Some(Stop::Prompt)).then_some(status);
        if was_running && self.prompt.is_some() {
            if let Some(journal) = self.journal() {
                journal.add(now, Event::Prompt);
            }
            self.look();
        } else if now >= self.next_look {
            self.look();
        }
        status
    }

    fn send(&mut self, time: u64, input: M::Input) -> Result<(), M::Refusal> {
        let (before, delivery) = (self.now(), M::delivery(&input));
        let written = self.journal.is_some().then(|| M::write_input(&input));
        let sent = self.machine.send(time, input);
        self.pass_on_sound();
        sent?;
        if delivery == Delivery::AtPrompt {
            self.prompt = None;
        }
        let (time, now) = (time.max(before), self.now());
        if let Some(journal) = &mut self.journal
            && delivery == Delivery::Queueable
        {
            journal.cancel_after(time);
        }
        match written {
            Some(input) if time <= now => self.add(time, Event::Input(input)),
            Some(input) => self
                .journal()
                .into_iter()
                .for_each(|own| own.queue(time, &input)),
            None => {}
        }
        Ok(())
    }

    fn snapshot(&self) -> M::Snapshot {
        self.machine.snapshot()
    }

    fn restore(&mut self, snapshot: &M::Snapshot) -> Result<(), M::RestoreError> {
        self.go_to(snapshot, None)
    }

    fn hints(&self) -> Hints {
        self.machine.hints()
    }

    fn kept(&self) -> Kept {
        self.machine.kept()
    }

    fn recall(&mut self, kept: Kept) {
        if self.journal.is_some() {
            self.add(self.now(), Event::Recall(kept.clone()));
        }
        self.machine.recall(kept);
    }
}
