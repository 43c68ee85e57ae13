//! Key presses that are decided beforehand, for any machine.

use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

/// Single keys, and the times during which they are down. It is read from a list such as `5@1.5,A@2:0.5`.
pub struct Presses<Key>(Vec<(Key, Range<Duration>)>);

impl<Key> Default for Presses<Key> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Key: Copy + Eq> Presses<Key> {
    /// When the last key goes down.
    pub(crate) fn last_start(&self) -> Duration {
        let starts = self.0.iter().map(|(_, span)| span.start);
        starts.max().unwrap_or_default()
    }

    /// In order of time, when each key goes down (true) or comes up (false). Every press puts its key
    /// down, and the key comes up once no press is holding it.
    pub(crate) fn transitions(&self) -> Vec<(Duration, Key, bool)> {
        let starts = self.0.iter().map(|(key, span)| (span.start, *key, true));
        let ends = self.0.iter().map(|(key, span)| (span.end, *key, false));
        let mut edges = Vec::from_iter(starts.chain(ends));
        // The sort is stable, so at any one time the starts come first.
        edges.sort_by_key(|&(time, ..)| time);
        // A keyboard has few keys, so a list will do.
        let mut holders: Vec<(Key, i32)> = Vec::new();
        edges.retain(|&(_, key, is_start)| {
            let place = holders.iter().position(|&(held, _)| held == key);
            let place = place.unwrap_or_else(|| {
                holders.push((key, 0));
                holders.len() - 1
            });
            let (_, count) = &mut holders[place];
            *count += if is_start { 1 } else { -1 };
            is_start || *count == 0
        });
        edges
    }
}

impl<Key: FromStr<Err = String>> FromStr for Presses<Key> {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let entry = |entry: &str| {
            let no_time = || format!("{entry:?} needs a time, as in {entry}@1.5");
            let (keys, when) = entry.split_once('@').ok_or_else(no_time)?;
            let (down, held) = when.split_once(':').unwrap_or((when, "0.1"));
            let down = parse_seconds(down)?;
            let span = down..down.saturating_add(parse_seconds(held)?);
            let press = |key: &str| Ok((key.parse()?, span.clone()));
            keys.split('+').map(press).collect::<Result<Vec<_>, _>>()
        };
        Ok(Self(entries(list, entry)?.into_iter().flatten().collect()))
    }
}

/// Reads a number of seconds. One too large to hold is as good as for ever.
pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(format!("{text:?} is not a number of seconds from 0 up")),
    }
}

pub fn entries<T>(list: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let entries = list.split(',').map(str::trim);
    entries
        .filter(|entry| !entry.is_empty())
        .map(read)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    #[test]
    fn a_key_comes_up_at_the_end_of_the_last_press_that_holds_it() {
        let presses: Presses<recomp81_elf::Key> = "in@2:1,in@1:1,5+in@5:0".parse().unwrap();
        let show = |(time, key, is_down)| format!("{time:?} {key:?} {is_down}");
        assert_eq!(
            Vec::from_iter(presses.transitions().into_iter().map(show)).join(", "),
            "1s In true, 2s In true, 3s In false, \
             5s Hex(5) true, 5s In true, 5s Hex(5) false, 5s In false"
        );
    }

    #[test]
    fn seconds_are_never_negative_and_never_overflow() {
        assert_eq!(parse_seconds("1.5"), Ok(Duration::from_millis(1500)));
        assert_eq!(parse_seconds("1e300"), Ok(Duration::MAX));
        for text in ["-1", "NaN", "", "soon"] {
            assert!(parse_seconds(text).is_err(), "{text}");
        }
    }

    /// A key that counts how often it is compared.
    #[derive(Clone, Copy)]
    struct Counted<'a>(&'a Cell<usize>);

    impl PartialEq for Counted<'_> {
        fn eq(&self, _: &Self) -> bool {
            self.0.set(self.0.get() + 1);
            true
        }
    }

    impl Eq for Counted<'_> {}

    #[test]
    fn presses_are_not_compared_with_each_other() {
        const PRESSES: usize = 14_000;
        let (comparisons, second) = (Cell::new(0), Duration::from_secs(1));
        let press = |at| (Counted(&comparisons), second * at..second * at + second / 2);
        let presses = Presses((0..PRESSES as u32).map(press).collect());
        assert_eq!(presses.transitions().len(), 2 * PRESSES);
        assert!(comparisons.get() <= 4 * PRESSES);
    }
}
