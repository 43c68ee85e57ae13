//! Every way in which a run can fail, with its message.

use crate::audio_file::MOST_HOURS;
use recomp81_files::console::escape;
use recomp81_files::output::Refusal;
use recomp81_session::recording::Difference;
use std::io;
use std::path::PathBuf;

/// Why a game could not be played. Its text is the whole message.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] Fault);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("cannot load {}: {cause}", escape(title))]
    Load { title: String, cause: String },
    #[error("cannot use {} as the ROM: {cause}", escape(path.display()))]
    Rom { path: PathBuf, cause: String },
    #[error(transparent)]
    Session(#[from] recomp81_session::Error),
    #[error("cannot replay {place}: {cause}")]
    Replay { place: String, cause: String },
    #[error("{place}: {difference}\n{advice}")]
    Differs {
        place: String,
        difference: Box<Difference>,
        advice: &'static str,
    },
    #[error("nothing is accepted, as the replay has failed, or was stopped before its end")]
    Unaccepted,
    #[error("{0}")]
    Usage(String),
    #[error("cannot write {}: {cause}", escape(path.display()))]
    Save { path: PathBuf, cause: Refusal },
    #[error("{} holds only the first {MOST_HOURS} hours of the sound", escape(.0.display()))]
    AudioCutShort(PathBuf),
    #[error("cannot print the screen: {0}")]
    Print(io::Error),
    #[error("cannot print the trace: {0}")]
    Trace(io::Error),
    #[error("cannot watch for signals: {0}")]
    Signals(io::Error),
    #[error("cannot open a window: {0}\nUse --terminal or --headless to run without a window.")]
    NoWindow(String),
    #[error("cannot play in the terminal: {0}\nUse --headless to run without one.")]
    Terminal(io::Error),
    #[cfg(feature = "window")]
    #[error("cannot draw in the window: {0}\nTry another --surface, or --headless.")]
    Draw(String),
    #[error("{0}\nerror: {1}")]
    Both(Box<Fault>, Box<Fault>),
}

/// Fails with every fault among `outcomes`, so that one does not hide another.
pub(crate) fn all(outcomes: impl IntoIterator<Item = Result<(), Fault>>) -> Result<(), Fault> {
    let faults = outcomes.into_iter().filter_map(Result::err);
    let fault = faults.reduce(|first, next| Fault::Both(first.into(), next.into()));
    fault.map_or(Ok(()), Err)
}
