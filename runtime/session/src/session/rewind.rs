//! The recent states of any machine. Only the latest is whole: each of the others is kept as its
//! difference from the next, compressed.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::time::Duration;

/// The least emulated time between two states, and enough of them for 75 seconds.
const INTERVAL: Duration = Duration::from_millis(100);
const MOST_STEPS: usize = 750;
const QUICKEST_COMPRESSION: u8 = 1;

pub struct Rewind<State> {
    latest: Option<Vec<u8>>,
    /// The oldest comes first.
    differences: VecDeque<Box<[u8]>>,
    last_recorded: Option<Duration>,
    state: PhantomData<State>,
}

impl<State> Default for Rewind<State> {
    fn default() -> Self {
        Self {
            latest: None,
            differences: VecDeque::new(),
            last_recorded: None,
            state: PhantomData,
        }
    }
}

impl<State: Serialize + DeserializeOwned> Rewind<State> {
    /// Asks for the state at the emulated `time`, unless the last was only just taken.
    pub fn record(&mut self, time: Duration, state: impl FnOnce() -> State) {
        if self
            .last_recorded
            .is_some_and(|last| last.abs_diff(time) < INTERVAL)
        {
            return;
        }
        self.last_recorded = Some(time);
        let Ok(new) = serde_json::to_vec(&state()) else {
            return;
        };
        // An unchanged state takes no step, so waiting does not push out the old ones.
        if let Some(old) = self.latest.take().filter(|old| *old != new) {
            if self.differences.len() == MOST_STEPS {
                self.differences.pop_front();
            }
            let difference = compress_to_vec(&xor(old, &new), QUICKEST_COMPRESSION);
            self.differences.push_back(difference.into());
        }
        self.latest = Some(new);
    }

    /// Leaves `time` out of the interval, so that quick work does not push out the old states.
    pub fn skip(&mut self, time: Duration) {
        self.last_recorded = self.last_recorded.map(|last| last + time);
    }

    /// Takes the latest state that is left.
    pub fn step_back(&mut self) -> Option<State> {
        let latest = self.latest.take()?;
        let difference = self
            .differences
            .pop_back()
            .and_then(|packed| decompress_to_vec(&packed).ok());
        self.latest = difference.map(|difference| xor(difference, &latest));
        self.last_recorded = None;
        serde_json::from_slice(&latest).ok()
    }
}

fn xor(mut bytes: Vec<u8>, other: &[u8]) -> Vec<u8> {
    bytes
        .iter_mut()
        .zip(other)
        .for_each(|(byte, other)| *byte ^= other);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Duration = Duration::from_millis(20);

    #[test]
    fn more_than_a_minute_comes_back_in_order_and_takes_little_room() {
        let state = |frame: u32| ("memory ".repeat(300), frame, "x".repeat(frame as usize % 7));
        let mut history = Rewind::default();
        (0..=5000).for_each(|frame| history.record(FRAME * frame, || state(frame)));
        assert!(history.differences.iter().all(|packed| packed.len() < 200));

        let past = Vec::from_iter(std::iter::from_fn(|| history.step_back()));
        assert_eq!(
            past,
            Vec::from_iter((1250..=5000).rev().step_by(5).map(state))
        );
    }

    #[test]
    fn play_goes_on_from_where_it_was_rewound_to() {
        let mut history = Rewind::default();
        (0..3).for_each(|step| history.record(INTERVAL * step, || step));
        assert_eq!([(); 2].map(|()| history.step_back()), [Some(2), Some(1)]);
        history.record(INTERVAL, || 9);
        assert_eq!(
            [(); 3].map(|()| history.step_back()),
            [Some(9), Some(0), None]
        );
    }
}
