//! Runs a game that sets its own pace. The machine knows nothing of it: it is run in thin slices,
//! and each is charged the wall time that its speed gives it.

use super::clock_sync::ClockSync;
use super::playback::Playback;
use super::streak::Streak;
use crate::adapter::{Activity, Adapter};
use crate::error::Error;
use recomp81_settings::Speed;
use std::time::Duration;

/// The multiple of the real pace that is quick. It bounds the work of one update, so the player's
/// keys are heard even on a host that cannot keep up.
const QUICK: f64 = 100.0;
/// About the shortest line of BASIC, so a slice has one speed.
const SLICE: Duration = Duration::from_millis(1);
/// How long quick code keeps the real pace after it has read the keyboard or made a sound. So a
/// loop that waits for a key neither spins nor repeats a held key a hundredfold.
const HOLD: Duration = Duration::from_millis(250);
/// Less quick work than this does not get an update of its own.
const WORTH_SHOWING: Duration = Duration::from_millis(100);
/// Quick work that lasts longer than this is shown as it goes.
const LONGEST_HIDING: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Pacer {
    /// What is left of [`HOLD`].
    hold: Duration,
    /// Whether any of the last frame was quick.
    has_hurried: bool,
    /// Whether all of it was.
    has_only_hurried: bool,
    /// How long the picture has been held back.
    hiding: Streak,
}

/// What has come of a frame of the wall clock.
pub struct Frame {
    pub activity: Activity,
    /// The machine's time that passed quickly, and in silence.
    pub hurried: Duration,
    /// The mean speed of the rest, for its sound.
    pub speed: f64,
}

impl Pacer {
    /// Whether the picture at `wall` is to be held back. Quick work is soon over, and its half-drawn
    /// or blank screens would only flash.
    pub fn hides(&mut self, adapter: &impl Adapter, wall: Duration) -> bool {
        let is_amid_work =
            adapter.speed() == Some(Speed::Quick) && (self.has_only_hurried || adapter.is_blank());
        let hidden_for = self.hiding.update(is_amid_work, wall);
        hidden_for.is_some_and(|time| time < LONGEST_HIDING)
    }

    /// Runs from `wall` until `end`, or until the machine stops. `sync` then says when the wall
    /// clock gets to where the machine is.
    pub fn run(
        &mut self,
        adapter: &mut impl Adapter,
        playback: &mut Playback,
        sync: &mut ClockSync,
        (wall, end): (Duration, Duration),
    ) -> Result<Frame, Error> {
        let fastest = QUICK.max(sync.speed);
        let slice = SLICE.mul_f64(sync.speed.max(1.0));
        let mut due = sync.wall_time(adapter.now());
        // A host that has fallen behind in quick work is not to rush the animation that follows.
        if std::mem::take(&mut self.has_hurried) {
            due = due.max(wall);
        }
        let [mut hurried, mut heard, mut heard_for] = [Duration::ZERO; 3];
        let mut activity = Activity::Running;
        while activity == Activity::Running && due < end {
            let (start, asked) = (adapter.now(), adapter.speed().unwrap_or(Speed::Real));
            // What quick work has drawn is shown before a slow line keeps it waiting.
            if asked != Speed::Quick && hurried > WORTH_SHOWING {
                break;
            }
            let (reads, samples) = (adapter.keyboard_reads(), playback.batch_length());
            activity = adapter.advance(start + slice)?;
            let passed = adapter.now().saturating_sub(start);
            if asked == Speed::Quick
                && (adapter.keyboard_reads() != reads || playback.has_sound_after(samples))
            {
                self.hold = HOLD;
            }
            let multiple = match asked {
                Speed::Quick if self.hold.is_zero() => {
                    playback.drop_after(samples);
                    (self.has_hurried, hurried) = (true, hurried + passed);
                    due = due.max(wall) + passed.div_f64(fastest);
                    continue;
                }
                Speed::Quick | Speed::Real => 1.0,
                Speed::Times(multiple) => multiple,
            };
            let taken = passed.div_f64(fastest.min(sync.speed * multiple));
            self.hold = self.hold.saturating_sub(passed);
            (due, heard, heard_for) = (due + taken, heard + passed, heard_for + taken);
        }
        self.has_only_hurried = self.has_hurried && heard.is_zero();
        (sync.wall, sync.machine) = (due, adapter.now());
        Ok(Frame {
            activity,
            hurried,
            speed: match heard_for.is_zero() {
                true => sync.speed,
                false => heard.div_duration_f64(heard_for),
            },
        })
    }
}
