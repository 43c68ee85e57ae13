//! The files that a run writes as it ends.

use crate::error::{self, Fault};
use crate::options::Options;
use crate::trace;
use recomp81_files::output::{Kind, Output, Refusal, add_hints};
use recomp81_session::Results;
use std::path::Path;

pub struct Outputs(Vec<Output>);

impl Outputs {
    /// Finds out before a run, which may be a long game, whether its results can be kept.
    pub fn approve(options: &Options) -> Result<Self, Fault> {
        let (guard, mut outputs) = (options.guard(), Vec::new());
        for (option, path, kind) in [
            ("--record-hints", &options.record_hints, Kind::Hints),
            ("--printer", &options.printer, Kind::Printout),
            ("--dump", &options.dump, Kind::Dump),
            ("--screenshot", &options.screenshot, Kind::Screenshot),
        ] {
            if let Some(path) = path {
                let output = guard.approve(option, path, kind);
                outputs.push(output.map_err(unwritable(path))?);
            }
        }
        Ok(Self(outputs))
    }

    /// Tries every output, whatever becomes of the others. Streams come last, as they may block.
    pub fn write(&self, results: &dyn Results) -> Result<(), Fault> {
        let write =
            |output: &Output| write_result(results, output).map_err(unwritable(output.path()));
        let (streams, files): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|output| output.is_stream());
        let files = error::all(files.into_iter().map(write));
        let trace = trace::flush();
        let streams = error::all(streams.into_iter().map(write));
        let failures = results
            .failures()
            .into_iter()
            .map(|error| Err(error.into()));
        error::all([files, trace, streams].into_iter().chain(failures))
    }
}

fn write_result(results: &dyn Results, output: &Output) -> Result<(), Refusal> {
    match output.kind() {
        Kind::Hints => add_hints(output, &results.hints()),
        Kind::Printout => output.write(results.paper().as_bytes()),
        Kind::Dump => output.write(results.dump().as_bytes()),
        Kind::Screenshot => output.write(&results.picture().to_png()?),
        other => unreachable!("no option asks for {other}"),
    }
}

fn unwritable(path: &Path) -> impl FnOnce(Refusal) -> Fault {
    let path = path.to_owned();
    |cause| Fault::Save { path, cause }
}
