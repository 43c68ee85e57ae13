//! A speaker on the sync signal, which passes tones and not the picture's pulses.
//!
//! A television buzzes with every frame and clicks at every change of mode. Here the signal is heard
//! only once it has made a few cycles, each shorter than a frame, with no picture among them.

use super::{Edge, Purpose};
use crate::clock::CLOCK_HZ;
use crate::ula::LINE;

const LOW: i16 = -8192;
/// A display routine makes fewer between two pictures: the frame's pulse, and one to reset the row.
const CYCLES_OF_A_TONE: u8 = 2;
/// A longer cycle, which is below 65 Hz, may be a frame.
const LONGEST_CYCLE: u64 = 50_000;
const LONGEST_REST: u64 = CLOCK_HZ;

#[derive(Clone, Copy, Default)]
pub struct SyncSpeaker {
    is_low: bool,
    /// Whether all that has put the signal at this level was [`Purpose::Incidental`].
    is_incidental: bool,
    last_fall: Option<u64>,
    /// Those of the tone so far, until there are enough.
    cycles: u8,
    /// Whether the last cycle was long. One such is a rest in a tune, and two are frames.
    has_rested: bool,
}

impl SyncSpeaker {
    /// Gives the new level, if the edge is heard.
    pub fn follow(&mut self, edge: Edge, purpose: Purpose, now: u64) -> Option<i16> {
        let is_low = matches!(edge, Edge::Fall);
        let (is_change, was_incidental) = (is_low != self.is_low, self.is_incidental);
        let is_incidental = purpose == Purpose::Incidental;
        if purpose == Purpose::Other || is_change && is_incidental && was_incidental {
            *self = Self::default();
        }
        self.is_low = is_low;
        self.is_incidental = is_incidental && (is_change || was_incidental);
        if !is_change {
            return None;
        }
        if self.is_low
            && let Some(last) = self.last_fall.replace(now)
        {
            self.count_cycle(now - last);
        }
        self.is_tone().then_some(if self.is_low { LOW } else { 0 })
    }

    fn is_tone(&self) -> bool {
        self.cycles == CYCLES_OF_A_TONE
    }

    fn count_cycle(&mut self, length: u64) {
        let is_rest = self.is_tone() && !self.has_rested && length <= LONGEST_REST;
        self.has_rested = length > LONGEST_CYCLE;
        if self.has_rested && !is_rest {
            self.cycles = 0;
        } else if length > LINE {
            // Shorter ones may be part of a tune, but alone they are a way to draw.
            self.cycles = CYCLES_OF_A_TONE.min(self.cycles + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of these cycles are heard. One of no length stands for a picture.
    fn heard(cycles: &[u64]) -> String {
        let (mut speaker, mut now) = (SyncSpeaker::default(), 0);
        String::from_iter(cycles.iter().map(|&length| {
            let purpose = if length > 0 {
                Purpose::Sound
            } else {
                Purpose::Other
            };
            let fall = speaker.follow(Edge::Fall, purpose, now);
            speaker.follow(Edge::Rise, purpose, now + length / 2);
            now += length;
            if fall.is_some() { '#' } else { '.' }
        }))
    }

    #[test]
    fn a_tone_is_heard_from_its_third_cycle_and_across_a_rest() {
        assert_eq!(heard(&[999, 999, 999, 500_000, 999, 999]), "..####");
        assert_eq!(heard(&[999, 999, 999, 5_000_000, 999, 999]), "..##..");
    }

    #[test]
    fn frames_are_not_heard_with_or_without_a_picture() {
        assert_eq!(heard(&[54_235; 5]), ".....");
        assert_eq!(heard(&[LINE; 5]), ".....");
        assert_eq!(heard(&[0, 999, 999, 0, 999, 999]), "......");
        assert_eq!(heard(&[999, 999, 64_171, 64_171, 64_171, 64_171]), "..##..");
    }
}
