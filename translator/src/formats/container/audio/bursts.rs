//! Finds where the tone is on, by a threshold that follows the volume.

use super::envelope::seconds;
use std::borrow::Cow;

/// The volume is judged from so many blocks on each side.
const REACH: usize = 2;
/// In seconds. A shorter gap is a weak pulse, and a shorter burst is a click.
const SHORTEST_GAP: f64 = 0.000_4;
const SHORTEST_BURST: f64 = 0.000_55;

/// How the threshold follows the volume. No one way suits every tape.
#[derive(Clone, Copy)]
pub enum Tracking {
    /// Over several bits, which withstands clicks.
    Steady,
    /// Over little more than a gap, which follows a sudden dip where the tape is creased.
    Quick,
    /// Steady, on an envelope that is first smoothed, which withstands loud hiss.
    Smoothed,
}

impl Tracking {
    pub const ALL: [Self; 3] = [Self::Steady, Self::Quick, Self::Smoothed];

    /// The part of the volume above which the tone is on. Without smoothing it takes more to start
    /// a burst than to go on, so that noise on an edge makes only one. With it, noise is more apt
    /// to eat into a burst than to add to it, so the threshold is under half.
    fn threshold(self, is_on: bool) -> f32 {
        match self {
            Self::Smoothed => 0.44,
            _ if is_on => 0.42,
            _ => 0.52,
        }
    }

    /// The values of the envelope that share a threshold: 2.5 ms of them, or 0.6.
    fn block(self) -> usize {
        match self {
            Self::Steady | Self::Smoothed => 16,
            Self::Quick => 4,
        }
    }

    fn volume(self, peaks: &[f32], block: usize) -> f32 {
        let near = &peaks[block.saturating_sub(REACH)..peaks.len().min(block + REACH + 1)];
        let top_two = |(first, second): (f32, f32), &peak: &f32| {
            (first.max(peak), second.max(first.min(peak)))
        };
        let (highest, second) = near.iter().fold((0.0, 0.0), top_two);
        match self {
            // The highest may be a click, which would hide the bits beside it.
            Self::Steady | Self::Smoothed => second,
            Self::Quick => highest,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Burst {
    /// In seconds.
    pub start: f64,
    pub end: f64,
    pub peak: f32,
    /// The envelope in the middle of the gap before it.
    pub floor: f32,
}

impl Burst {
    pub fn length(&self) -> f64 {
        self.end - self.start
    }
}

/// Where there is only hiss, the threshold falls to it and finds bursts of no regular length.
pub fn find(envelope: &[f32], tracking: Tracking) -> Vec<Burst> {
    let envelope: Cow<[f32]> = match tracking {
        Tracking::Smoothed => envelope.windows(3).map(|near| near.iter().sum()).collect(),
        _ => envelope.into(),
    };
    let size = tracking.block();
    let peak = |block: &[f32]| block.iter().copied().fold(0.0, f32::max);
    let peaks = Vec::from_iter(envelope.chunks(size).map(peak));
    let mut bursts: Vec<Burst> = Vec::new();
    let mut is_on = false;
    for (number, block) in envelope.chunks(size).enumerate() {
        let volume = tracking.volume(&peaks, number);
        for (index, &value) in (number * size..).zip(block) {
            is_on = value > volume * tracking.threshold(is_on);
            if !is_on {
                continue;
            }
            let (start, end) = (seconds(index), seconds(index + 1));
            match bursts.last_mut() {
                Some(last) if start - last.end < SHORTEST_GAP => {
                    (last.end, last.peak) = (end, last.peak.max(value));
                }
                _ => {
                    let (peak, floor) = (value, 0.0);
                    bursts.push(Burst {
                        start,
                        end,
                        peak,
                        floor,
                    });
                }
            }
        }
    }
    bursts.retain(|burst| burst.length() >= SHORTEST_BURST);
    let mut last_end = 0.0;
    for burst in &mut bursts {
        let middle = (last_end + burst.start) / 2.0;
        burst.floor = envelope[(middle / seconds(1)) as usize];
        last_end = burst.end;
    }
    bursts
}
