//! Keys given on the command line.

use super::t_states;
use crate::script::{Presses, entries};
use recomp81_zx81::Keys;
use std::collections::{HashSet, VecDeque};
use std::str::FromStr;

/// `--keys`: what INKEY$ sees, and how many times.
#[derive(Clone, Default)]
pub struct KeyScript(pub Vec<(Keys, u32)>);

impl FromStr for KeyScript {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let entry = |entry: &str| {
            let (key, times) = entry.split_once('*').unwrap_or((entry, "1"));
            let no_count = |_| format!("{times:?} in {entry:?} is not a count");
            Ok((key.parse()?, times.parse().map_err(no_count)?))
        };
        entries(list, entry).map(Self)
    }
}

pub type PressScript = Presses<Keys>;

impl PressScript {
    /// Each time at which the keyboard changes, in order, and the keys that are down from then.
    pub fn changes(&self) -> VecDeque<(u64, Keys)> {
        let (transitions, mut down) = (self.transitions(), HashSet::new());
        let moments = transitions.chunk_by(|one, next| one.0 == next.0);
        VecDeque::from_iter(moments.map(|moment| {
            for &(_, key, is_down) in moment {
                if is_down {
                    down.insert(key);
                } else {
                    down.remove(&key);
                }
            }
            let keys = down.iter().fold(Keys::NONE, |all, &key| all | key);
            (t_states(moment[0].0), keys)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_zx81::CLOCK_HZ;

    #[test]
    fn a_key_is_seen_once_unless_it_has_a_count() {
        let script: KeyScript = "5*3,,none".parse().unwrap();
        assert_eq!(
            script.0,
            [(Keys::from_str("5").unwrap(), 3), (Keys::NONE, 1)]
        );
    }

    #[test]
    fn presses_may_overlap_and_come_in_any_order() {
        let (a, b) = (Keys::from_str("A").unwrap(), Keys::from_str("B").unwrap());
        let script: PressScript = "B@2,A@1:2".parse().unwrap();
        let expected = [(10, a), (20, a | b), (21, a), (30, Keys::NONE)];
        let expected = expected.map(|(tenths, keys)| (tenths * CLOCK_HZ / 10, keys));
        assert_eq!(script.changes(), expected);
    }

    #[test]
    fn a_key_that_two_chords_share_stays_down_for_both() {
        let script: PressScript = "shift+A@1:2,shift+B@2:2".parse().unwrap();
        let expected = [
            (1, "shift+A"),
            (2, "shift+A+B"),
            (3, "shift+B"),
            (4, "none"),
        ];
        let expected = expected.map(|(second, keys)| (second * CLOCK_HZ, keys.parse().unwrap()));
        assert_eq!(script.changes(), expected);
    }

    #[test]
    fn faulty_entries_are_refused() {
        for list in ["5*", "5*-1", "5*99999999999", "fire"] {
            assert!(list.parse::<KeyScript>().is_err(), "{list}");
        }
        for list in ["5", "5@", "5@-1", "5@1:NaN", "fire@1"] {
            assert!(list.parse::<PressScript>().is_err(), "{list}");
        }
    }
}
