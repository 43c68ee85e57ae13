//! Adds a run's hints to those that a file holds.

use super::{Output, Refusal, read_head};
use crate::destination::Destination;
use crate::hints::{extend, parse, to_text};
use crate::{atomic, text};
use recomp81_engine::Hints;
use std::io;
use std::path::Path;

/// The most that the translator reads.
const LARGEST_FILE: usize = 1 << 20;

/// A file of hints, as it stands.
pub struct HintsFile {
    /// With plain line ends, whatever `line_end` is.
    text: String,
    line_end: &'static str,
    hints: Hints,
}

/// Adds `new` to the hints in `output`, and keeps the file's comments and layout.
pub fn add_hints(output: &Output, new: &Hints) -> Result<(), Refusal> {
    let Destination::File(path) = Destination::of(output.path())? else {
        return write(output, &to_text(new));
    };
    // Runs that end together take turns.
    let _turn = path.parent().and_then(atomic::lock_folder);
    let Some(old) = read_file(&path)? else {
        return write(output, &to_text(new));
    };
    let mut all = old.hints.clone();
    all.merge(new.clone());
    if all == old.hints {
        return Ok(());
    }
    let text = if old.text == to_text(&old.hints) {
        to_text(&all)
    } else {
        let misshapen = || Refusal::NotHints("it has a list where a table belongs".into());
        extend(&old.text, &old.hints, &all).ok_or_else(misshapen)?
    };
    write(output, &text.replace('\n', old.line_end))
}

/// Refuses what could not be read back.
fn write(output: &Output, text: &str) -> Result<(), Refusal> {
    if text.len() > LARGEST_FILE {
        let cause = format!("the hints would take over {LARGEST_FILE} bytes");
        return Err(io::Error::other(cause).into());
    }
    output.write(text.as_bytes())
}

/// None if the file is absent or blank.
pub fn read_file(path: &Path) -> Result<Option<HintsFile>, Refusal> {
    let bytes = read_head(path, LARGEST_FILE + 1)?;
    if bytes.len() > LARGEST_FILE {
        let cause = format!("it has over {LARGEST_FILE} bytes");
        return Err(Refusal::NotHints(cause));
    }
    let text = text::decode(&bytes);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    // CP/M and DOS end a text with padding.
    let text = text.replace(['\x1A', '\0'], "");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() {
        return Ok(None);
    }
    let hints = parse(&text).map_err(|flaw| Refusal::NotHints(flaw.describe(&text)))?;
    Ok(Some(HintsFile {
        text,
        line_end,
        hints,
    }))
}
