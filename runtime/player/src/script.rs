//! Keys given on the command line, for any machine.

use crate::options::seconds;
use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

/// `--press`: keys, and the times during which they are down.
pub struct Presses<Key>(pub Vec<(Key, Range<Duration>)>);

impl<Key> Default for Presses<Key> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Key: FromStr<Err = String>> FromStr for Presses<Key> {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let entry = |entry: &str| {
            let no_time = || format!("{entry:?} needs a time, as in {entry}@1.5");
            let (key, when) = entry.split_once('@').ok_or_else(no_time)?;
            let (down, held) = when.split_once(':').unwrap_or((when, "0.1"));
            let down = seconds(down)?;
            Ok((key.parse()?, down..down.saturating_add(seconds(held)?)))
        };
        entries(list, entry).map(Self)
    }
}

pub fn entries<T>(list: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let entries = list.split(',').map(str::trim);
    entries
        .filter(|entry| !entry.is_empty())
        .map(read)
        .collect()
}
