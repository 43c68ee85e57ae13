//! What recording and replay need to know of a machine.

use super::checkpoint::Appearance;
use super::clock::Clock;
use recomp81_engine::{Audible, Machine};

pub trait Recordable: Machine<Input: Clone, Status: Copy> + Audible {
    /// As in game.toml.
    const NAME: &str;
    const CLOCK: Clock;

    /// One line, which starts with a word that no other event does.
    fn write_input(input: &Self::Input) -> String;
    /// Reads what that wrote. Gives `None` if `word` is no input of this machine's.
    fn read_input(word: &str, rest: &str) -> Option<Result<Self::Input, String>>;
    fn delivery(input: &Self::Input) -> Delivery;

    /// Why it has stopped before its time, if it has.
    fn stop(status: Self::Status) -> Option<Stop>;
    /// Lets time pass at a prompt.
    fn idle_until(&mut self, time: u64);
    /// `prompt` is its status, if it is at one.
    fn appearance(&self, prompt: Option<Self::Status>) -> Appearance;
}

/// When a machine can take an input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// Wherever it can stop.
    OnTime,
    /// There, or beforehand for a later time. It then cancels any that is queued for later still.
    Queueable,
    AtPrompt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// The program waits for a line, or has ended. Time may pass.
    Prompt,
    /// The host's limit, which is no part of the play.
    Limit,
}
