//! Keeps the machine in step with the wall clock, a frame at a time.

use super::clock_sync::ClockSync;
use super::{Next, Session};
use crate::adapter::{Activity, Adapter};
use crate::error::Error;
use crate::recording::Verdict;
use std::time::Duration;

pub const FRAME: Duration = Duration::from_millis(20);
/// After a longer hold-up than this, the game goes on from where it was and does not catch up.
const LONGEST_LAG: Duration = Duration::from_millis(200);

impl<A: Adapter> Session<A> {
    /// The machine runs a frame ahead, and what it did is shown when the wall clock gets there, so
    /// that slow work looks slow.
    pub(super) fn run(&mut self, wall: Duration) -> Result<Next, Error> {
        let (sync, now) = (self.sync(wall), self.adapter.now());
        self.haste.update(wall);
        if !self.haste.has_seen_prompt(wall) {
            self.adapter.note_haste();
        }
        if wall < sync.wall_time(now) {
            return Ok(Next::At(sync.wall_time(now)));
        }
        if self.activity == Activity::Waiting {
            self.wait(sync, wall)?;
        }
        self.show(wall);
        Ok(match self.activity {
            Activity::Running | Activity::Jumped => {
                match self.adapter.speed() {
                    None => self.advance(sync.machine_time(wall + FRAME))?,
                    Some(_) => self.advance_at_own_pace(sync, wall)?,
                }
                if self.activity == Activity::Jumped {
                    self.sync = None;
                    self.playback.cut();
                }
                Next::At(
                    self.sync
                        .map_or(wall, |sync| sync.wall_time(self.adapter.now())),
                )
            }
            Activity::ReplayEnded => self.hand_over(),
            Activity::Waiting if self.is_sounding() => Next::At(wall + FRAME),
            Activity::Waiting | Activity::Stuck => Next::AfterEvent,
            Activity::Finished => Next::Quit,
        })
    }

    /// Lets time pass at a prompt, and gives it what has been typed.
    fn wait(&mut self, sync: ClockSync, wall: Duration) -> Result<(), Error> {
        if self.is_asleep() {
            self.advance(sync.machine_time(wall))?;
            self.playback.cut();
        } else if self.has_input {
            self.advance(sync.machine_time(wall + FRAME))?;
        } else {
            // Time passes only so that the sound goes on, so no state is kept for rewinding.
            self.activity = self.adapter.advance(sync.machine_time(wall + FRAME))?;
        }
        Ok(())
    }

    pub(super) fn play_sound(&mut self, speed: f64) {
        match self.transport.is_turbo() {
            true => self.playback.cut(),
            false => self.playback.play(speed),
        }
    }

    fn is_sounding(&self) -> bool {
        self.playback.is_connected() && (self.playback.is_ringing() || self.adapter.is_sounding())
    }

    /// Whether the machine is left behind the wall clock until the next event.
    fn is_asleep(&self) -> bool {
        self.activity == Activity::Waiting && !self.is_sounding()
    }

    fn present_speed(&self) -> f64 {
        self.speed * self.transport.speed()
    }

    /// Pauses at the end of a replay, so that the person can get ready.
    fn hand_over(&mut self) -> Next {
        self.transport.pause();
        self.activity = Activity::Running;
        let outcome = match self.adapter.results().verdict() {
            Some(Verdict::Differs(difference)) => format!(", but {}", difference.summary()),
            _ => String::new(),
        };
        self.notify(format!("The replay is over{outcome}. F2 takes over."));
        Next::AfterEvent
    }

    /// Ties the two clocks together afresh if they have parted, the speed has changed, or the host
    /// has been held up.
    fn sync(&mut self, wall: Duration) -> ClockSync {
        let speed = self.present_speed();
        let machine = self.adapter.now();
        let is_asleep = self.is_asleep();
        let holds = |sync: &ClockSync| {
            sync.speed == speed && (is_asleep || wall <= sync.wall_time(machine) + LONGEST_LAG)
        };
        let afresh = ClockSync {
            wall,
            machine,
            speed,
        };
        *self.sync.insert(self.sync.filter(holds).unwrap_or(afresh))
    }

    fn advance(&mut self, time: Duration) -> Result<(), Error> {
        self.remember();
        let activity = self.adapter.advance(time)?;
        self.note_progress(activity);
        Ok(())
    }

    /// Runs a frame of a game that sets its pace.
    fn advance_at_own_pace(&mut self, mut sync: ClockSync, wall: Duration) -> Result<(), Error> {
        self.remember();
        let (adapter, playback) = (&mut self.adapter, &mut self.playback);
        let frame = (self.pacer).run(adapter, playback, &mut sync, (wall, wall + FRAME))?;
        self.sync = Some(sync);
        // The prompt that quick work leads to is worth going back to.
        if frame.activity == Activity::Running {
            self.history.skip(frame.hurried);
        }
        if frame.activity != Activity::Jumped {
            self.play_sound(frame.speed);
        }
        self.note_progress(frame.activity);
        Ok(())
    }

    fn note_progress(&mut self, activity: Activity) {
        (self.activity, self.has_input) = (activity, false);
        if let Some(notice) = self.adapter.take_notice() {
            self.notify(notice);
        }
    }

    /// Shows the player where the machine has got to.
    fn show(&mut self, wall: Duration) {
        match self.activity {
            Activity::Waiting => self.haste.note_prompt(wall),
            _ => self.haste.note_running(wall),
        }
        let sign = self.blanking.sign(self.adapter.is_blank(), wall);
        if !self.pacer.hides(&self.adapter, wall) {
            self.presenter.capture(&self.adapter, sign);
        }
    }
}
