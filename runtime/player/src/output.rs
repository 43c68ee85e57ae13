//! Where the results of a run go.

use crate::error::Fault;
use recomp81_code::Hints;
use recomp81_files::{atomic, hints};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process;

pub fn save(path: &Path, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<(), Fault> {
    let mut contents = Vec::new();
    let saved = write(&mut contents).and_then(|()| atomic::write(path, &contents));
    saved.map_err(unwritable(path))
}

/// One name for a file, which need not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let folder = std::path::absolute(path)
            .ok()?
            .parent()?
            .canonicalize()
            .ok()?;
        Some(folder.join(path.file_name()?))
    };
    path.canonicalize()
        .ok()
        .or_else(in_real_folder)
        .unwrap_or_else(|| path.into())
}

/// Finds out before a run, which may be a long game, whether its hints can be kept.
pub fn prepare_for_hints(path: &Path) -> Result<(), Fault> {
    if atomic::is_replaceable(path) || path.is_dir() {
        add_hints(path, Hints::default())?;
    }
    Ok(())
}

pub fn add_hints(path: &Path, new: Hints) -> Result<(), Fault> {
    hints::add_to_file(path, new).map_err(unwritable(path))
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Fault {
    let path = path.to_owned();
    |cause| Fault::Save { path, cause }
}

/// Prints what `text` returns when told whether it may use a terminal's escape codes.
pub fn print(text: impl FnOnce(bool) -> String) -> Result<(), Fault> {
    let mut stdout = io::stdout().lock();
    let text = text(stdout.is_terminal());
    match stdout.write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Fault::Print(error)),
        _ => Ok(()),
    }
}

/// Prints each line as it comes. Once the reader has gone, as `head` does, a run that
/// `only_prints` has nothing left to do, and it might never end.
pub fn line_printer(only_prints: bool) -> impl FnMut(&str) {
    let mut is_open = true;
    move |line| {
        if is_open && let Err(error) = writeln!(io::stdout(), "{line}") {
            is_open = false;
            let has_failed = error.kind() != io::ErrorKind::BrokenPipe;
            if has_failed {
                let _ = writeln!(io::stderr(), "error: cannot print the trace: {error}");
            }
            if only_prints {
                process::exit(has_failed.into());
            }
        }
    }
}
