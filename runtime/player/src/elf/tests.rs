//! A small program, headless and under a player's fingers.

use super::face::Face;
use super::run::Run;
use crate::error::Fault;
use crate::host::{Hosted, Launcher};
use crate::play::{Event, Key, Machine};
use crate::{Game, Options};
use clap::{Args, Command, FromArgMatches};
use std::time::Duration;

/// Adds the keypad's byte to the display at each press of IN, with Q on while IN is down.
const ADDER: [u8; 19] = [
    0xF8, 0x80, 0xA2, 0xE2, 0x3F, 0x04, 0x7B, 0x6C, 0x83, 0xF4, 0xA3, 0x52, 0x64, 0x22, 0x37, 0x0E,
    0x7A, 0x30, 0x04,
];
const GAME: Game = Game::elf("adder", &ADDER).controls(&[("fire", "in")]);

fn options(line: &str) -> Options {
    let command = Options::augment_args(Command::new("test").no_binary_name(true));
    Options::from_arg_matches(&command.get_matches_from(line.split_whitespace())).unwrap()
}

fn headless(line: &str) -> Result<String, Fault> {
    let mut run = Run::load(GAME, &options(&format!("--headless {line}")))?;
    run.finish(|| false)?;
    Ok(run.transcript(false))
}

#[test]
fn a_headless_run_ends_ten_seconds_after_its_last_key() {
    assert_eq!(
        headless("--ram 256 --press in@2:99,1@0.5,a@1").unwrap(),
        "Display 1A, Q on\n[Stopped after 12.00 seconds]\n"
    );
}

#[test]
fn presses_that_overlap_hold_in_once() {
    assert_eq!(
        headless("--press 3@0,in@1:2,in@1.5,in@2,in@4 --max-seconds 5").unwrap(),
        "Display 06, Q off\n[Stopped after 5.00 seconds]\n"
    );
}

#[test]
fn the_other_machines_options_are_usage_errors() {
    for line in [
        "--ram 16k",
        "--press newline@1",
        "--seed 1",
        "--max-lines 1",
    ] {
        let option = line.split(' ').next().unwrap();
        let refusal = headless(line);
        assert!(matches!(refusal, Err(Fault::Usage(text)) if text.contains(option)));
    }
}

#[test]
fn every_tap_is_seen_and_a_state_brings_the_display_back() {
    let options = options("");
    let mut run = Run::load(GAME, &options).unwrap();
    let mut launcher = Launcher::new(GAME, &options);
    let mut console = run.console(&mut launcher);
    let (blank, start) = (console.picture(), console.state());
    let typed = "11 0fx".chars().map(Key::Character);
    for key in typed.chain([Key::Enter, Key::Fire]) {
        console.handle(Event::Pressed(key.into()));
        console.handle(Event::Released(key.into()));
    }
    for frame in 1..100 {
        console.advance(frame * Duration::from_millis(20)).unwrap();
    }
    let readout = String::from_iter(console.cells()[2].iter().map(|cell| cell.character));
    assert!(readout.contains(" 2 F   Q ○"), "{readout}");
    assert!(console.picture() != blank);
    console.restore(&start).unwrap();
    assert!(console.picture() == blank);
}

#[test]
fn text_is_in_blocks_unless_the_picture_is_finer() {
    let mut face = Face::of(&Run::load(GAME, &options("")).unwrap().elf);
    let first_row = |face: &Face| face.text().lines().nth(1).unwrap().to_owned();
    face.screen[..4].fill([0b1100_0000; 8]);
    face.screen[4..8].fill([0b1010_0000; 8]);
    assert!(first_row(&face).starts_with("│█▀▄ "));
    face.screen[..2].fill([0; 8]);
    assert!(first_row(&face).starts_with("│⣶⠒⣤ "));
}
