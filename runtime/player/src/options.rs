//! The command line that every game shares with `recomp81 run`.

use crate::error::Fault;
use crate::{replay, trace};
use recomp81_engine::Labels;
use recomp81_files::console::escape;
use recomp81_files::output::Guard;
use recomp81_session::zx81::KeyScript;
use recomp81_session::{Config, Error, Mode, Presses, Steps, Tracing, parse_seconds};
use recomp81_zx81::{Boards, Hz, Start};
use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

// A doc comment here would replace the description of the command that these are part of.
#[derive(clap::Args)]
pub struct Options {
    /// Run at full speed with no window, then print the screen
    #[arg(long)]
    pub(crate) headless: bool,

    /// Play in the terminal [default where there is no display]
    #[arg(long, conflicts_with_all = ["headless", "trace", "trace_from", "watch"])]
    pub(crate) terminal: bool,

    /// Play at this multiple of the real machine's pace, from 0.1 to 100
    #[arg(long, value_name = "TIMES", default_value = "1", value_parser = speed, allow_negative_numbers = true)]
    pub(crate) speed: f64,

    /// Play all of the game at the real machine's pace, even where it would work quickly
    #[arg(long)]
    pub(crate) real_pace: bool,

    /// Start in full screen
    #[arg(long)]
    pub(crate) fullscreen: bool,

    /// What draws the window
    #[arg(long, value_enum, default_value_t)]
    pub(crate) surface: SurfaceKind,

    /// The RAM fitted: 1k, 2k, 16k, 32k or 48k in a ZX81, and 256, 4k or 64k in an Elf II
    #[arg(long, value_name = "SIZE")]
    ram: Option<String>,

    /// Fit RAM from 8K to 16K as well, for character sets and machine code
    #[arg(long, overrides_with = "no_low_ram")]
    low_ram: bool,

    /// Leave that RAM out, though the game asks for it
    #[arg(long)]
    no_low_ram: bool,

    /// Fit just this board, and not those that the game seems to use: zonx, qs-sound, chroma, qs-characters, m1not, zxpand or none; may be repeated
    #[arg(long, value_name = "NAME")]
    pub(crate) board: Vec<String>,

    /// The frames in a second [default: 50]
    #[arg(long, value_name = "50|60")]
    pub(crate) hz: Option<Hz>,

    /// Stay native, and take from this 8K ROM of your own its bytes and any routine that is lacking
    #[arg(long, value_name = "FILE", conflicts_with = "rom")]
    pub(crate) rom_data: Option<PathBuf>,

    /// Run on this 8K ROM of your own, as an emulator does
    #[arg(long, value_name = "FILE")]
    pub(crate) rom: Option<PathBuf>,

    /// After loading, type RUN or GOTO LINE
    #[arg(long, value_name = "run|LINE")]
    pub(crate) start: Option<Start>,

    /// The seed that RAND takes [default: 1 when headless, else random]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u16>,

    /// Answer the next INPUT; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) input: Vec<String>,

    /// What each INKEY$ sees in turn, as in 5*3,none*10,newline,shift+P
    #[arg(long, value_name = "LIST")]
    pub(crate) keys: Option<KeyScript>,

    /// Keys to press, each KEY@SECOND[:HELD], as in 5@1.5,A@2:0.5
    #[arg(long, value_name = "LIST")]
    press: Option<String>,

    /// Stop after N lines
    #[arg(long, value_name = "N")]
    pub(crate) max_lines: Option<u64>,

    /// Stop after S seconds of the machine's time
    #[arg(long, value_name = "S", value_parser = parse_seconds, allow_negative_numbers = true)]
    max_seconds: Option<Duration>,

    /// Write the final picture as a PNG
    #[arg(long, value_name = "FILE")]
    pub(crate) screenshot: Option<PathBuf>,

    /// Write the sound of the whole run as a WAV file
    #[arg(long, value_name = "FILE")]
    pub(crate) audio: Option<PathBuf>,

    /// Write the final state as JSON
    #[arg(long, value_name = "FILE")]
    pub(crate) dump: Option<PathBuf>,

    /// Where SAVE and LOAD keep .p files [default: the game's data folder, or none if headless]
    #[arg(long, value_name = "DIR")]
    pub(crate) tape_dir: Option<PathBuf>,

    /// Write what LPRINT, LLIST and COPY print, as text
    #[arg(long, value_name = "FILE")]
    pub(crate) printer: Option<PathBuf>,

    /// Write all that is played, for --replay
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,

    /// Play again what --record wrote, and check that it goes the same way
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "keys", "press"])]
    pub(crate) replay: Option<PathBuf>,

    /// Rewrite that file's checkpoints to match this replay, and keep its inputs
    #[arg(long, requires_all = ["replay", "headless"])]
    pub(crate) accept: bool,

    /// Add what this run had to interpret to a file of hints for the translator
    #[arg(long, value_name = "FILE")]
    pub(crate) record_hints: Option<PathBuf>,

    /// Set bytes before the program starts, as in lives=9, board+2=0,0 or 16514,0; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    poke: Vec<String>,

    /// Print each line, instruction and ROM routine as it starts
    #[arg(long)]
    trace: bool,

    /// The same, from when this place is first reached
    #[arg(long, value_name = "LINE|LABEL|ADDRESS")]
    trace_from: Option<String>,

    /// Print who changes PLACE, as in 16514, 0x4082, lives, 16514-16520, SCORE, A$ or B(); may be repeated
    #[arg(long, value_name = "PLACE")]
    watch: Vec<String>,

    #[arg(skip)]
    inputs: Vec<PathBuf>,

    /// Whether the game has hooks that this run leaves out.
    #[arg(skip)]
    pub lacks_hooks: bool,
}

/// An option that only some machines have: its name, and whether it has been given.
pub(crate) type Particular = (&'static str, fn(&Options) -> bool);

impl Options {
    /// Names the files that the game was read from, which neither SAVE nor an output may replace.
    pub fn protect(&mut self, inputs: &[PathBuf]) {
        self.inputs.extend_from_slice(inputs);
    }

    pub(crate) fn ram<Ram: FromStr<Err = String>>(&self) -> Result<Option<Ram>, Fault> {
        for_machine("--ram", self.ram.as_deref())
    }

    pub(crate) fn low_ram(&self) -> Option<bool> {
        (self.low_ram || self.no_low_ram).then_some(self.low_ram)
    }

    pub(crate) fn boards(&self) -> Result<Option<Boards>, Fault> {
        let names = (!self.board.is_empty()).then(|| self.board.join(","));
        for_machine("--board", names.as_deref())
    }

    pub(crate) fn presses<Key: FromStr<Err = String>>(&self) -> Result<Presses<Key>, Fault> {
        Ok(for_machine("--press", self.press.as_deref())?.unwrap_or_default())
    }

    /// The part of a run's configuration that is the same on every machine.
    pub(crate) fn config(&self, labels: &Labels) -> Result<Config, Fault> {
        let mut pokes = Vec::new();
        for text in &self.poke {
            let read = labels.pokes(text);
            pokes.extend(read.map_err(|cause| invalid("--poke", text, cause))?);
        }
        Ok(Config {
            mode: self.mode(),
            records: self.record.is_some(),
            replay: self.replay.as_deref().map(replay::read).transpose()?,
            time_limit: self.max_seconds,
            record_hints: self.record_hints.is_some(),
            pokes,
            tracing: self.is_traced().then(|| Tracing {
                steps: match &self.trace_from {
                    Some(place) => Steps::From(place.clone()),
                    None if self.trace => Steps::All,
                    None => Steps::None,
                },
                watches: self.watch.clone(),
                print: Rc::new(trace::printer(self.only_prints())),
            }),
        })
    }

    pub(crate) fn mode(&self) -> Mode {
        if self.headless {
            Mode::Headless
        } else {
            Mode::Played
        }
    }

    /// Whether the run prints as it goes.
    pub(crate) fn is_traced(&self) -> bool {
        self.trace || self.trace_from.is_some() || !self.watch.is_empty()
    }

    /// Knows every file that the run reads, or writes as it ends.
    pub(crate) fn guard(&self) -> Guard {
        let mut guard = Guard::new(&self.inputs);
        let read = [
            ("--rom", &self.rom),
            ("--rom-data", &self.rom_data),
            ("--replay", &self.replay),
        ];
        for (option, path) in read.into_iter().chain(self.written_files()) {
            if let Some(path) = path {
                guard.reserve(option, path);
            }
        }
        guard
    }

    /// Whether standard output gets all that comes of the run.
    fn only_prints(&self) -> bool {
        let has_files = self.written_files().iter().any(|(_, path)| path.is_some());
        self.headless && !self.accept && !has_files && self.tape_dir.is_none()
    }

    fn written_files(&self) -> [(&'static str, &Option<PathBuf>); 6] {
        [
            ("--record", &self.record),
            ("--record-hints", &self.record_hints),
            ("--printer", &self.printer),
            ("--dump", &self.dump),
            ("--screenshot", &self.screenshot),
            ("--audio", &self.audio),
        ]
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum SurfaceKind {
    /// The GPU if there is one, else software
    #[default]
    Auto,
    /// The GPU, or a driver that imitates one
    Pixels,
    /// The processor
    Software,
}

/// Reads an option whose values depend on the machine.
fn for_machine<T: FromStr<Err = String>>(
    option: &str,
    text: Option<&str>,
) -> Result<Option<T>, Fault> {
    let read = |text: &str| text.parse().map_err(|cause| invalid(option, text, cause));
    text.map(read).transpose()
}

fn invalid(option: &str, text: &str, cause: impl Display) -> Fault {
    Fault::Usage(escape(Error::invalid(option, text)(cause)))
}

fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text
        .parse()
        .ok()
        .filter(|speed| (0.1..=100.0).contains(speed));
    speed.ok_or("expected a number from 0.1 to 100")
}
