//! Plays one tape for the census.

use recomp81::{Needs, Program};
use recomp81_player::Game;
use recomp81_session::zx81::{Typing, Zx81Config, Zx81Run};
use recomp81_session::{Config, Error, Mode, Picture, Results, Run, Severity};
use recomp81_zx81::{MissingRomRead, Rom, RomData, Status};
use std::fmt;
use std::path::Path;
use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);
/// What most games are started and played with. One is pressed about every second.
const KEYS: &str = "newline 1 0 5 8 P S Y 6 7 A Z M N 2 Q O X K J C";
const ANSWERS: &str = "1532746";
/// A picture is still if it is the same at all of these times, which no blinking divides.
const LOOKS_IN_MILLISECONDS: [u64; 4] = [10_000, 9_000, 9_330, 9_810];

pub struct Findings {
    pub without: Verdict,
    /// With the ROM's data.
    pub with: Option<Verdict>,
    pub likeness: Likeness,
}

pub struct Verdict {
    pub outcome: Outcome,
    cause: String,
}

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Plays,
    EndsInError,
    LacksPart,
    ReadsRom,
    LacksPicture,
    NeedsHardware,
    Stops,
    Unreadable,
}

/// How the picture with the ROM's data compares with that under the ROM itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// There is no ROM, or no still picture.
    Unknown,
    Same,
    Different,
}

impl Findings {
    pub fn of(path: &Path, rom: Option<&[u8]>) -> Self {
        let program = match Program::open(path) {
            Ok(program) => program,
            Err(error) => {
                let verdict = || Verdict::new(Outcome::Unreadable, error.cause_in(path));
                let (without, with) = (verdict(), rom.map(|_| verdict()));
                let likeness = Likeness::Unknown;
                return Self {
                    without,
                    with,
                    likeness,
                };
            }
        };
        program.with_game(&Needs::of(&program), |game| Self {
            without: play(game, Zx81Config::default()),
            with: rom.map(|rom| play(game, with_data(rom))),
            likeness: rom.map_or(Likeness::Unknown, |rom| compare(game, rom)),
        })
    }

    pub fn complaints(&self) -> Vec<String> {
        let plain = Some(&self.without).filter(|own| own.outcome != Outcome::Plays);
        let is_news =
            |own: &&Verdict| own.outcome != Outcome::Plays && own.cause != self.without.cause;
        let with = self.with.as_ref().filter(is_news);
        let differs = self.likeness == Likeness::Different;
        let all = [
            plain.map(|own| own.cause.clone()),
            with.map(|own| format!("with --rom-data, {}", own.cause)),
            differs.then(|| "with --rom-data, its picture is not that of --rom".into()),
        ];
        all.into_iter().flatten().collect()
    }
}

impl Verdict {
    fn new(outcome: Outcome, cause: impl ToString) -> Self {
        let cause = cause.to_string().lines().next().unwrap_or_default().into();
        Self { outcome, cause }
    }
}

fn with_data(rom: &[u8]) -> Zx81Config {
    Zx81Config {
        rom_data: RomData::new(rom).ok(),
        ..Zx81Config::default()
    }
}

fn run(game: Game, own: Zx81Config, length: Duration) -> Result<Zx81Run, Error> {
    let config = Config {
        mode: Mode::Headless,
        time_limit: Some(length),
        ..Config::default()
    };
    let mut run = Zx81Run::load(game, config, own)?;
    run.finish(|| false)?;
    Ok(run)
}

fn play(game: Game, own: Zx81Config) -> Verdict {
    let presses = (2..MINUTE.as_secs()).zip(KEYS.split(' ').cycle());
    let presses = Vec::from_iter(presses.map(|(second, key)| format!("{key}@{second}:0.3")));
    let typing = Typing {
        answers: ANSWERS.repeat(6).chars().map(String::from).collect(),
        presses: presses.join(",").parse().expect("they are keys"),
        ..Typing::default()
    };
    let run = match run(game, Zx81Config { typing, ..own }, MINUTE) {
        Ok(run) => run,
        Err(error) => return Verdict::new(Outcome::Stops, error),
    };
    let (mut messages, zx) = (run.opening_messages().iter(), run.machine());
    if let Some(failure) = run.failures().first() {
        Verdict::new(Outcome::Stops, failure)
    } else if let Some(warning) = messages.find(|own| own.severity == Severity::Warning) {
        Verdict::new(Outcome::NeedsHardware, &warning.text)
    } else {
        match zx.missing_rom_read() {
            Some(read @ MissingRomRead::Patterns(_)) => Verdict::new(Outcome::LacksPicture, read),
            Some(read @ MissingRomRead::Byte(_)) => Verdict::new(Outcome::ReadsRom, read),
            None => of_ending(&run),
        }
    }
}

/// For a run that has lacked neither ROM nor hardware.
fn of_ending(run: &Zx81Run) -> Verdict {
    match (run.closing_messages().first(), run.status()) {
        (Some(warning), _) => Verdict::new(Outcome::LacksPart, &warning.text),
        (_, Status::Report(report)) if report.is_error() => {
            let cause = format!("it ends with report {report}: {}", report.meaning());
            Verdict::new(Outcome::EndsInError, cause)
        }
        _ => Verdict::new(Outcome::Plays, ""),
    }
}

/// With no key pressed.
fn compare(game: Game, rom: &[u8]) -> Likeness {
    let picture = |own, milliseconds| -> Option<Picture> {
        Some(
            run(game, own, Duration::from_millis(milliseconds))
                .ok()?
                .picture(),
        )
    };
    let under_rom = |milliseconds| {
        let rom = Some(Rom::new(rom).ok()?);
        picture(
            Zx81Config {
                rom,
                ..Zx81Config::default()
            },
            milliseconds,
        )
    };
    let [time, earlier @ ..] = LOOKS_IN_MILLISECONDS;
    let true_picture = under_rom(time);
    if true_picture.is_none()
        || earlier
            .into_iter()
            .any(|time| under_rom(time) != true_picture)
    {
        return Likeness::Unknown;
    }
    match picture(with_data(rom), time) == true_picture {
        true => Likeness::Same,
        false => Likeness::Different,
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Plays => "play for a minute or to their end, with no warning",
            Self::EndsInError => "end with an error report, as they may on a ZX81 too",
            Self::LacksPart => "LOAD a part that is not in their file",
            Self::ReadsRom => "play, but read noise where they want the ROM's bytes",
            Self::LacksPicture => "make their picture of the ROM's bytes",
            Self::NeedsHardware => "play, but seem to want hardware that they do not get",
            Self::Stops => "stop",
            Self::Unreadable => "cannot be read",
        })
    }
}
