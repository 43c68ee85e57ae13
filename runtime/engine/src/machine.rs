//! What every machine is to its host.

use crate::Hints;
use crate::hooks::Kept;
use serde::{Serialize, de::DeserializeOwned};
use std::error::Error;
use std::fmt::Display;

/// A computer with a program loaded. Times are in ticks of its own clock, from the program's start.
///
/// A run is decided by the inputs and their times alone, however the host slices it.
pub trait Machine {
    /// Something that a person does at the keyboard.
    type Input;
    /// Why an input was not taken.
    type Refusal: Error;
    /// Why it has stopped running.
    type Status;
    /// All that it needs to go on, without its translation and caches.
    type Snapshot: Serialize + DeserializeOwned;
    type RestoreError: Error;
    /// A line, an instruction or the like, for a [`Tracer`](crate::Tracer). `{}` names it, and `{:#}`
    /// is its row in a trace.
    type Step: Display;

    fn now(&self) -> u64;

    /// Runs to the first place at or after `time` where it can stop, unless it stops sooner.
    fn run_until(&mut self, time: u64) -> Self::Status;

    /// The one way in. Calls come in order of `time`, and one that has passed counts as now. The
    /// machine may run or wait until then.
    fn send(&mut self, time: u64, input: Self::Input) -> Result<(), Self::Refusal>;

    fn snapshot(&self) -> Self::Snapshot;

    /// Goes to the moment of `snapshot` and fits its hardware, or changes nothing.
    fn restore(&mut self, snapshot: &Self::Snapshot) -> Result<(), Self::RestoreError>;

    /// What the machine code that has been interpreted would need to be translated.
    fn hints(&self) -> Hints;

    /// The values that its hooks keep between plays. They are in no snapshot.
    fn kept(&self) -> Kept;

    /// Makes them these. Like an input, it decides the run from now on.
    fn recall(&mut self, kept: Kept);
}
