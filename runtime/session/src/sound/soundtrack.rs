//! Turns steps of level into samples, by band-limited synthesis, so that a tone too high for the
//! sample rate does not alias. A steady level fades to silence, as it does through a capacitor.
//!
//! All of it is in integers, so the samples are the same however a run is sliced.

use super::{SAMPLE_RATE, SharedListener};
use blip_buf::BlipBuf;

/// The places for a step within one sample. A power of two is exact in the synthesiser's arithmetic.
const PHASES: u64 = 1024;
/// The most samples that are made at once.
const BLOCK: usize = 1024;
/// The samples after which the greatest step has faded to exactly nothing.
const FADE: u64 = 8192;
const FITS: &str = "no more than a block is made at once";

pub struct Soundtrack {
    ticks_in_16_seconds: u64,
    /// The ticks that were played before the machine last jumped, and its time after that.
    earlier: u64,
    origin: u64,
    synthesiser: BlipBuf,
    level: i16,
    /// The samples so far, and the number of the one from which all are zeros.
    made: u64,
    silent_from: u64,
    listeners: Vec<SharedListener>,
}

impl Soundtrack {
    /// One that starts at the machine's time `now`.
    pub fn new(ticks_in_16_seconds: u64, now: u64) -> Self {
        let mut synthesiser = BlipBuf::new(BLOCK as u32);
        (synthesiser.set_rates(PHASES as f64, 1.0)).expect("the ratio is within its range");
        Self {
            ticks_in_16_seconds,
            earlier: 0,
            origin: now,
            synthesiser,
            level: 0,
            made: 0,
            silent_from: 0,
            listeners: Vec::new(),
        }
    }

    pub fn add(&mut self, listener: SharedListener) {
        self.listeners.push(listener);
    }

    pub fn step(&mut self, time: u64, level: i16) {
        if level == self.level {
            return;
        }
        let (sample, phase) = self.place(time);
        if sample - self.made >= BLOCK as u64 {
            self.make_until(sample);
        }
        let offset = (sample - self.made) * PHASES + phase;
        let change = i32::from(level) - i32::from(self.level);
        (self.synthesiser.add_delta(offset as u32, change)).expect(FITS);
        (self.level, self.silent_from) = (level, sample + FADE);
    }

    /// Gives the listeners all that comes before `time`.
    pub fn pass(&mut self, time: u64) {
        self.make_until(self.place(time).0);
    }

    /// The machine has gone from one time to another, and the sound goes straight on.
    pub fn jump(&mut self, from: u64, to: u64) {
        (self.earlier, self.origin) = (self.played(from), to);
    }

    fn played(&self, time: u64) -> u64 {
        self.earlier
            .saturating_add(time.saturating_sub(self.origin))
    }

    /// The number of the sample in which `time` falls, and the phase within it.
    fn place(&self, time: u64) -> (u64, u64) {
        let in_16_seconds = u128::from(16 * PHASES * u64::from(SAMPLE_RATE));
        let place =
            u128::from(self.played(time)) * in_16_seconds / u128::from(self.ticks_in_16_seconds);
        let sample = (place / u128::from(PHASES)) as u64;
        (sample.max(self.made), place as u64 % PHASES)
    }

    fn make_until(&mut self, end: u64) {
        while self.made < end.min(self.silent_from) {
            let count = (end.min(self.silent_from) - self.made).min(BLOCK as u64);
            let block = &mut [0; BLOCK][..count as usize];
            (self.synthesiser.end_frame((count * PHASES) as u32)).expect(FITS);
            self.synthesiser.read_samples(block, false);
            for listener in &self.listeners {
                listener.borrow_mut().hear(block);
            }
            self.made += count;
        }
        if self.made < end {
            for listener in &self.listeners {
                listener.borrow_mut().hear_silence(end - self.made);
            }
            self.made = end;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Listener;
    use std::cell::RefCell;
    use std::rc::Rc;

    const SECOND: u64 = 3_250_000;

    impl Listener for Vec<i16> {
        fn hear(&mut self, samples: &[i16]) {
            self.extend(samples);
        }

        fn hear_silence(&mut self, count: u64) {
            self.resize(self.len() + count as usize, 0);
        }
    }

    /// A second in which the level changes at each of `edges`, taken in slices.
    fn square(edges: impl IntoIterator<Item = u64>, slice: u64) -> Vec<i16> {
        let (mut track, heard) = (
            Soundtrack::new(16 * SECOND, 0),
            Rc::new(RefCell::new(vec![])),
        );
        track.add(heard.clone());
        let mut edges = edges
            .into_iter()
            .zip([30_000, 0].repeat(1 << 17))
            .peekable();
        for end in (0..SECOND).step_by(slice as usize).chain([SECOND]) {
            while let Some((time, level)) = edges.next_if(|&(time, _)| time <= end) {
                track.step(time, level);
            }
            track.pass(end);
        }
        heard.take()
    }

    #[test]
    fn a_square_wave_keeps_its_pitch_however_it_is_sliced() {
        let edges = || (0..SECOND / 4).step_by(3250).chain([SECOND * 3 / 4]);
        let whole = square(edges(), SECOND);
        let rises = (whole[..12_000].windows(2)).filter(|two| two[0] < 1000 && two[1] >= 1000);
        assert_eq!((whole.len(), rises.count()), (48_000, 125));
        for slice in [61, 65_000, 777_777] {
            assert!(square(edges(), slice) == whole);
        }
    }

    #[test]
    fn a_steady_level_has_faded_before_samples_give_way_to_silence() {
        for edges in [&[0][..], &[0, SECOND / 4]] {
            let samples = square(edges.iter().copied(), SECOND);
            let last_edge = 12_000 * (edges.len() - 1);
            let last_sound = samples.iter().rposition(|&sample| sample != 0).unwrap();
            assert!((2000..FADE as usize - 1000).contains(&(last_sound - last_edge)));
        }
    }

    #[test]
    fn a_tone_above_hearing_does_not_alias() {
        let power = |half_wave| {
            let samples = square((0..SECOND).step_by(half_wave), SECOND);
            let steady = samples[24_000..].iter();
            steady.map(|&sample| f64::from(sample).powi(2)).sum::<f64>()
        };
        // The AY's three highest, from 102 to 34 kHz, against one of 500 Hz.
        for half_wave in [16, 32, 48] {
            let decibels = 10.0 * (power(half_wave) / power(3250)).log10();
            assert!(decibels < -45.0, "{half_wave}: {decibels}");
        }
    }
}
