//! The files that a run writes as it ends.

use crate::audio_file::AudioFile;
use crate::error::{self, Fault};
use crate::options::Options;
use crate::trace;
use recomp81_files::console;
use recomp81_files::output::{Kind, Output, Refusal, add_hints};
use recomp81_session::Results;
use recomp81_session::sound::SharedListener;
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

pub struct Outputs(Vec<(Content, Output)>);

enum Content {
    Recording,
    /// The recording that has been replayed, with new checkpoints.
    Accepted,
    Hints,
    Printout,
    Dump,
    Screenshot,
    Audio(Rc<RefCell<AudioFile>>),
}

impl Outputs {
    /// Finds out before a run, which may be a long game, whether its results can be kept.
    pub fn approve(options: &Options) -> Result<Self, Fault> {
        let (guard, mut outputs) = (options.guard(), Vec::new());
        let accepted = options.replay.clone().filter(|_| options.accept);
        for (option, path, content) in [
            ("--record", &options.record, Content::Recording),
            ("--replay", &accepted, Content::Accepted),
            ("--record-hints", &options.record_hints, Content::Hints),
            ("--printer", &options.printer, Content::Printout),
            ("--dump", &options.dump, Content::Dump),
            ("--screenshot", &options.screenshot, Content::Screenshot),
        ] {
            if let Some(path) = path {
                let output = guard.approve(option, path, content.kind());
                outputs.push((content, output.map_err(unwritable(path))?));
            }
        }
        if let Some(path) = &options.audio {
            let output = guard.approve("--audio", path, Kind::Audio);
            let output = output.map_err(unwritable(path))?;
            let file = AudioFile::start(&output).map_err(unwritable(path))?;
            outputs.push((Content::Audio(Rc::new(RefCell::new(file))), output));
        }
        Ok(Self(outputs))
    }

    /// What is to hear the run, if its sound is wanted.
    pub fn listener(&self) -> Option<SharedListener> {
        self.0.iter().find_map(|(content, _)| match content {
            Content::Audio(file) => Some(file.clone() as SharedListener),
            _ => None,
        })
    }

    /// Tries every output, whatever becomes of the others. Streams come last, as they may block.
    pub fn write(&self, results: &dyn Results) -> Result<(), Fault> {
        let write = |(content, output): &(Content, Output)| content.write(results, output);
        let (streams, files): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|(_, output)| output.is_stream());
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

impl Content {
    fn kind(&self) -> Kind {
        match self {
            Self::Recording | Self::Accepted => Kind::Recording,
            Self::Hints => Kind::Hints,
            Self::Printout => Kind::Printout,
            Self::Dump => Kind::Dump,
            Self::Screenshot => Kind::Screenshot,
            Self::Audio(_) => Kind::Audio,
        }
    }

    fn write(&self, results: &dyn Results, output: &Output) -> Result<(), Fault> {
        let write = |text: String| output.write(text.as_bytes());
        let written = match self {
            Self::Recording => {
                write_recording(output, &results.recording().expect("--record asks for one"))
            }
            Self::Accepted => {
                let accepted = results.accepted().filter(|_| results.failures().is_empty());
                write(accepted.ok_or(Fault::Unaccepted)?)
            }
            Self::Hints => add_hints(output, &results.hints()),
            Self::Printout => write(results.paper()),
            Self::Dump => write(results.dump()),
            Self::Screenshot => (results.picture().to_png().map_err(Refusal::from))
                .and_then(|png| output.write(&png)),
            Self::Audio(file) => return write_audio(output, &mut file.borrow_mut()),
        };
        written.map_err(unwritable(output.path()))
    }
}

/// Unlike the other outputs, a play cannot be made again. So one that was there is kept.
fn write_recording(output: &Output, text: &str) -> Result<(), Refusal> {
    if let Some(old) = output.back_up(text.as_bytes())? {
        let old = console::escape(old.display());
        console::tell(format!("note: the recording that was there is now {old}"));
    }
    output.write(text.as_bytes())
}

fn write_audio(output: &Output, file: &mut AudioFile) -> Result<(), Fault> {
    file.finish(output).map_err(unwritable(output.path()))?;
    match file.is_cut_short() {
        true => Err(Fault::AudioCutShort(output.path().into())),
        false => Ok(()),
    }
}

fn unwritable(path: &Path) -> impl FnOnce(Refusal) -> Fault {
    let path = path.to_owned();
    |cause| Fault::Save { path, cause }
}
