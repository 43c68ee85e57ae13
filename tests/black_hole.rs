//! Plays games/black-hole.

use recomp81::Program;
use recomp81_basic::code;
use recomp81_basic::notation;
use recomp81_zx81::{CLOCK_HZ, Setup, Status, Zx81};

const SOLUTIONS: [&str; 2] = ["5 2 8 1 7 3 5 9 2 8 5", "5 2 1 3 8 7 5 2 9 8 5"];
const LOSS: &str = "5 2 4 6 8";

struct Outcome {
    /// The places that are drawn as stars.
    stars: String,
    /// The message and the prompt.
    message: String,
    is_waiting: bool,
}

/// Gives the game these answers, which are separated by single spaces.
fn play(answers: &str) -> Outcome {
    let game = Program::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../games/black-hole")).unwrap();
    let mut zx = Zx81::load(game.tape(), Setup::default(), None).unwrap();
    let limit = 600 * CLOCK_HZ;
    let mut status = zx.run_until(limit);
    for answer in answers.split_terminator(' ') {
        assert!(
            matches!(status, Status::Input(_)),
            "no INPUT for {answer:?}"
        );
        zx.answer(&notation::characters(answer).unwrap()).unwrap();
        status = zx.run_until(limit);
    }
    let screen = zx.screen();
    // A star's number is black on white, and a hole's the inverse.
    let board = screen[2..15].iter().flat_map(|row| &row[..13]).copied();
    let stars = board.filter(|&cell| code::is_digit(cell));
    let message = screen[20..22].iter().flatten().copied();
    Outcome {
        stars: stars.filter_map(code::to_char).collect(),
        message: message.filter_map(code::to_char).collect(),
        is_waiting: matches!(status, Status::Input(_)),
    }
}

#[track_caller]
fn assert_waits(answers: &str, stars: &str, message: &str) {
    let outcome = play(answers);
    assert_eq!(outcome.stars, stars, "after {answers}");
    assert!(outcome.message.contains(message), "{}", outcome.message);
    assert!(outcome.is_waiting, "after {answers}");
}

#[test]
fn the_first_screen_is_the_board() {
    assert_waits("", "5", "TYPE A STAR NUMBER");
}

#[test]
fn both_published_solutions_win() {
    for solution in SOLUTIONS {
        assert_waits(solution, "12346789", "YOU WIN IN 11 SHOTS");
    }
}

#[test]
fn shooting_the_last_star_loses() {
    assert_waits(LOSS, "", "YOU LOSE");
}

#[test]
fn a_wrong_entry_is_asked_again_and_not_counted() {
    for entry in ["0", "10", "55", "A", "-5", "5.0", "STOP", ""] {
        assert_waits(&format!("5 {entry} "), "2468", "ONLY 1 TO 9");
    }
    assert_waits("1", "5", "1 IS A HOLE");
    assert_waits(&format!("X 1 {}", SOLUTIONS[0]), "12346789", "IN 11 SHOTS");
}

#[test]
fn another_round_is_offered() {
    assert_waits(&format!("{LOSS} 5"), "", "ANOTHER ROUND?");
    assert_waits(&format!("{LOSS} Y"), "5", "TYPE A STAR NUMBER");
    assert_waits(
        &format!("5 2 R {}", SOLUTIONS[1]),
        "12346789",
        "IN 11 SHOTS",
    );
    assert!(!play(&format!("{LOSS} N")).is_waiting);
}
