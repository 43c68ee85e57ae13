//! The file that `--replay` names, and what the user is told of how it has gone.

use crate::disk;
use crate::error::Fault;
use recomp81_files::console::{self, escape};
use recomp81_files::text;
use recomp81_session::recording::{LARGEST_RECORDING, Recording, Verdict};
use recomp81_session::{Mode, Results};
use std::path::Path;
use std::rc::Rc;

pub fn read(path: &Path) -> Result<Rc<Recording>, Fault> {
    let refusal = |cause: String| Fault::Replay {
        place: escape(path.display()),
        cause,
    };
    let bytes = disk::read(path, LARGEST_RECORDING as u64 + 1);
    let bytes = bytes.map_err(|cause| refusal(cause.to_string()))?;
    if bytes.len() > LARGEST_RECORDING {
        let cause = format!("a recording has at most {LARGEST_RECORDING} bytes");
        return Err(refusal(cause));
    }
    let recording = Recording::read(&text::decode(&bytes));
    Ok(Rc::new(recording.map_err(recomp81_session::Error::from)?))
}

/// Gives a fault of the recording at `path` its place.
pub fn locate(fault: Fault, path: &Path) -> Fault {
    match fault {
        Fault::Session(recomp81_session::Error::Replay(flaw)) => Fault::Replay {
            place: place(path, flaw.line),
            cause: escape(flaw.cause),
        },
        Fault::Both(first, next) => {
            Fault::Both(locate(*first, path).into(), locate(*next, path).into())
        }
        other => other,
    }
}

/// Tells of a replay that has not gone as it was recorded. With nobody watching, that is a failure.
pub fn judge(
    results: &dyn Results,
    path: &Path,
    mode: Mode,
    lacks_hooks: bool,
) -> Result<(), Fault> {
    match results.verdict() {
        Some(Verdict::Differs(difference)) => {
            let place = place(path, difference.line);
            let advice = match lacks_hooks {
                true => {
                    "That may be for want of the game's hooks. Replay it with the game's binary."
                }
                false => "If that is meant, --headless --accept rewrites the file's checkpoints.",
            };
            let fault = Fault::Differs {
                place,
                difference,
                advice,
            };
            match mode {
                Mode::Headless => return Err(fault),
                Mode::Played => console::tell(format!("warning: {fault}")),
            }
        }
        Some(Verdict::SameScreens) => console::tell(format!(
            "note: {} was recorded with another version of the program. Its screens are the same, \
             and its RAM has not been compared.",
            escape(path.display())
        )),
        Some(Verdict::Same | Verdict::Unfinished) | None => {}
    }
    Ok(())
}

fn place(path: &Path, line: usize) -> String {
    format!("{}:{line}", escape(path.display()))
}
