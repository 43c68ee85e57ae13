use std::io;
use std::path::PathBuf;

/// Why a game could not be played. Its text is the whole message.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] Fault);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("cannot load {title}: {cause}")]
    Load { title: String, cause: String },
    #[error("cannot use {} as the ROM: {cause}", path.display())]
    Rom { path: PathBuf, cause: String },
    #[error("the ZX81 refuses --input number {position}, {text:?}: {cause}")]
    Answer {
        position: usize,
        text: String,
        cause: String,
    },
    #[error("{0}")]
    Stuck(String),
    #[error("{0}")]
    Tape(String),
    #[error("{0}")]
    Usage(String),
    #[error("cannot write {}: {cause}", path.display())]
    Save { path: PathBuf, cause: io::Error },
    #[error("cannot print the screen: {0}")]
    Print(io::Error),
    #[error("cannot open a window: {0}\nUse --terminal or --headless to run without a window.")]
    NoWindow(String),
    #[error("cannot play in the terminal: {0}\nUse --headless to run without one.")]
    Terminal(io::Error),
    #[cfg(feature = "window")]
    #[error("cannot draw in the window: {0}\nTry another --surface, or --headless.")]
    Draw(String),
}
