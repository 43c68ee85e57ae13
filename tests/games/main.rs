//! Runs each play of tests/games on the game's translation and on the interpreter, and checks the
//! recorded plays, the pace and the gallery. After `cargo test -p recomp81-game-tests --`, `--accept` rewrites
//! the recordings' checkpoints, and `--write-gallery` the gallery. `--pace` only prints how long
//! each game keeps a player waiting.
//!
//! This binary holds every game, and starts itself again as one of them for each play.

mod gallery;
mod pace;
mod recorded;

use libtest_mimic::{Arguments, Trial};
use recomp81::{Needs, Program};
use serde::Deserialize;
use std::error::Error;
use std::process::{Command, ExitCode};
use std::{env, fs};

type Main = fn() -> ExitCode;
type Outcome<T> = Result<T, Box<dyn Error>>;

include!(concat!(env!("OUT_DIR"), "/index.rs"));

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const OPTIONS: [&str; 3] = ["--accept", "--pace", "--write-gallery"];
/// The variables that name the game to be.
const TRANSLATED: &str = "PLAY_TRANSLATED";
const INTERPRETED: &str = "PLAY_INTERPRETED";
/// Ends a play that wrongly goes on for ever.
const MOST_SECONDS: &str = "20000";
/// A system variable that a ZX81 never writes.
const UNUSED_BYTE: &str = "16507";

#[derive(Deserialize)]
struct Plays {
    play: Vec<Play>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    about: String,
    /// Options for a headless run.
    args: Vec<String>,
    /// Text that the final screen must contain.
    shows: Vec<String>,
}

fn main() -> Outcome<ExitCode> {
    for &(name, main) in GAMES {
        if env::var(TRANSLATED).is_ok_and(|wanted| wanted == name) {
            return Ok(main());
        } else if env::var(INTERPRETED).is_ok_and(|wanted| wanted == name) {
            let program = open(name)?;
            return Ok(program.with_game(&Needs::of(&program), recomp81_player::main));
        }
    }
    let (own, arguments): (Vec<_>, Vec<_>) = env::args().partition(|it| OPTIONS.contains(&&**it));
    let [accepts, shows_pace, writes_gallery] = OPTIONS.map(|option| own.contains(&option.into()));
    if shows_pace {
        println!("{:24}  real  work   show", "longest wait, seconds");
        for &(name, translation) in TRANSLATIONS {
            let row = pace::check(name, translation);
            println!("{name:24}{}", row.unwrap_or_else(|cause| cause.to_string()));
        }
        return Ok(ExitCode::SUCCESS);
    }
    if writes_gallery {
        gallery::write()?;
    }
    let mut tests = vec![test("gallery".into(), gallery::check)];
    for &(name, _) in GAMES {
        tests.push(test(format!("{name}::played"), move || check(name)));
        let replay = move || recorded::check(name, accepts);
        tests.push(test(format!("{name}::replayed"), replay));
    }
    for &(name, translation) in TRANSLATIONS {
        let pace = move || pace::check(name, translation).map(drop);
        tests.push(test(format!("{name}::paced"), pace));
    }
    let mut arguments = Arguments::from_iter(arguments);
    if accepts {
        // The tests of pace read the plays, so they must wait until those are rewritten.
        arguments.test_threads = Some(1);
    }
    Ok(libtest_mimic::run(&arguments, tests).exit_code())
}

fn test(name: String, check: impl FnOnce() -> Outcome<()> + Send + 'static) -> Trial {
    Trial::test(name, || Ok(check()?))
}

fn open(name: &str) -> Outcome<Program> {
    Ok(Program::open(format!("{ROOT}/games/{name}"))?)
}

fn plays(name: &str) -> Outcome<Vec<Play>> {
    let path = format!("tests/games/{name}.toml");
    let text = fs::read_to_string(format!("{ROOT}/{path}"));
    let Plays { play } = toml::from_str(&text.map_err(|cause| format!("{path}: {cause}"))?)?;
    if play.is_empty() || play.iter().any(|play| play.shows.is_empty()) {
        return Err(format!("{path} needs plays, each with something that it shows").into());
    }
    Ok(play)
}

/// A headless run of the game.
fn command(engine: &str, name: &str) -> Outcome<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.current_dir(ROOT).arg("--headless");
    // Only the game's own `main` has its hooks, and that interprets a run that is watched.
    match engine == INTERPRETED && open(name)?.hooks().is_some() {
        true => command.env(TRANSLATED, name).args(["--watch", UNUSED_BYTE]),
        false => command.env(engine, name),
    };
    Ok(command)
}

/// Gives the final screen.
fn run(engine: &str, name: &str, play: &Play, more_args: &[&str]) -> Outcome<String> {
    let output = command(engine, name)?
        .args(["--max-seconds", MOST_SECONDS])
        .args(&play.args)
        .args(more_args)
        .output()?;
    if !output.status.success() {
        let cause = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{}: {cause}", play.about).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn check(name: &str) -> Outcome<()> {
    for play in plays(name)? {
        let (about, screen) = (&play.about, run(TRANSLATED, name, &play, &[])?);
        if let Some(text) = play.shows.iter().find(|&text| !screen.contains(text)) {
            return Err(format!("{about}: {text:?} is not in\n{screen}").into());
        }
        let other = run(INTERPRETED, name, &play, &[])?;
        if other != screen {
            return Err(format!("{about}: translated\n{screen}but interpreted\n{other}").into());
        }
    }
    Ok(())
}
