//! Recorded plays, for any machine. docs/replays.md describes their file.
//!
//! A run is decided by how its machine was set up, and by its inputs and their times. So a
//! [`Recording`] is a header and a list of timed events. [`Recorded`] stands between a run and its
//! machine and writes one, and [`Replay`] gives one back.
//!
//! A recording holds its header and its inputs as text, which each machine's [`Recordable`] spells.

mod checkpoint;
mod clock;
mod header;
mod journal;
mod read;
mod recordable;
mod recorded;
mod replay;
mod verdict;
mod write;

pub(crate) use checkpoint::Appearance;
pub(crate) use clock::Clock;
pub(crate) use header::{Header, Settings, keys_of};
pub use journal::Mark;
pub(crate) use recordable::{Delivery, Recordable, Stop};
pub(crate) use recorded::Recorded;
pub use replay::Progress;
pub(crate) use replay::Replay;
pub use verdict::{Difference, Verdict};

use checkpoint::Checkpoint;
use recomp81_engine::hooks::Kept;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

pub const SIGNATURE: &str = "recomp81-replay";
const VERSION: u32 = 1;

/// In bytes. It also bounds all that a file's data unpacks to.
pub const LARGEST_RECORDING: usize = 32 << 20;
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);
/// The most marks that may be waiting for their rewinds, since a replay holds a state for each.
const MOST_OPEN_MARKS: usize = 1000;

/// States and tapes, each under the name by which lines refer to it.
type Data = BTreeMap<String, Rc<[u8]>>;

/// A file that has been read.
#[derive(Debug)]
pub struct Recording {
    text: String,
    /// What the file has in place of each line feed of `text`.
    line_end: &'static str,
    header: Vec<Numbered<(String, String)>>,
    /// The last is the end.
    entries: Vec<Numbered<Entry>>,
    data: Data,
}

#[derive(Debug)]
struct Numbered<T> {
    line: usize,
    item: T,
}

#[derive(Clone, Debug)]
struct Entry {
    /// Since the last event that is not passive.
    delay: Duration,
    event: Event,
}

#[derive(Clone, Debug)]
enum Event<Input = String> {
    /// It is given once the machine has run to its time.
    Input(Input),
    /// It is given beforehand, and takes effect at its time, even in the middle of a line.
    Queued(Input),
    /// The values that hooks keep between plays become these.
    Recall(Kept),
    /// The program stops by itself, as at an INPUT.
    Prompt,
    Restart,
    /// To the mark with this number.
    Rewind(u32),
    /// To the state that is the data of this name.
    Restore(String),
    End,
    Mark(u32),
    Check(Checkpoint),
}

impl<Input> Event<Input> {
    /// Whether it only looks at the machine. No later event counts its time from such a one.
    fn is_passive(&self) -> bool {
        matches!(self, Self::Mark(_) | Self::Check(_))
    }
}

/// Why a recording cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Flaw {
    /// From 1.
    pub line: usize,
    pub cause: String,
}

impl Flaw {
    pub(crate) fn new(line: usize, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        Self { line, cause }
    }
}
