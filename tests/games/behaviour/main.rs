//! What a play's last screen cannot show: every frame of an animation, a clock, or many answers.

mod doctor;
mod flicker;
mod help;
mod pictures;
mod solvers;
mod star_wars;

use recomp81::Program;
use recomp81_basic::notation;
use recomp81_zx81::{CLOCK_HZ, Input, Machine as _, Screen, Setup, Status, Zx81};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games");

fn open(name: &str) -> Program {
    Program::open(format!("{GAMES}/{name}")).unwrap()
}

fn load(game: &Program, mut setup: Setup) -> Box<Zx81> {
    setup.seed = Some(1);
    Zx81::load(game.tape().unwrap(), setup, None).unwrap()
}

/// Sets what each INKEY$ sees, from a list in the form of `--keys`.
fn script(zx: &mut Zx81, keys: &str) {
    let run = |each: &str| {
        let (key, times) = each.split_once('*').unwrap_or((each, "1"));
        (key.parse().unwrap(), times.parse().unwrap())
    };
    let inkeys = Input::Inkeys(keys.split(',').map(run).collect());
    zx.send(zx.now(), inkeys).unwrap();
}

fn type_line(zx: &mut Zx81, text: &str) {
    let line = Input::Line(notation::characters(text).unwrap());
    zx.send(zx.now(), line).unwrap();
}

/// Gives each answer, and then the screen at the next INPUT. A report is a failure.
fn screen_after(game: &Program, answers: &[&str]) -> Screen {
    let mut zx = load(game, Setup::default());
    for answer in answers.iter().map(Some).chain([None]) {
        let status = zx.run_until(zx.now() + 600 * CLOCK_HZ);
        assert!(
            matches!(status, Status::Input(_)),
            "{answers:?}: {status:?}"
        );
        if let Some(answer) = answer {
            type_line(&mut zx, answer);
        }
    }
    zx.screen()
}

/// The same, as rows in the notation of listings.
fn converse(game: &Program, answers: &[&str]) -> Vec<String> {
    Vec::from(screen_after(game, answers).map(|row| notation::show(&row)))
}

/// How often `picture`, in the notation of listings, is in these rows.
fn count(rows: &[[u8; 32]], picture: &str) -> usize {
    let codes = notation::characters(picture).unwrap();
    let places = rows.iter().flat_map(|row| row.windows(codes.len()));
    places.filter(|&place| place == codes).count()
}

fn show(screen: &Screen) -> String {
    screen.map(|row| notation::show(&row)).join("\n")
}
