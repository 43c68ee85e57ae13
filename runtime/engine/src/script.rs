//! The driver for input that is decided beforehand: a command line's, a trial run's or a test's.

use crate::Machine;
use std::collections::VecDeque;

/// The inputs that a machine has yet to be given, in order of time.
#[derive(Clone, Debug)]
pub struct Script<Input>(VecDeque<(u64, Input)>);

impl<Input> Default for Script<Input> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<Input> FromIterator<(u64, Input)> for Script<Input> {
    fn from_iter<I: IntoIterator<Item = (u64, Input)>>(inputs: I) -> Self {
        let mut inputs = Vec::from_iter(inputs);
        inputs.sort_by_key(|&(time, _)| time);
        Self(inputs.into())
    }
}

impl<Input> Script<Input> {
    /// Takes the inputs that are due by `until`, for a host that adds to them or sends them early.
    pub fn take_due(&mut self, until: u64) -> impl Iterator<Item = (u64, Input)> {
        let due = self.0.partition_point(|&(time, _)| time <= until);
        self.0.drain(..due)
    }

    /// Gives `machine` the inputs that are due by `until`, and runs it to then. Whenever it stops,
    /// `reply` may give an input that lets it go on, such as an answer.
    pub fn run<M: Machine<Input = Input>, E: From<M::Refusal>>(
        &mut self,
        machine: &mut M,
        until: u64,
        mut reply: impl FnMut(&M::Status) -> Result<Option<Input>, E>,
    ) -> Result<M::Status, E> {
        for (time, input) in self.take_due(until) {
            machine.send(time, input)?;
        }
        loop {
            let status = machine.run_until(until);
            match reply(&status)? {
                Some(input) => machine.send(machine.now(), input)?,
                None => return Ok(status),
            }
        }
    }
}
