//! Why a game cannot start or go on, or has lost its work.

use std::fmt::Display;

use crate::recording::Flaw;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program is damaged, or does not fit the machine.
    #[error("{0}")]
    Load(String),
    /// The user has asked for something that this program or its machine does not have.
    #[error("{0}")]
    Usage(String),
    /// The user's ROM cannot load a program.
    #[error("{0}")]
    Rom(String),
    #[error("the ZX81 refuses --input number {position}, {text:?}: {cause}")]
    Answer {
        position: usize,
        text: String,
        cause: String,
    },
    /// The program needs something that the machine lacks.
    #[error("{0}")]
    Stuck(String),
    /// A SAVE has failed.
    #[error("{0}")]
    Tape(String),
    /// The values that hooks keep could not be written.
    #[error("what the game keeps between plays was not saved: {0}")]
    NotKept(String),
    #[error("the run was stopped, since it has printed over {0} rows")]
    OutOfPaper(usize),
    /// The recording that is to be replayed cannot be.
    #[error(transparent)]
    Replay(#[from] Flaw),
    #[error(
        "the recording ends before the play did, as it has reached its greatest length or size"
    )]
    RecordingCutShort,
}

impl Error {
    /// Makes the error for the value `text` of an option, from its cause.
    pub fn invalid<Cause: Display>(option: &str, text: &str) -> impl FnOnce(Cause) -> Self {
        move |cause| Self::Usage(format!("invalid value '{text}' for '{option}': {cause}"))
    }
}
