//! Turns the changes of Q into the samples of a speaker wired to it.

use super::time::CYCLES_PER_SECOND;
use std::ops::Range;

const VOLUME: f64 = 0.25;
/// The time constant with which a steady Q fades to silence, in seconds.
const FADE: f64 = 0.005;

pub struct Tone {
    cycles_per_sample: f64,
    fade_per_sample: f64,
    /// The cycles of the next sample that have passed, and those of them with Q set.
    passed: f64,
    high: f64,
    /// The level that is heard as silence.
    rest: f64,
}

impl Tone {
    pub fn new(samples_per_second: u32) -> Self {
        let rate = f64::from(samples_per_second.max(1));
        Self {
            cycles_per_sample: CYCLES_PER_SECOND / rate,
            fade_per_sample: 1.0 - (-1.0 / (FADE * rate)).exp(),
            passed: 0.0,
            high: 0.0,
            rest: 0.0,
        }
    }

    /// The sound of `span`, which Q starts as `q`. Each sample is the mean of Q over its time.
    pub fn samples(&mut self, span: Range<u64>, mut q: bool, changes: &[u64]) -> Vec<f32> {
        let (mut samples, mut time) = (Vec::new(), span.start);
        for &change in changes.iter().chain([&span.end]) {
            let (mut left, level) = (change.saturating_sub(time) as f64, f64::from(q));
            while self.passed + left >= self.cycles_per_sample {
                let part = self.cycles_per_sample - self.passed;
                let mean = (self.high + level * part) / self.cycles_per_sample;
                samples.push((VOLUME * (mean - self.rest)) as f32);
                self.rest += (mean - self.rest) * self.fade_per_sample;
                (self.passed, self.high, left) = (0.0, 0.0, left - part);
            }
            (self.passed, self.high) = (self.passed + left, self.high + level * left);
            (time, q) = (change, !q);
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: u64 = CYCLES_PER_SECOND as u64 + 1;

    #[test]
    fn a_square_wave_keeps_its_pitch_however_it_is_cut_up() {
        // 440 Hz.
        let changes = Vec::from_iter((254..SECOND).step_by(254));
        let whole = Tone::new(48_000).samples(0..SECOND, false, &changes);
        let rises = whole.windows(2).filter(|two| two[0] <= 0.0 && two[1] > 0.0);
        assert_eq!((whole.len(), rises.count()), (48_000, 440));

        let (mut tone, cut) = (Tone::new(48_000), changes[100] + 7);
        let mut parts = tone.samples(0..cut, false, &changes[..101]);
        parts.extend(tone.samples(cut..SECOND, true, &changes[101..]));
        assert_eq!(parts.len(), whole.len());
        assert!(parts.iter().zip(whole).all(|(a, b)| (a - b).abs() < 1e-4));
    }

    #[test]
    fn a_steady_lamp_is_a_click_and_then_silence() {
        let samples = Tone::new(44_100).samples(0..SECOND, true, &[]);
        assert!(samples[0] > 0.2);
        assert!(samples[4_410..].iter().all(|sample| sample.abs() < 1e-6));
    }
}
