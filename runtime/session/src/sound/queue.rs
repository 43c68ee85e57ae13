//! Holds samples between a game, which makes a frame of them at a time, and a device, which takes
//! them by a clock of its own. Whatever happens to either, what comes out has no jump in it.

use super::SAMPLE_RATE;
use std::collections::VecDeque;

const RATE: f64 = SAMPLE_RATE as f64;
// These are in seconds of the wall clock.
/// What is kept in hand, so that a late frame leaves no gap.
const LEAD: f64 = 0.06;
/// Sound that is later than this, as when a device is slow to open, is dropped.
const LONGEST_DELAY: f64 = 0.3;
/// The time in which sound fades in, and the time constant with which it fades out.
const RAMP: f64 = 0.004;
/// How much faster or slower it is played to keep the lead, as the clocks drift apart: 3.5 cents.
const NUDGE: f64 = 0.002;

#[derive(Default)]
pub struct Queue {
    samples: VecDeque<f32>,
    /// How many of them pass in a second.
    pace: f64,
    /// How far the device is from the first to the second.
    fraction: f64,
    /// That of the last sample to be pushed.
    gain: f32,
    last_played: f32,
    /// The level at the last break, which is fading away.
    residue: f32,
}

impl Queue {
    /// Adds all that the game has made since the last call, at a multiple of its real `speed`.
    pub fn push(&mut self, samples: &[i16], speed: f64) {
        let pace = RATE * speed;
        let delay = self.samples.len() as f64 / pace;
        if delay > LONGEST_DELAY {
            self.cut();
        }
        self.pace = pace;
        if self.samples.is_empty() {
            self.samples.resize((LEAD * pace) as usize, 0.0);
            self.gain = 0.0;
        } else if delay < LEAD * 0.5 {
            self.pace *= 1.0 - NUDGE;
        } else if delay > LEAD * 1.5 {
            self.pace *= 1.0 + NUDGE;
            // To catch up in a silence is quicker, and cannot be heard.
            if self.samples.back() == Some(&0.0) && samples.iter().all(|&sample| sample == 0) {
                return;
            }
        }
        let rise = (RAMP * pace).recip() as f32;
        self.samples.extend(samples.iter().map(|&sample| {
            self.gain = (self.gain + rise).min(1.0);
            self.gain * f32::from(sample) / -f32::from(i16::MIN)
        }));
    }

    /// Fades out at once, and drops what has not been played.
    pub fn cut(&mut self) {
        self.samples.clear();
        (self.residue, self.fraction) = (self.last_played, 0.0);
    }

    /// Endless samples from -1 to 1, for a device that takes `rate` in a second.
    pub fn play(&mut self, rate: u32) -> impl Iterator<Item = f32> {
        let rate = f64::from(rate.max(1));
        let (stride, decay) = (self.pace / rate, (-1.0 / (RAMP * rate)).exp() as f32);
        std::iter::repeat_with(move || {
            let sample = self.take(stride);
            // Numbers near zero are slow to multiply, and silence is to be exact.
            let is_audible = self.residue.abs() > 1e-5;
            self.residue *= if is_audible { decay } else { 0.0 };
            self.last_played = sample + self.residue;
            self.last_played
        })
    }

    fn take(&mut self, stride: f64) -> f32 {
        let passed = self.fraction as usize;
        if self.samples.len() < passed + 2 {
            self.cut();
            return 0.0;
        }
        self.samples.drain(..passed);
        let (first, second, part) = (self.samples[0], self.samples[1], self.fraction.fract());
        self.fraction = part + stride;
        first + (second - first) * part as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::TAU;

    const FRAME: usize = SAMPLE_RATE as usize / 50;
    /// The most that one sample of [`hum`] differs from the last, with room for a ramp.
    const SMOOTH: f32 = 0.012;

    /// Frame `number` of 110 Hz at half of full scale, which starts at a peak.
    fn hum(number: usize) -> Vec<i16> {
        let sample = |at| (16384.0 * (TAU * 110.0 * at as f64 / RATE).cos()) as i16;
        Vec::from_iter((number * FRAME..).take(FRAME).map(sample))
    }

    fn steepest(samples: &[f32]) -> f32 {
        let steps = samples.windows(2).map(|two| (two[1] - two[0]).abs());
        steps.fold(0.0, f32::max)
    }

    fn cycles(samples: &[f32]) -> usize {
        let rises = samples
            .windows(2)
            .filter(|two| two[0] < 0.1 && two[1] >= 0.1);
        rises.count()
    }

    #[test]
    fn cuts_underruns_and_overruns_make_no_click() {
        let (mut queue, mut heard) = (Queue::default(), vec![0.0]);
        let mut frames = (0..).map(hum);
        for round in 0..40 {
            for frame in frames.by_ref().take(12) {
                queue.push(&frame, 1.0);
                heard.extend(queue.play(SAMPLE_RATE).take(FRAME + round % 7));
            }
            match round % 3 {
                0 => queue.cut(),
                1 => heard.extend(queue.play(SAMPLE_RATE).take((3 + round % 4) * FRAME)),
                _ => (frames.by_ref().take(14)).for_each(|frame| queue.push(&frame, 1.0)),
            }
        }
        assert!(cycles(&heard) > 700);
        assert!(steepest(&heard) < SMOOTH, "{}", steepest(&heard));
        assert_eq!(queue.play(SAMPLE_RATE).nth(10 * FRAME), Some(0.0));
    }

    #[test]
    fn the_pitch_follows_the_speed_and_not_the_device() {
        for (rate, speed) in [(44_100, 1), (48_000, 1), (96_000, 1), (48_000, 2)] {
            let (mut queue, mut heard) = (Queue::default(), Vec::new());
            for frame in 0..100 {
                let frames = (frame * speed..).take(speed);
                queue.push(&Vec::from_iter(frames.flat_map(hum)), speed as f64);
                heard.extend(queue.play(rate).take(rate as usize / 50));
            }
            assert_eq!(cycles(&heard[rate as usize..]), 110 * speed);
        }
    }

    #[test]
    fn clocks_that_drift_apart_leave_no_gap() {
        for taken in [FRAME - 1, FRAME + 1] {
            let (mut queue, steady) = (Queue::default(), [9000; FRAME]);
            for frame in 0..13_000 {
                queue.push(&steady, 1.0);
                let is_unbroken = queue.play(SAMPLE_RATE).take(taken).filter(|&it| it > 0.25);
                assert!(is_unbroken.count() == taken || frame < 5, "{frame}");
            }
        }
    }

    #[test]
    fn a_slow_statement_is_heard_whole_and_a_deaf_device_costs_no_memory() {
        let mut queue = Queue::default();
        queue.push(&Vec::from_iter((0..100).flat_map(hum)), 1.0);
        let heard = Vec::from_iter(queue.play(SAMPLE_RATE).take(110 * FRAME));
        assert!(cycles(&heard).abs_diff(220) <= 1);
        (0..1000).for_each(|frame| queue.push(&hum(frame), 1.0));
        assert!(queue.samples.len() < 20 * FRAME);
    }
}
