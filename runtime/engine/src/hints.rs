//! What a run has found out about a program's code that reading it could not.

use crate::LAYERS;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Addresses at which control arrives.
    pub entries: BTreeSet<u16>,
    /// Bytes of operands that change.
    pub patched: BTreeSet<u16>,
    pub captures: Vec<Capture>,
    /// Those of the game's other programs, by their index on its cassette.
    pub parts: BTreeMap<usize, Hints>,
}

/// Code that the program is not loaded with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Capture {
    pub entries: BTreeSet<u16>,
    pub bytes: BTreeMap<u16, u8>,
}

impl Hints {
    pub fn merge(&mut self, other: Self) {
        self.entries.extend(other.entries);
        self.patched.extend(other.patched);
        for capture in other.captures {
            self.add_capture(capture);
        }
        for (part, hints) in other.parts {
            if hints != Self::default() {
                self.parts.entry(part).or_default().merge(hints);
            }
        }
    }

    /// Adds to the first capture that has no other bytes at the same addresses, or else makes a new
    /// one if there is a layer left for it. Gives that capture's index.
    pub fn add_capture(&mut self, new: Capture) -> Option<usize> {
        let agrees = |old: &Capture| {
            new.bytes
                .iter()
                .all(|(address, byte)| old.bytes.get(address).is_none_or(|old| old == byte))
        };
        let index = self
            .captures
            .iter()
            .position(agrees)
            .unwrap_or(self.captures.len());
        if index == self.captures.len() && index + 1 < LAYERS {
            self.captures.push(Capture::default());
        }
        let capture = self.captures.get_mut(index)?;
        capture.entries.extend(new.entries);
        capture.bytes.extend(new.bytes);
        Some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capture(address: u16, bytes: &[u8]) -> Capture {
        Capture {
            entries: [address].into(),
            bytes: (address..).zip(bytes.iter().copied()).collect(),
        }
    }

    #[test]
    fn only_captures_that_disagree_take_a_layer_each() {
        let mut hints = Hints::default();
        assert_eq!(hints.add_capture(capture(100, &[1, 2])), Some(0));
        assert_eq!(hints.add_capture(capture(101, &[2, 3])), Some(0));
        assert_eq!(hints.add_capture(capture(101, &[9])), Some(1));
    }

    #[test]
    fn captures_stop_when_the_layers_run_out() {
        let mut hints = Hints::default();
        let kept = (0..=255).filter_map(|byte| hints.add_capture(capture(100, &[byte])));
        assert_eq!(kept.count(), LAYERS - 1);
    }
}
