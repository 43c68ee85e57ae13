//! Repeats a recorded run in this process.

use clap::Parser;
use recomp81_basic::tape::Tape;
use recomp81_engine::{Machine, Script};
use recomp81_zx81::{CLOCK_HZ, Input, Keys, Ram, Setup, Start, Status, Translation, Zx81};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::error::Error;

/// Longer than any recording, so that a wrong endless loop fails and does not hang.
const LONGEST_RUN: u64 = 25_000 * CLOCK_HZ;

#[derive(Deserialize)]
pub struct Recording {
    pub args: Vec<String>,
    pub seconds: f64,
    #[serde(flatten)]
    pub state: Map<String, Value>,
}

/// The options that recordings use.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "16k")]
    ram: Ram,
    #[arg(long)]
    start: Option<Start>,
    #[arg(long, default_value_t = 1)]
    seed: u16,
    #[arg(long, allow_hyphen_values = true)]
    input: Vec<String>,
    #[arg(long, value_delimiter = ',')]
    keys: Vec<String>,
    #[arg(long)]
    max_lines: Option<u64>,
    #[arg(long)]
    max_seconds: Option<f64>,
    /// One key, when it goes down and for how long.
    #[arg(long)]
    press: Option<String>,
}

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// The input that is still to be given, and the time at which the run ends.
#[derive(Clone)]
pub struct Replay {
    presses: Script<Input>,
    answers: std::vec::IntoIter<String>,
    pub limit: u64,
}

impl Replay {
    pub fn run(&mut self, zx: &mut Zx81, until: u64) -> Outcome<Status> {
        // All at once, so that a slice that overruns makes no key late.
        for (time, input) in self.presses.take_due(self.limit) {
            zx.send(time, input)?;
        }
        let ran = self.presses.run(zx, until, |status| match status {
            Status::Input(wanted) => self
                .answers
                .next()
                .map(|text| wanted.answer(&text))
                .transpose(),
            _ => Ok(None),
        });
        ran.map_err(|cause| cause as _)
    }
}

pub fn run(
    tape: &[u8],
    translation: Option<&'static Translation>,
    args: &[String],
) -> Outcome<(Box<Zx81>, Status)> {
    let (mut zx, mut script) = start(tape, translation, args)?;
    let status = script.run(&mut zx, script.limit)?;
    Ok((zx, status))
}

pub fn start(
    tape: &[u8],
    translation: Option<&'static Translation>,
    args: &[String],
) -> Outcome<(Box<Zx81>, Replay)> {
    let options = Options::try_parse_from([String::new()].iter().chain(args))?;
    let keys = options.keys.iter().map(|entry| {
        let (keys, times) = entry.split_once('*').unwrap_or((entry, "1"));
        (keys.parse().unwrap(), times.parse().unwrap())
    });
    let setup = Setup {
        ram: options.ram,
        start: options.start,
        seed: Some(options.seed),
        skip_endless_pauses: true,
        keeps_printout: true,
        max_lines: options.max_lines,
        ..Setup::default()
    };
    let mut zx = Zx81::load(&Tape::from_bytes(tape)?, setup, translation)?;
    zx.send(0, Input::Inkeys(keys.collect()))?;
    let t_states = |seconds: f64| (seconds * CLOCK_HZ as f64) as u64;
    let mut presses = Script::default();
    if let Some(press) = &options.press {
        let (keys, when) = press.split_once('@').ok_or("a press needs a time")?;
        let (down, held) = when.split_once(':').ok_or("a press needs a length")?;
        let (down, held) = (t_states(down.parse()?), t_states(held.parse()?));
        presses = Script::from_iter([
            (down, Input::Keys(keys.parse()?)),
            (down + held, Input::Keys(Keys::NONE)),
        ]);
    }
    let limit = options.max_seconds.map_or(LONGEST_RUN, t_states);
    let answers = options.input.into_iter();
    Ok((
        zx,
        Replay {
            presses,
            answers,
            limit,
        },
    ))
}
