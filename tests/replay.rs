//! Repeats a recorded run in this process.

use clap::Parser;
use recomp81_basic::notation::characters;
use recomp81_basic::{tape::Tape, text};
use recomp81_zx81::{CLOCK_HZ, Ram, Setup, Start, Status, Translation, Wanted, Zx81};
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
}

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn run(
    tape: &[u8],
    translation: Option<&'static Translation>,
    args: &[String],
) -> Outcome<(Box<Zx81>, Status)> {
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
        max_lines: options.max_lines,
        inkey_script: keys.collect(),
        ..Setup::default()
    };
    let mut zx = Zx81::load(&Tape::from_bytes(tape)?, setup, translation)?;
    let mut answers = options.input.iter();
    loop {
        let status = zx.run_until(LONGEST_RUN);
        match (status, answers.next()) {
            (Status::Input(Wanted::Number), Some(answer)) => zx.answer(&text::tokens(answer)?)?,
            (Status::Input(Wanted::Text), Some(answer)) => zx.answer(&characters(answer)?)?,
            _ => return Ok((zx, status)),
        }
    }
}
