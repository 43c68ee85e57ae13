//! Keeps a machine in step with the wall clock.

use super::Event;
use crate::error::Fault;
use crate::picture::Picture;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(20);
/// After a longer hold-up than this, the game goes on from where it was and does not catch up.
const LONGEST_LAG: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Running,
    /// Nothing changes until a key is pressed.
    Waiting,
    Finished,
}

/// A machine with a keyboard and a screen. Its times count from the start of the program.
pub trait Machine {
    fn now(&self) -> Duration;
    fn handle(&mut self, event: Event);
    /// Runs or waits until `time`. It may run past that, or stop short when it starts to wait.
    fn advance(&mut self, time: Duration) -> Result<Activity, Fault>;
    fn picture(&self) -> Picture;
}

/// When a front end is to call [`Session::update`] again, if no event comes first.
#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    At(Instant),
    AfterEvent,
    Quit,
}

pub struct Session<'a> {
    machine: &'a mut dyn Machine,
    activity: Activity,
    /// When the machine's clock read zero, had it never been held up.
    epoch: Option<Instant>,
    picture: Picture,
    picture_changed: bool,
}

impl<'a> Session<'a> {
    pub fn new(machine: &'a mut dyn Machine) -> Self {
        Self {
            picture: machine.picture(),
            picture_changed: true,
            activity: Activity::Running,
            epoch: None,
            machine,
        }
    }

    pub fn handle(&mut self, event: Event) {
        self.machine.handle(event);
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Whether the picture has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.picture_changed)
    }

    /// Does what is due at `wall`. The machine runs a frame ahead, and what it did is shown when
    /// the wall clock gets there, so that slow work looks slow.
    pub fn update(&mut self, wall: Instant) -> Result<Next, Fault> {
        let epoch = self.epoch.get_or_insert(wall);
        let now = self.machine.now();
        if self.activity == Activity::Running && wall > *epoch + now + LONGEST_LAG {
            *epoch = wall - now;
        }
        let epoch = *epoch;
        let due = wall - epoch;
        if due < now {
            return Ok(Next::At(epoch + now));
        }

        if self.activity == Activity::Waiting {
            self.activity = self.machine.advance(due)?;
        }
        let picture = self.machine.picture();
        self.picture_changed |= picture != self.picture;
        self.picture = picture;

        Ok(match self.activity {
            Activity::Running => {
                self.activity = self.machine.advance(due + FRAME)?;
                Next::At(epoch + self.machine.now())
            }
            Activity::Waiting => Next::AfterEvent,
            Activity::Finished => Next::Quit,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEN_SECONDS: Duration = Duration::from_secs(10);

    /// Runs for ten seconds, and then waits.
    #[derive(Default)]
    struct Timer(Duration);

    impl Machine for Timer {
        fn now(&self) -> Duration {
            self.0
        }

        fn handle(&mut self, _: Event) {}

        fn advance(&mut self, time: Duration) -> Result<Activity, Fault> {
            self.0 = time;
            Ok(if time < TEN_SECONDS {
                Activity::Running
            } else {
                Activity::Waiting
            })
        }

        fn picture(&self) -> Picture {
            Picture::blank(8, 1)
        }
    }

    #[test]
    fn the_pace_does_not_depend_on_the_refresh_rate() {
        for rate in [30, 60, 144, 1000] {
            let (mut timer, start) = (Timer::default(), Instant::now());
            let mut session = Session::new(&mut timer);
            let mut refreshes = (0..).map(|count| Duration::from_secs(count) / rate);
            let asleep =
                |&time: &Duration| session.update(start + time).unwrap() == Next::AfterEvent;
            let taken = refreshes.find(asleep).unwrap();
            assert!(
                taken.abs_diff(TEN_SECONDS) <= 2 * FRAME,
                "{rate} Hz: {taken:?}"
            );
        }
    }

    #[test]
    fn a_hold_up_is_not_caught_up() {
        let (mut timer, start) = (Timer::default(), Instant::now());
        let mut session = Session::new(&mut timer);
        session.update(start).unwrap();
        let later = start + Duration::from_secs(5);
        assert_eq!(session.update(later).unwrap(), Next::At(later + FRAME));
        assert_eq!(timer.0, 2 * FRAME);
    }

    #[test]
    fn time_passes_while_the_machine_waits_and_nothing_is_redrawn() {
        let (mut timer, start) = (Timer::default(), Instant::now());
        let mut session = Session::new(&mut timer);
        let mut wall = start;
        while let Next::At(next) = session.update(wall).unwrap() {
            assert_eq!(session.take_change(), wall == start);
            wall = next;
        }
        session.update(start + 6 * TEN_SECONDS).unwrap();
        assert_eq!(timer.0, 6 * TEN_SECONDS);
    }
}
