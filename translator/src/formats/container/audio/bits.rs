//! Turns bursts into bits.
//!
//! The signal has no checksum, but it says each bit twice: by the length of its burst, and by the
//! time until the next one. A 1 that has lost its last pulses looks like a 0, but the gap after it
//! is then too long. So a train of bits ends at any burst or gap that is unlike its neighbours.

use super::bursts::Burst;

/// In seconds. At the right speed a 0 takes about 1.2 ms, a 1 takes 2.8 ms and a gap 1.4 ms.
const BETWEEN_0_AND_1: f64 = 0.001_95;
const LONGEST_GAP: f64 = 0.003_5;
/// How far a burst or a gap may be from the usual, as a part of the difference between a 0 and a 1.
const TOLERANCE: f64 = 0.4;
/// A burst so many times louder or softer than the last belongs to another sound.
const LOUDNESS_STEP: f32 = 3.0;
/// Noise and speech do not keep time for so many bits.
const SHORTEST_TRAIN: usize = 64;

/// Bits that follow one another with no flaw.
#[derive(Clone)]
pub struct Train {
    pub bits: Vec<bool>,
    /// In seconds, for each bit.
    pub starts: Vec<f64>,
    pub end: f64,
    pub ending: Ending,
}

impl Train {
    pub fn start(&self) -> f64 {
        self.starts[0]
    }

    /// Puts the bits of `next`, from `index` on, in place of its last.
    pub fn go_on_as(&mut self, next: &Self, index: usize) {
        let last = self.bits.len() - 1..;
        (self.bits).splice(last.clone(), next.bits[index..].iter().copied());
        (self.starts).splice(last, next.starts[index..].iter().copied());
        (self.end, self.ending) = (next.end, next.ending);
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    /// The next burst is late, faint or absent.
    Silence,
    /// The next burst is early, or is neither a 0 nor a 1.
    Noise,
}

/// The usual lengths in one stretch of sound, which depend on the tape's speed and the recorder.
struct Timing {
    zero: f64,
    one: f64,
    gap: f64,
    /// The hiss in the gaps.
    floor: f64,
}

impl Timing {
    fn of(bursts: &[Burst]) -> Option<Self> {
        let lengths = bursts.iter().map(Burst::length);
        let (zeros, ones) = lengths.partition(|&length| length < BETWEEN_0_AND_1);
        let gaps = bursts.windows(2).map(|pair| pair[1].start - pair[0].end);
        Some(Self {
            zero: typical(zeros)?,
            one: typical(ones)?,
            gap: typical(gaps.collect())?,
            floor: typical(bursts.iter().map(|burst| burst.floor.into()).collect())?,
        })
    }

    fn is_near(&self, length: f64, usual: f64) -> bool {
        (length - usual).abs() <= TOLERANCE * (self.one - self.zero)
    }

    /// Noise that covers the gap between a 0 and a 1 can move it, and so swap them with no fault in
    /// the timing. Steady hiss is almost never so far above its usual level.
    fn has_noise_before(&self, burst: &Burst) -> bool {
        f64::from(burst.floor) > 4.5 * self.floor + 0.03 * f64::from(burst.peak)
    }

    fn bit(&self, burst: &Burst) -> Option<bool> {
        let is_one = self.is_near(burst.length(), self.one);
        (is_one || self.is_near(burst.length(), self.zero)).then_some(is_one)
    }
}

/// The interquartile mean, which ignores strays as a median does but is finer than one sample.
fn typical(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let middle = &values[values.len() / 4..values.len() - values.len() / 4];
    (!middle.is_empty()).then(|| middle.iter().sum::<f64>() / middle.len() as f64)
}

/// Checks that bits take the time that they should. Noise can leave every burst and gap nearly
/// right, but a 0 that is read as a 1 leaves the next few bits early by the whole difference.
#[derive(Default)]
struct Clock {
    ticks: u32,
    /// How much longer than usual bits take just here, as a fraction. Tape does not run evenly.
    stretch: f64,
    /// By how many seconds each of the last bits overran.
    overruns: [f64; 3],
}

impl Clock {
    /// The stretch is averaged over about so many bits.
    const MEMORY: u32 = 12;

    /// Takes the time from the start of a bit to the start of the next.
    fn keeps_time(&mut self, timing: &Timing, bit: bool, period: f64) -> bool {
        let usual = timing.gap + if bit { timing.one } else { timing.zero };
        let overrun = period - usual * (1.0 + self.stretch);
        self.ticks = Self::MEMORY.min(self.ticks + 1);
        self.stretch += overrun / usual / f64::from(self.ticks + 1);
        self.overruns = [self.overruns[1], self.overruns[2], overrun];
        self.overruns.iter().sum::<f64>().abs() <= (timing.one - timing.zero) / 2.0
    }
}

pub fn trains(bursts: &[Burst]) -> Vec<Train> {
    let is_one_sound = |one: &Burst, next: &Burst| {
        next.start - one.end <= LONGEST_GAP
            && one.peak.max(next.peak) <= LOUDNESS_STEP * one.peak.min(next.peak)
    };
    let mut trains = Vec::new();
    for stretch in bursts.chunk_by(is_one_sound) {
        let Some(timing) = Timing::of(stretch) else {
            continue;
        };
        let mut rest = stretch;
        while !rest.is_empty() {
            let train = first_train(rest, &timing);
            rest = &rest[train.bits.len().max(1)..];
            trains.extend((train.bits.len() >= SHORTEST_TRAIN).then_some(train));
        }
    }
    trains
}

/// The train that `bursts` starts with, which is empty if the first is no bit.
fn first_train(bursts: &[Burst], timing: &Timing) -> Train {
    let start = bursts[0].start;
    let (mut bits, mut end, mut ending) = (Vec::new(), start, Ending::Silence);
    let (mut clock, mut last_start) = (Clock::default(), start);
    for burst in bursts {
        let gap = burst.start - end;
        let is_on_time = bits.last().is_none_or(|&bit| {
            timing.is_near(gap, timing.gap)
                && clock.keeps_time(timing, bit, burst.start - last_start)
        });
        let may_be_swapped =
            |bit: bool| bits.last() == Some(&!bit) && timing.has_noise_before(burst);
        match timing.bit(burst) {
            Some(bit) if is_on_time && !may_be_swapped(bit) => bits.push(bit),
            _ if !is_on_time && gap > timing.gap => break,
            _ => {
                ending = Ending::Noise;
                break;
            }
        }
        (last_start, end) = (burst.start, burst.end);
    }
    Train {
        starts: Vec::from_iter(bursts[..bits.len()].iter().map(|burst| burst.start)),
        bits,
        end,
        ending,
    }
}
