//! Carries one reading of a channel over its flaws, on the other readings of it.
//!
//! Each way of tracking the volume trips in other places, so in a long recording none may get to the
//! end alone. Spliced, they fail only where they all do.

use super::bits::Train;

/// Two trains must agree on so many bits before the flaw, and the second must go on as far beyond.
const OVERLAP: usize = 16;
/// In seconds. Readings of one bit start closer than this, and neighbours twice as far apart.
const SAME_BIT: f64 = 0.001;

/// The trains of `own`, each taken as far as any of `all` can take it.
pub fn extended(own: &[Train], all: &[Vec<Train>]) -> Vec<Train> {
    let mut trains: Vec<Train> = Vec::new();
    for train in own {
        if trains
            .last()
            .is_none_or(|last| last.end < train.end - SAME_BIT)
        {
            let mut train = train.clone();
            while let Some((next, index)) = all.iter().find_map(|other| sequel(&train, other)) {
                train.go_on_as(next, index);
            }
            trains.push(train);
        }
    }
    trains
}

/// The one of `others` that goes on where `train` ends, and its index of `train`'s last bit. That
/// bit is not compared, as it has no gap after it to vouch for it.
fn sequel<'a>(train: &Train, others: &'a [Train]) -> Option<(&'a Train, usize)> {
    let (last, trusted) = (*train.starts.last()?, train.bits.split_last()?.1);
    let next = others.get(others.partition_point(|other| other.end < last))?;
    let index = next
        .starts
        .partition_point(|&start| start < last - SAME_BIT);
    let goes_on = index + OVERLAP < next.bits.len() && next.starts[index] < last + SAME_BIT;
    let agrees = trusted.ends_with(&next.bits[index.checked_sub(OVERLAP)?..index]);
    (goes_on && agrees).then_some((next, index))
}
