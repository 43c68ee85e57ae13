//! Why a game cannot start or go on, or has lost its work.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program is damaged, or does not fit the machine.
    #[error("{0}")]
    Load(String),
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
    #[error("the run was stopped, since it has printed over {0} rows")]
    OutOfPaper(usize),
}
