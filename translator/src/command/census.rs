//! `recomp81 census`: how many of a folder's tapes play, with no ROM and with one.

mod trial;

use recomp81::{Error, Program};
use recomp81_files::console::escape;
use recomp81_files::format::Format;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{fs, panic, thread};
use trial::{Findings, Likeness, Outcome};

/// A row for each tape that has a complaint, and then the totals.
pub fn report(folder: &Path, rom: Option<&Path>) -> Result<String, Error> {
    let rom = rom.map(Program::read_rom).transpose()?;
    let entries = fs::read_dir(folder).map_err(|cause| Error::new(folder, cause))?;
    let mut tapes = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    let files = tapes.len();
    tapes.retain(|path| path.is_file() && Format::by_name(path).is_some_and(holds_tapes));
    tapes.sort();
    if tapes.is_empty() {
        return Err(Error::new(folder, "it has no tapes"));
    }
    let findings = in_parallel(&tapes, |tape| Findings::of(tape, rom.as_deref()));
    let mut text = String::new();
    for (tape, findings) in tapes.iter().zip(&findings) {
        let name = escape(tape.file_name().unwrap_or_default().display());
        for complaint in findings.complaints() {
            _ = writeln!(text, "{name}: {complaint}");
        }
    }
    if files > tapes.len() {
        let others = files - tapes.len();
        _ = writeln!(text, "\nSkipped, as not named as tapes: {others}");
    }
    text += &totals(
        "With no ROM",
        findings.iter().map(|own| own.without.outcome),
    );
    if rom.is_some() {
        let with = findings.iter().filter_map(|own| own.with.as_ref());
        text += &totals("With --rom-data", with.map(|verdict| verdict.outcome));
        let count = |wanted| findings.iter().filter(|own| own.likeness == wanted).count();
        let (same, other) = (count(Likeness::Same), count(Likeness::Different));
        _ = writeln!(
            text,
            "\nOf the {} whose picture is still at ten seconds with --rom, {same} ({}%) show the same dots",
            same + other,
            percent(same, same + other),
        );
    }
    Ok(text)
}

fn holds_tapes(format: Format) -> bool {
    use Format::*;
    matches!(format, Tape | P81 | Tzx | T81 | Wav | Zip | Gzip)
}

fn totals(heading: &str, outcomes: impl Iterator<Item = Outcome>) -> String {
    let mut counts = BTreeMap::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_insert(0) += 1);
    let all = counts.values().sum();
    let row = |(outcome, count)| format!("{count:6} {:3}%  {outcome}\n", percent(count, all));
    format!(
        "\n{heading}, of {all}:\n{}",
        String::from_iter(counts.into_iter().map(row))
    )
}

/// Rounded down, so that 100 means all.
fn percent(part: usize, all: usize) -> usize {
    100 * part / all.max(1)
}

fn in_parallel<T: Send>(paths: &[PathBuf], work: impl Fn(&Path) -> T + Sync) -> Vec<T> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let start = |share: &'_ [PathBuf]| {
            let (share, work) = (share.to_vec(), &work);
            scope.spawn(move || Vec::from_iter(share.iter().map(|path| work(path))))
        };
        let started = Vec::from_iter(paths.chunks(paths.len().div_ceil(threads)).map(start));
        let done = started.into_iter().map(|thread| thread.join());
        Vec::from_iter(
            done.flat_map(|share| share.unwrap_or_else(|cause| panic::resume_unwind(cause))),
        )
    })
}
