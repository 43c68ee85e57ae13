//! What a headless host needs of a machine.

use crate::error::Error;
use crate::message::Message;
use crate::picture::Picture;
use crate::recording::Verdict;
use crate::sound::SharedListener;
use recomp81_engine::Hints;
use serde::Serialize;

/// A loaded machine under scripted input and limits.
pub trait Run: Results {
    /// What there is to say of the hardware that was chosen.
    fn opening_messages(&self) -> &[Message];
    /// Has `listener` hear all that is played from now on.
    fn listen(&mut self, listener: SharedListener);
    /// Runs at full speed to the end, or until `is_interrupted`, which it asks every few emulated seconds.
    fn finish(&mut self, is_interrupted: impl Fn() -> bool) -> Result<(), Error>;
    /// What has gone wrong on the way, which a player would have seen as notices.
    fn closing_messages(&self) -> Vec<Message>;
    /// The screen as text, and a last line that says why the run ended.
    fn transcript(&self, styled: bool) -> String;
}

/// What has come of a game. The hints, the paper and a failed SAVE outlast a restart.
pub trait Results {
    fn hints(&self) -> Hints;
    /// All that has gone to the printer.
    fn paper(&self) -> String;
    /// The final state as JSON.
    fn dump(&self) -> String;
    fn picture(&self) -> Picture;
    /// Why the program could not go on, or its work was lost.
    fn failures(&self) -> Vec<Error>;
    /// The file of the play so far, if it is being recorded.
    fn recording(&self) -> Option<String>;
    /// How the replay has gone, if there was one.
    fn verdict(&self) -> Option<Verdict>;
    /// The file that has been replayed to its end, with this run's checkpoints in place of its own.
    fn accepted(&self) -> Option<String>;
}

pub(crate) fn to_json(dump: &impl Serialize) -> String {
    serde_json::to_string_pretty(dump).expect("a dump is plain data") + "\n"
}
