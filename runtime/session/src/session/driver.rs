//! Keeps the machine in step with the wall clock, a frame at a time.

use super::Next;
use super::blanking::Blanking;
use super::clock_sync::ClockSync;
use super::haste::Haste;
use super::moments::Moments;
use super::pacer::Pacer;
use super::playback::Playback;
use super::presenter::Presenter;
use super::transport::Transport;
use crate::adapter::{Activity, Adapter};
use crate::error::Error;
use crate::recording::Verdict;
use std::time::Duration;

pub const FRAME: Duration = Duration::from_millis(20);
/// After a longer hold-up than this, the game goes on from where it was and does not catch up.
const LONGEST_LAG: Duration = Duration::from_millis(200);

pub struct Driver {
    /// A multiple of the real pace, before any turbo.
    speed: f64,
    /// None whenever the two clocks have parted, as in a pause.
    sync: Option<ClockSync>,
    activity: Activity,
    /// Whether the player has done anything since the machine was last advanced.
    has_input: bool,
    pacer: Pacer,
    haste: Haste,
    blanking: Blanking,
}

/// The parts of a session that a frame works on.
pub struct Driven<'a, A: Adapter> {
    pub adapter: &'a mut A,
    pub moments: &'a mut Moments<A>,
    pub playback: &'a mut Playback,
    pub presenter: &'a mut Presenter,
    pub transport: &'a mut Transport,
}

impl<A: Adapter> Driven<'_, A> {
    fn play_sound(&mut self, speed: f64) {
        match self.transport.is_turbo() {
            true => self.playback.cut(),
            false => self.playback.play(speed),
        }
    }

    fn is_sounding(&self) -> bool {
        self.playback.is_connected() && (self.playback.is_ringing() || self.adapter.is_sounding())
    }
}

impl Driver {
    pub fn new(speed: f64) -> Self {
        Self {
            speed,
            sync: None,
            activity: Activity::Running,
            has_input: false,
            pacer: Pacer::default(),
            haste: Haste::default(),
            blanking: Blanking::default(),
        }
    }

    pub fn haste(&mut self) -> &mut Haste {
        &mut self.haste
    }

    pub fn note_input(&mut self) {
        self.has_input = true;
    }

    /// Says that the machine's clock is standing still.
    pub fn note_halt(&mut self) {
        self.sync = None;
    }

    pub fn note_jump(&mut self) {
        *self = Self {
            has_input: self.has_input,
            ..Self::new(self.speed)
        };
    }

    pub fn finish(&mut self) {
        self.activity = Activity::Finished;
    }

    pub fn is_finished(&self) -> bool {
        self.activity == Activity::Finished
    }

    pub fn is_stuck(&self) -> bool {
        self.activity == Activity::Stuck
    }

    /// Does what is due at `wall`.
    pub fn update(
        &mut self,
        mut game: Driven<impl Adapter>,
        wall: Duration,
    ) -> Result<Next, Error> {
        let next = self.run(&mut game, wall)?;
        game.play_sound(self.speed);
        Ok(next)
    }

    /// The machine runs a frame ahead, and what it did is shown when the wall clock gets there, so
    /// that slow work looks slow.
    fn run(&mut self, game: &mut Driven<impl Adapter>, wall: Duration) -> Result<Next, Error> {
        let (sync, now) = (self.sync(game, wall), game.adapter.now());
        self.haste.update(wall);
        if !self.haste.has_seen_prompt(wall) {
            game.adapter.note_haste();
        }
        if wall < sync.wall_time(now) {
            return Ok(Next::At(sync.wall_time(now)));
        }
        if self.activity == Activity::Waiting {
            self.wait(game, sync, wall)?;
        }
        self.show(game, wall);
        Ok(match self.activity {
            Activity::Running | Activity::Jumped => {
                match game.adapter.speed() {
                    None => self.advance(game, sync.machine_time(wall + FRAME))?,
                    Some(_) => self.advance_at_own_pace(game, sync, wall)?,
                }
                if self.activity == Activity::Jumped {
                    self.sync = None;
                    game.playback.cut();
                }
                let now = game.adapter.now();
                Next::At(self.sync.map_or(wall, |sync| sync.wall_time(now)))
            }
            Activity::ReplayEnded => self.hand_over(game),
            Activity::Waiting if game.is_sounding() => Next::At(wall + FRAME),
            Activity::Waiting | Activity::Stuck => Next::AfterEvent,
            Activity::Finished => Next::Quit,
        })
    }

    /// Lets time pass at a prompt, and gives it what has been typed.
    fn wait(
        &mut self,
        game: &mut Driven<impl Adapter>,
        sync: ClockSync,
        wall: Duration,
    ) -> Result<(), Error> {
        if self.is_asleep(game) {
            self.advance(game, sync.machine_time(wall))?;
            game.playback.cut();
        } else if self.has_input {
            self.advance(game, sync.machine_time(wall + FRAME))?;
        } else {
            // Time passes only so that the sound goes on, so no state is kept for rewinding.
            self.activity = game.adapter.advance(sync.machine_time(wall + FRAME))?;
        }
        Ok(())
    }

    /// Whether the machine is left behind the wall clock until the next event.
    fn is_asleep(&self, game: &Driven<impl Adapter>) -> bool {
        self.activity == Activity::Waiting && !game.is_sounding()
    }

    /// Pauses at the end of a replay, so that the person can get ready.
    fn hand_over(&mut self, game: &mut Driven<impl Adapter>) -> Next {
        game.transport.pause();
        self.activity = Activity::Running;
        let outcome = match game.adapter.results().verdict() {
            Some(Verdict::Differs(difference)) => format!(", but {}", difference.summary()),
            _ => String::new(),
        };
        (game.presenter).notify(format!("The replay is over{outcome}. F2 takes over."));
        Next::AfterEvent
    }

    /// Ties the two clocks together afresh if they have parted, the speed has changed, or the host
    /// has been held up.
    fn sync(&mut self, game: &Driven<impl Adapter>, wall: Duration) -> ClockSync {
        let (speed, machine) = (self.speed * game.transport.speed(), game.adapter.now());
        let is_asleep = self.is_asleep(game);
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

    fn advance(&mut self, game: &mut Driven<impl Adapter>, time: Duration) -> Result<(), Error> {
        game.moments.remember(game.adapter);
        let activity = game.adapter.advance(time)?;
        self.note_progress(game, activity);
        Ok(())
    }

    /// Runs a frame of a game that sets its pace.
    fn advance_at_own_pace(
        &mut self,
        game: &mut Driven<impl Adapter>,
        mut sync: ClockSync,
        wall: Duration,
    ) -> Result<(), Error> {
        game.moments.remember(game.adapter);
        let span = (wall, wall + FRAME);
        let frame = (self.pacer).run(game.adapter, game.playback, &mut sync, span)?;
        self.sync = Some(sync);
        // The prompt that quick work leads to is worth going back to.
        if frame.activity == Activity::Running {
            game.moments.skip(frame.hurried);
        }
        if frame.activity != Activity::Jumped {
            game.play_sound(frame.speed);
        }
        self.note_progress(game, frame.activity);
        Ok(())
    }

    fn note_progress(&mut self, game: &mut Driven<impl Adapter>, activity: Activity) {
        (self.activity, self.has_input) = (activity, false);
        if let Some(notice) = game.adapter.take_notice() {
            game.presenter.notify(notice);
        }
    }

    /// Shows the player where the machine has got to.
    fn show(&mut self, game: &mut Driven<impl Adapter>, wall: Duration) {
        match self.activity {
            Activity::Waiting => self.haste.note_prompt(wall),
            _ => self.haste.note_running(wall),
        }
        let sign = self.blanking.sign(game.adapter.is_blank(), wall);
        if !self.pacer.hides(game.adapter, wall) {
            game.presenter.capture(game.adapter, sign);
        }
    }
}
