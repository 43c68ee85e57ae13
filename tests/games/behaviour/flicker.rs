//! Whatever moves is in every frame.

use crate::{count, load, open, script, show, type_line};
use recomp81_zx81::{CLOCK_HZ, Machine as _, Screen, Setup, Status};
use std::ops::RangeInclusive;

/// T-states, at 50 Hz.
const FRAME: u64 = 64_171;

/// Each frame that is shown, until the answers run out or for so many seconds.
fn film(name: &str, keys: &str, answers: &[&str], seconds: u64) -> Vec<Screen> {
    let (mut zx, mut answers) = (load(&open(name), Setup::default()), answers.iter());
    script(&mut zx, keys);
    let mut frames = Vec::new();
    for frame in 1..seconds * CLOCK_HZ / FRAME {
        let status = zx.run_until(frame * FRAME);
        if zx.is_displaying() {
            frames.push(zx.screen());
        }
        match status {
            Status::Running => {}
            Status::Input(_) if answers.len() > 0 => type_line(&mut zx, answers.next().unwrap()),
            _ => break,
        }
    }
    frames
}

/// The frames from the first that has `first`, up to the first after it that has `last`.
fn between<'a>(frames: &'a [Screen], first: &str, last: &str) -> &'a [Screen] {
    let find = |frames: &[Screen], text| frames.iter().position(|frame| count(frame, text) > 0);
    let frames = &frames[find(frames, first).unwrap()..];
    &frames[..find(frames, last).unwrap_or(frames.len())]
}

/// From when it first appears, every frame has just one of `pictures` in those rows.
fn assert_steady(frames: &[Screen], rows: RangeInclusive<usize>, pictures: &[&str]) {
    let copies = |frame: &Screen| -> usize {
        let each = |picture: &&str| count(&frame[rows.clone()], picture);
        pictures.iter().map(each).sum()
    };
    let frames = Vec::from_iter(frames.iter().skip_while(|frame| copies(frame) == 0));
    assert!(frames.len() >= 100, "only {} frames", frames.len());
    let wrong = Vec::from_iter(frames.iter().filter(|frame| copies(frame) != 1));
    if let Some(first) = wrong.first() {
        let (wrong, all) = (wrong.len(), frames.len());
        panic!("{wrong} of {all} frames, such as\n{}", show(first));
    }
}

/// The keys of a game's play called "wins".
fn winning_keys(name: &str) -> String {
    let path = format!("{}/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    let file: toml::Table = std::fs::read_to_string(path).unwrap().parse().unwrap();
    let mut plays = file["play"].as_array().unwrap().iter();
    let play = plays.find(|play| play["about"].as_str() == Some("wins"));
    let args = play.unwrap()["args"].as_array().unwrap();
    let option = args.iter().position(|arg| arg.as_str() == Some("--keys"));
    args[option.unwrap() + 1].as_str().unwrap().into()
}

fn win(name: &str) -> Vec<Screen> {
    film(name, &winning_keys(name), &[], 400)
}

#[test]
fn the_ship_of_asteroids() {
    let frames = win("asteroids");
    let frames = between(&frames, "%M%E%T%E%O%R", "%W%I%N");
    assert_steady(frames, 0..=21, &[r"\':\:'"]);
}

#[test]
fn the_ball_and_the_paddle_of_breakout() {
    let frames = win("breakout");
    let frames = between(&frames, "%Z LEFT", " 00");
    assert_steady(frames, 1..=17, &[r"\. ", r"\ ."]);
    assert_steady(frames, 18..=18, &[r"\''\''\''\''"]);
}

#[test]
fn the_space_taxi() {
    let frames = win("space-taxi");
    let frames = between(&frames, "%R%A%N%G%E", "%W%I%N");
    assert_steady(frames, 1..=17, &["%>"]);
}

#[test]
fn the_ufo_as_it_turns_and_lands() {
    let frames = film("ufo", "A", &[], 60);
    let frames = between(&frames, "%F FIRES", "ANOTHER");
    assert_steady(frames, 3..=18, &[r"\..\::\::\.."]);
}

#[test]
fn the_missile_of_ufo_is_seen_in_each_row() {
    let frames = film("ufo", "A,F", &[], 10);
    let frames = between(&frames, "%F FIRES", "ANOTHER");
    assert_steady(frames, 3..=17, &["A"]);
    for row in 3..=17 {
        let is_there = |frame: &Screen| count(&frame[row..=row], "A") == 1;
        assert!(frames.iter().any(is_there), "row {row}");
    }
}

#[test]
fn the_plane_and_the_bomb_of_bombs_away() {
    let frames = win("bombs-away");
    let frames = between(&frames, "%F DROPS A BOMB", "%W%I%N");
    assert_steady(
        between(frames, "%L%E%F%T", "%W%I%N"),
        5..=18,
        &[r"\:.\..\. "],
    );
    // A bomb is last seen on the runway's row.
    let bomb = |frame: &Screen| (5..=18).find(|&row| count(&frame[row..=row], "*") > 0);
    let rows = Vec::from_iter(between(frames, "%L%E%F%T", "%W%I%N").iter().map(bomb));
    let ends = rows.windows(2).filter(|pair| pair[1].is_none());
    assert_eq!(Vec::from_iter(ends.filter_map(|pair| pair[0])), [18; 12]);
}

#[test]
fn the_fighter_and_the_sight_of_star_wars() {
    let keys = "A,6*14,5*20,7*16,8*24,6*8,5*12,7,6,7,6";
    let frames = film("star-wars", keys, &[], 40);
    let frames = between(&frames, "TIME", "ANOTHER");
    assert_steady(frames, 10..=10, &["%>%<"]);
    // The sight may cover the middle of a row, but never both ends.
    let whole = |frame: &Screen| {
        let has = |ends: [&str; 2]| ends.iter().any(|end| count(&frame[2..=17], end) > 0);
        has([r"\::\ :", r"\: \::"]) && has([r"\::\ .", r"\. \::"])
    };
    let frames = between(frames, "%>%<", "ANOTHER");
    assert_eq!(frames.iter().filter(|frame| !whole(frame)).count(), 0);
}

#[test]
fn the_beams_of_star_wars_are_seen() {
    let frames = film("star-wars", "A,9", &[], 10);
    let has_beams = |frame: &&Screen| {
        count(&frame[10..=10], "%*%*") == 1 && count(&frame[12..=12], r"\:'") == 1
    };
    assert!(frames.iter().filter(has_beams).count() >= 2);
}

#[test]
fn the_lunar_lander() {
    let frames = film(
        "lunar-lander",
        "none",
        &["", "0", "6", "40", "6", "0", "3"],
        60,
    );
    let frames = between(&frames, "HEIGHT", "%*%.%.%*");
    assert_steady(frames, 1..=17, &[r"\:'\.'\'.\':"]);
}

#[test]
fn the_horses() {
    let frames = film("horse-races", "none", &["10", "1"], 60);
    let frames = between(&frames, "THEY ARE OFF", "FIRST HOME");
    for row in [4, 9, 14] {
        assert_steady(frames, row..=row, &[r"\:'\::\::\::"]);
    }
}

#[test]
fn the_ball_of_roulette() {
    let frames = film("roulette", "none", &["ODD", "1", "EVEN", "1"], 60);
    assert_steady(&frames, 1..=14, &["*"]);
}
