//! Gives a machine the events of a recording, and compares it with the checkpoints.
//!
//! Where the machine stops for an event depends only on the file, so a replay is the same however
//! the host slices it, even for a program that has changed since.

use super::header::PROGRAM;
use super::read::{shortened, split_word};
use super::verdict::{Comparison, Verdict};
use super::{Delivery, Event, Flaw, MOST_OPEN_MARKS, Mark, Recordable, Recorded, Recording, Stop};
use crate::checksum::checksum;
use recomp81_engine::Machine;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

/// How far ahead queued inputs are sent, in events. All at once, they would swell every snapshot.
const LOOKAHEAD: usize = 256;
/// A changed program may be late at a prompt by this, and by as long again as it took before.
const PATIENCE: Duration = Duration::from_secs(60);
/// At all its prompts together, it may be late by this and the recording's length.
const ALL_PATIENCE: Duration = Duration::from_secs(600);

/// How far a replay has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// To the time asked for, or to a limit.
    Ran,
    /// The machine is at another point of its time.
    Jumped,
    /// The machine is to be restarted, which a run then does.
    Restart,
    Ended,
}

pub struct Replay<M: Recordable> {
    recording: Rc<Recording>,
    /// The checksum of the program that is being played.
    program: String,
    steps: Vec<Step<M::Input>>,
    /// The next step, and the machine's time from which its delay counts.
    next: Place,
    /// The same for the first step that has not been looked at for queueing.
    ahead: Place,
    /// The states to which a rewind has yet to go back.
    marks: BTreeMap<u32, (M::Snapshot, Mark)>,
    /// For each mark, the last step that goes back to it.
    last_rewinds: BTreeMap<u32, usize>,
    patience: u64,
    /// The ticks that have been played up to the origin of `next`.
    elapsed: u64,
    comparison: Comparison,
    /// The first reason why the replay is no true test of this program.
    objection: Option<Flaw>,
    is_abandoned: bool,
}

struct Step<Input> {
    line: usize,
    delay: u64,
    event: Event<Input>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    index: usize,
    origin: u64,
}

impl<M: Recordable> Replay<M> {
    /// Refuses a recording with an event that this machine cannot be given.
    pub fn new(recording: Rc<Recording>, program: &[u8]) -> Result<Self, Flaw> {
        let steps = recording.entries.iter().map(|entry| {
            let event = read_event::<M>(&entry.item.event, &recording);
            Ok(Step {
                line: entry.line,
                delay: M::CLOCK.ticks(entry.item.delay),
                event: event.map_err(|cause| Flaw::new(entry.line, cause))?,
            })
        });
        let steps = steps.collect::<Result<Vec<_>, _>>()?;
        let active = steps.iter().filter(|step| !step.event.is_passive());
        let length: u64 = active.map(|step| step.delay).sum();
        let program = checksum(program);
        let is_same =
            (recording.setting(PROGRAM)).is_none_or(|own| own.eq_ignore_ascii_case(&program));
        Ok(Self {
            last_rewinds: last_rewinds(&steps)?,
            recording,
            program,
            steps,
            next: Place::default(),
            ahead: Place::default(),
            marks: BTreeMap::new(),
            patience: M::CLOCK.ticks(ALL_PATIENCE) + length,
            elapsed: 0,
            comparison: Comparison::new(is_same),
            objection: None,
            is_abandoned: false,
        })
    }

    /// Whether it has yet to end or be abandoned.
    pub fn is_playing(&self) -> bool {
        !self.has_ended() && !self.is_abandoned
    }

    /// A person has taken over.
    pub fn abandon(&mut self) {
        self.is_abandoned = true;
        self.marks.clear();
    }

    fn has_ended(&self) -> bool {
        self.next.index == self.steps.len()
    }

    pub fn verdict(&self) -> Verdict {
        self.comparison.verdict(self.has_ended())
    }

    /// The recording with this replay's checkpoints in place of its own, once it has ended.
    pub fn accepted(&self) -> Option<String> {
        let found = self.comparison.found();
        (self.has_ended()).then(|| self.recording.with_checkpoints(&self.program, found))
    }

    pub fn objection(&self) -> Option<&Flaw> {
        self.objection.as_ref()
    }

    /// The machine's time at which the play will have lasted `length`, unless it jumps first.
    pub fn time_after(&self, length: u64) -> u64 {
        (self.next.origin).saturating_add(length.saturating_sub(self.elapsed))
    }

    /// Plays until the machine's time is `until`, or has jumped, or the play has lasted `limit`.
    pub fn run(
        &mut self,
        machine: &mut Recorded<M>,
        until: u64,
        limit: u64,
    ) -> Result<Progress, Flaw> {
        while !self.has_ended() {
            self.queue_ahead(machine);
            if !self.reach_next(machine, until.min(self.time_after(limit))) {
                return Ok(Progress::Ran);
            }
            let line = self.steps[self.next.index].line;
            match self.take_next(machine) {
                Ok(Progress::Ran) => {}
                done => return done.map_err(|cause| Flaw::new(line, cause)),
            }
        }
        Ok(Progress::Ended)
    }

    /// Sends the queued inputs that come before any event that could change their times.
    fn queue_ahead(&mut self, machine: &mut Recorded<M>) {
        if self.ahead.index < self.next.index {
            self.ahead = self.next;
        }
        let end = self.steps.len().min(self.next.index + LOOKAHEAD);
        for step in &self.steps[self.ahead.index..end] {
            match &step.event {
                Event::Queued(input) => {
                    self.ahead.origin += step.delay;
                    _ = machine.send(self.ahead.origin, input.clone());
                }
                event if event.is_passive() => {}
                _ => return,
            }
            self.ahead.index += 1;
        }
    }

    /// Runs to the moment of the next step, unless `until` or a limit comes first.
    fn reach_next(&mut self, machine: &mut Recorded<M>, until: u64) -> bool {
        let step = &self.steps[self.next.index];
        let time = self.next.origin + step.delay;
        let mut stop = M::stop(machine.run_until(time.min(until)));
        if stop == Some(Stop::Prompt) {
            machine.idle_until(time.min(until));
        }
        if machine.now() < time {
            return false;
        }
        let wants_prompt = match &step.event {
            Event::Input(input) => M::delivery(input) == Delivery::AtPrompt,
            event => matches!(event, Event::Prompt),
        };
        if wants_prompt && stop != Some(Stop::Prompt) {
            let latest = time + self.patience.min(M::CLOCK.ticks(PATIENCE) + step.delay);
            stop = M::stop(machine.run_until(latest.min(until)));
            if stop != Some(Stop::Prompt) && machine.now() < latest {
                return false;
            }
        }
        let late = if wants_prompt {
            machine.now() - time
        } else {
            0
        };
        self.patience = self.patience.saturating_sub(late);
        if !step.event.is_passive() {
            self.next.origin = time + late;
            self.elapsed += step.delay + late;
        }
        true
    }

    fn take_next(&mut self, machine: &mut Recorded<M>) -> Result<Progress, String> {
        let index = self.next.index;
        self.next.index += 1;
        let step = &self.steps[index];
        match &step.event {
            Event::Input(input) if M::delivery(input) == Delivery::AtPrompt => {
                let input = input.clone();
                // To take a line takes time, in which keys may change.
                self.queue_ahead(machine);
                if !machine.is_at_prompt() || machine.send(machine.now(), input).is_err() {
                    self.object(index, "the program refuses this, or does not ask for it");
                }
            }
            Event::Input(input) => _ = machine.send(machine.now(), input.clone()),
            Event::Recall(kept) => machine.recall(kept.clone()),
            Event::Queued(_) | Event::Prompt | Event::End => {}
            Event::Check(recorded) => {
                let time = M::CLOCK.duration(self.elapsed + step.delay);
                (self.comparison).check(step.line, time, recorded, &machine.appearance());
            }
            Event::Mark(number) if self.last_rewinds.contains_key(number) => {
                self.marks
                    .insert(*number, (machine.snapshot(), machine.mark()));
            }
            Event::Mark(_) => {}
            Event::Restart => {
                self.next.origin = 0;
                return Ok(Progress::Restart);
            }
            Event::Rewind(number) => {
                let (state, mark) = &self.marks[number];
                let restored = machine.go_to(state, Some(*mark));
                if self.last_rewinds[number] == index {
                    self.marks.remove(number);
                }
                // A changed program may be stuck there. It is then left where it is.
                return Ok(self.jumped(machine, restored.is_ok()));
            }
            Event::Restore(name) => {
                let state = read_state::<M>(&self.recording, name)?;
                machine.restore(&state).map_err(|why| why.to_string())?;
                if !self.comparison.is_same_program() {
                    let cause = "this state holds the program as it was, so nothing after it \
                                 tests this version; record the play again";
                    self.object(index, cause);
                }
                return Ok(self.jumped(machine, true));
            }
        }
        Ok(Progress::Ran)
    }

    fn object(&mut self, step: usize, cause: &str) {
        (self.objection).get_or_insert_with(|| Flaw::new(self.steps[step].line, cause));
    }

    fn jumped(&mut self, machine: &Recorded<M>, has_moved: bool) -> Progress {
        if has_moved {
            self.next.origin = machine.now();
        }
        Progress::Jumped
    }
}

fn read_event<M: Recordable>(event: &Event, file: &Recording) -> Result<Event<M::Input>, String> {
    let input = |text: &str| {
        let (word, rest) = split_word(text);
        let unknown = || Err(format!("{:?} is no event of this machine", shortened(word)));
        M::read_input(&word.to_ascii_lowercase(), rest).unwrap_or_else(unknown)
    };
    Ok(match event {
        Event::Input(text) => Event::Input(input(text)?),
        Event::Queued(text) => match input(text)? {
            input if M::delivery(&input) == Delivery::Queueable => Event::Queued(input),
            _ => return Err(format!("`{}` cannot be queued", split_word(text).0)),
        },
        Event::Restore(name) => file.data(name).map(|_| Event::Restore(name.clone()))?,
        Event::Recall(kept) => Event::Recall(kept.clone()),
        Event::Prompt => Event::Prompt,
        Event::Restart => Event::Restart,
        Event::End => Event::End,
        Event::Rewind(number) => Event::Rewind(*number),
        Event::Mark(number) => Event::Mark(*number),
        Event::Check(checkpoint) => Event::Check(checkpoint.clone()),
    })
}

fn read_state<M: Recordable>(recording: &Recording, name: &str) -> Result<M::Snapshot, String> {
    let state = serde_json::from_slice(&recording.data(name)?);
    state.map_err(|_| "that is no state of this machine, or it needs a newer recomp81".into())
}

/// For each mark, the index of the last rewind to it. Refuses marks and rewinds that do not match.
fn last_rewinds<Input>(steps: &[Step<Input>]) -> Result<BTreeMap<u32, usize>, Flaw> {
    let rewinds = (steps.iter().enumerate()).filter_map(|(index, step)| match step.event {
        Event::Rewind(number) => Some((number, index)),
        _ => None,
    });
    let mut last = BTreeMap::new();
    last.extend(rewinds);
    let (mut seen, mut open) = (BTreeSet::new(), 0);
    for (index, step) in steps.iter().enumerate() {
        let refuse = |cause| Err(Flaw::new(step.line, cause));
        match step.event {
            Event::Mark(number) if !seen.insert(number) => {
                return refuse(format!("there is already a mark {number}"));
            }
            Event::Mark(number) => open += usize::from(last.contains_key(&number)),
            Event::Rewind(number) if !seen.contains(&number) => {
                return refuse(format!("there is no mark {number} before this"));
            }
            Event::Rewind(number) => open -= usize::from(last[&number] == index),
            _ => {}
        }
        if open > MOST_OPEN_MARKS {
            return refuse(format!(
                "at most {MOST_OPEN_MARKS} marks may wait for their rewinds"
            ));
        }
    }
    Ok(last)
}
