//! Keys given on the command line.

use super::t_states;
use crate::script::{Presses, entries};
use recomp81_zx81::Keys;
use std::collections::{BTreeSet, VecDeque};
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
        let ends = self.0.iter().flat_map(|(_, span)| [span.start, span.end]);
        let down_at = |time| {
            let down = self.0.iter().filter(|(_, span)| span.contains(&time));
            (
                t_states(time),
                down.fold(Keys::NONE, |all, &(keys, _)| all | keys),
            )
        };
        BTreeSet::from_iter(ends).into_iter().map(down_at).collect()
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
    fn faulty_entries_are_refused() {
        for list in ["5*", "5*-1", "5*99999999999", "fire"] {
            assert!(list.parse::<KeyScript>().is_err(), "{list}");
        }
        for list in ["5", "5@", "5@-1", "5@1:NaN", "fire@1"] {
            assert!(list.parse::<PressScript>().is_err(), "{list}");
        }
    }
}
