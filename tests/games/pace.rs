//! Takes each game's recorded plays through a session, on a clock that the test turns, and measures
//! how long a player waits.

use crate::{Outcome, open};
use recomp81::{Needs, Program};
use recomp81_session::recording::Recording;
use recomp81_session::storage::{Failure, Owner, Storage};
use recomp81_session::zx81::{Seed, Zx81Adapter, Zx81Config, Zx81Run};
use recomp81_session::{Adapter, Config, Next, Picture, Session};
use recomp81_zx81::Translation;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io, mem};

/// All times are seconds of the wall clock.
const LONGEST_WAIT: f64 = 0.5;
const LONGEST_BLANK: f64 = 0.1;

/// The games that keep the player waiting on purpose, and how long their longest show may take.
/// Any less, and it would flash by.
const SHOWS: &[(&str, RangeInclusive<f64>)] = &[
    ("blackjack", 0.8..=2.0),
    ("breakout", 0.8..=3.0),
    ("bubble-sort", 25.0..=40.0),
    ("craps", 2.5..=4.5),
    ("draughts", 0.4..=2.0),
    ("fruit-machine", 1.5..=5.0),
    ("horse-races", 13.0..=20.0),
    ("leapfrogs", 0.25..=0.5),
    ("lunar-lander", 1.0..=4.0),
    ("roulette", 3.5..=5.5),
    ("simple-simon", 5.0..=8.0),
    ("space-taxi", 0.8..=2.0),
];

/// From the start or an answer to the next prompt. In a game of keys, from one look at the keyboard
/// to the next.
#[derive(Clone, Copy, PartialEq)]
struct Turn {
    wall: f64,
    /// The machine's time, which is what it takes at the real pace.
    real: f64,
}

struct NoFiles;

impl Storage for NoFiles {
    fn folder(&self) -> Result<PathBuf, Failure> {
        Err("there is no folder".into())
    }

    fn list(&self) -> Result<Vec<(PathBuf, Owner)>, Failure> {
        Ok(Vec::new())
    }

    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn write(&self, _: &Path, _: &[u8]) -> Result<(), Failure> {
        self.folder().map(drop)
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::NotFound.into())
    }
}

/// Gives a row of figures: the longest wait at the real pace, and the longest work and show at the
/// game's own.
pub fn check(name: &str, translation: &'static Translation) -> Outcome<String> {
    let (mut before, mut work, mut show) = (0.0_f64, 0.0_f64, 0.0_f64);
    let allowed = SHOWS.iter().find(|(own, _)| *own == name);
    let program = open(name)?;
    let game = (&program, &Needs::of(&program));
    for path in program.plays() {
        let text = fs::read_to_string(path)?;
        let turns = measure(game, &text, Some(translation), 1.0)?;
        let doubled = measure(game, &text, Some(translation), 2.0)?;
        if measure(game, &text, None, 1.0)? != turns {
            return Err("the interpreter has another pace".into());
        }
        // A game of keys has the player wait for its title and its round. The rest is action.
        let (waits, action) = turns.split_at(match answers(&text)[..] {
            [] => 2,
            _ => turns.len(),
        });
        let is_quickened = |turn: &&Turn| turn.real < 1.0 && turn.wall < 0.9 * turn.real;
        if 10 * action.iter().filter(is_quickened).count() > action.len() {
            return Err("its action is not at the real pace".into());
        }
        for (index, (&Turn { wall, real }, doubled)) in waits.iter().zip(doubled).enumerate() {
            // Twice the speed halves animation and pauses, and leaves quick work as it is.
            let shown = (2.0 * (wall - doubled.wall)).clamp(0.0, wall);
            (before, work, show) = (before.max(real), work.max(wall - shown), show.max(shown));
            let has_long_shows = allowed.is_some_and(|(_, range)| *range.end() > LONGEST_WAIT);
            if wall - if has_long_shows { shown } else { 0.0 } > LONGEST_WAIT {
                return Err(
                    format!("turn {index} takes {wall:.2} s, {shown:.2} s of it show").into(),
                );
            }
        }
    }
    match allowed {
        Some((_, range)) if !range.contains(&show) => {
            Err(format!("its longest show takes {show:.2} s, and not {range:?}").into())
        }
        _ => Ok(format!("{before:6.2} {work:5.2} {show:6.2}")),
    }
}

fn answers(play: &str) -> Vec<&str> {
    let events = play.lines().filter(|line| line.starts_with('+'));
    let typed = events.filter_map(|line| Some(line.split_once(" type ")?.1));
    Vec::from_iter(typed.map(|answer| answer.trim_matches('"')))
}

/// Pastes each of the play's answers at its prompt. A play that has none is replayed.
fn measure(
    (program, needs): (&Program, &Needs),
    play: &str,
    translation: Option<&'static Translation>,
    speed: f64,
) -> Outcome<Vec<Turn>> {
    let answers = answers(play);
    let is_action = answers.is_empty();
    let seed = play.lines().find_map(|line| line.strip_prefix("seed "));
    let own = Zx81Config {
        seed: Some(Seed::Fixed(seed.ok_or("it has no fixed seed")?.parse()?)),
        ..Zx81Config::default()
    };
    let config = Config {
        replay: Some(Rc::new(Recording::read(play)?)).filter(|_| is_action),
        ..Config::default()
    };
    let adapter = program.with_game(needs, |game| {
        let game = translation.map_or(game, |own| game.translation(own));
        Zx81Run::load(game, config, own).map(|run| Zx81Adapter::new(run, game))
    })?;
    let mut session = Session::new(adapter, Rc::new(NoFiles), &[], speed);
    let (mut turns, mut answers) = (Vec::new(), answers.into_iter());
    let [mut wall, mut blank] = [Duration::ZERO; 2];
    let (mut start, mut reads) = ([Duration::ZERO; 2], 0);
    let mut end_turn = |wall: Duration, machine: Duration| {
        let [wall_then, machine_then] = mem::replace(&mut start, [wall, machine]);
        turns.push(Turn {
            wall: (wall - wall_then).as_secs_f64(),
            real: (machine - machine_then).as_secs_f64(),
        });
    };
    while !session.is_paused() {
        let Next::At(next) = session.update(wall)? else {
            end_turn(wall, session.adapter().now());
            let Some(answer) = answers.next() else { break };
            session.paste(&format!("{answer}\n"));
            continue;
        };
        let levels = session.view().picture.levels();
        blank = match levels.iter().all(|&level| level == Picture::BACKGROUND) {
            true => blank + (next - wall),
            false => Duration::ZERO,
        };
        if blank.as_secs_f64() > LONGEST_BLANK {
            return Err(format!("it has been blank for {blank:.2?} at {wall:.2?}").into());
        }
        wall = next;
        if is_action && mem::replace(&mut reads, session.adapter().keyboard_reads()) != reads {
            end_turn(wall, session.adapter().now());
        }
    }
    Ok(turns)
}
