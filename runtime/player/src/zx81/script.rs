//! Keys given on the command line.

use super::t_states;
use crate::options::seconds;
use recomp81_zx81::Keys;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;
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

/// `--press`: keys, and the T-states during which they are down.
#[derive(Clone, Default)]
pub struct PressScript(Vec<(Keys, Range<u64>)>);

impl FromStr for PressScript {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let entry = |entry: &str| {
            let no_time = || format!("{entry:?} needs a time, as in {entry}@1.5");
            let (key, when) = entry.split_once('@').ok_or_else(no_time)?;
            let (down, held) = when.split_once(':').unwrap_or((when, "0.1"));
            let down = seconds(down)?;
            let up = down.saturating_add(seconds(held)?);
            Ok((key.parse()?, t_states(down)..t_states(up)))
        };
        entries(list, entry).map(Self)
    }
}

impl PressScript {
    /// Each time at which the keyboard changes, in order, and the keys that are down from then.
    pub fn changes(&self) -> VecDeque<(u64, Keys)> {
        let ends = self.0.iter().flat_map(|(_, span)| [span.start, span.end]);
        let down_at = |time| {
            let down = self.0.iter().filter(|(_, span)| span.contains(&time));
            (time, down.fold(Keys::NONE, |all, &(keys, _)| all | keys))
        };
        BTreeSet::from_iter(ends).into_iter().map(down_at).collect()
    }
}

fn entries<T>(list: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let entries = list.split(',').map(str::trim);
    entries
        .filter(|entry| !entry.is_empty())
        .map(read)
        .collect()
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
