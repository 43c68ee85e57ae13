//! A small program, headless and under a player's fingers.

use super::face::Face;
use super::{ElfAdapter, ElfConfig, ElfRun};
use crate::adapter::Adapter;
use crate::config::{Config, Mode};
use crate::game::Game;
use crate::input::{Event, Key};
use crate::run::Run;
use std::time::Duration;

/// Adds the keypad's byte to the display at each press of IN, with Q on while IN is down.
const ADDER: [u8; 19] = [
    0xF8, 0x80, 0xA2, 0xE2, 0x3F, 0x04, 0x7B, 0x6C, 0x83, 0xF4, 0xA3, 0x52, 0x64, 0x22, 0x37, 0x0E,
    0x7A, 0x30, 0x04,
];
const GAME: Game<()> = Game::elf("adder", &ADDER).controls(&[("fire", "in")]);

fn load() -> ElfRun {
    ElfRun::load(GAME, Config::default(), ElfConfig::default()).unwrap()
}

fn headless(presses: &str, seconds: Option<u64>) -> String {
    let config = Config {
        mode: Mode::Headless,
        time_limit: seconds.map(Duration::from_secs),
        ..Config::default()
    };
    let own = ElfConfig {
        presses: presses.parse().unwrap(),
        ..ElfConfig::default()
    };
    let mut run = ElfRun::load(GAME, config, own).unwrap();
    run.finish(|| false).unwrap();
    run.transcript(false)
}

#[test]
fn a_headless_run_ends_ten_seconds_after_its_last_key() {
    assert_eq!(
        headless("in@2:99,1@0.5,a@1", None),
        "Display 1A, Q on\n[Stopped after 12.00 seconds]\n"
    );
}

#[test]
fn presses_that_overlap_hold_in_once() {
    assert_eq!(
        headless("3@0,in@1:2,in@1.5,in@2,in@4", Some(5)),
        "Display 06, Q off\n[Stopped after 5.00 seconds]\n"
    );
}

#[test]
fn every_tap_is_seen_and_a_state_brings_the_display_back() {
    let mut adapter = ElfAdapter::new(load(), GAME);
    let (blank, start) = (adapter.picture(), adapter.state());
    let typed = "11 0fx".chars().map(Key::Character);
    for key in typed.chain([Key::Enter, Key::Fire]) {
        adapter.handle(Event::Pressed(key.into()));
        adapter.handle(Event::Released(key.into()));
    }
    for frame in 1..100 {
        adapter.advance(frame * Duration::from_millis(20)).unwrap();
    }
    let readout = String::from_iter(adapter.cells()[2].iter().map(|cell| cell.character));
    assert!(readout.contains(" 2 F   Q ○"), "{readout}");
    assert!(adapter.picture() != blank);
    adapter.restore(&start, None).unwrap();
    assert!(adapter.picture() == blank);
}

#[test]
fn a_poke_is_made_again_at_a_restart() {
    let game = GAME.pokes(&[(0x80, 7)]);
    let mut run = ElfRun::load(game, Config::default(), ElfConfig::default()).unwrap();
    run.machine_mut().unrecorded().poke(0x80, 1);
    run.restart().unwrap();
    assert_eq!(run.machine().ram()[0x80], 7);
}

#[test]
fn text_is_in_blocks_unless_the_picture_is_finer() {
    let mut face = Face::of(load().machine());
    let first_row = |face: &Face| face.text().lines().nth(1).unwrap().to_owned();
    face.screen[..4].fill([0b1100_0000; 8]);
    face.screen[4..8].fill([0b1010_0000; 8]);
    assert!(first_row(&face).starts_with("│█▀▄ "));
    face.screen[..2].fill([0; 8]);
    assert!(first_row(&face).starts_with("│⣶⠒⣤ "));
}

#[test]
fn each_key_is_clicked_where_it_is_drawn_going_down() {
    let mut adapter = ElfAdapter::new(load(), GAME);
    let (idle, width) = (adapter.picture(), adapter.picture().size().0);
    let keys = "0123456789abcdef".chars().map(Key::Character);
    for (step, key) in (0..).zip(keys.chain([Key::Enter])) {
        adapter.handle(Event::Pressed(key.into()));
        adapter.advance(Duration::from_secs(2 * step + 1)).unwrap();
        let pressed = adapter.picture();
        let mut pixels = idle.levels().iter().zip(pressed.levels());
        // The last change is on the key's cap, below any in the digits or the lamp.
        let last = pixels.rposition(|(idle, pressed)| idle != pressed).unwrap() as u32;
        let button = ElfAdapter::button_in_picture(last % width, last / width);
        assert_eq!(button, Some(key));
        adapter.handle(Event::Released(key.into()));
        adapter.advance(Duration::from_secs(2 * step + 2)).unwrap();
    }
    assert_eq!(ElfAdapter::button_in_picture(100, 100), None);
}
