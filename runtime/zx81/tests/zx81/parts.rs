//! LOAD in a game of several parts, and the place on its cassette.

use crate::common::{rem, tape_of};
use recomp81_basic::system::{NXTLIN, PROGRAM, VERSN};
use recomp81_basic::tape::Tape;
use recomp81_basic::text;
use recomp81_zx81::hooks_prelude::*;
use recomp81_zx81::{CLOCK_HZ, Input, Machine, Parts, Setup, Snapshot, Zx81};

/// A tape that starts itself.
fn tape(statements: &[&str]) -> Tape {
    let mut bytes = tape_of(&Vec::from_iter(statements.iter().map(|&own| own.into())));
    bytes[usize::from(NXTLIN - VERSN)..][..2].copy_from_slice(&PROGRAM.to_le_bytes());
    Tape::from_bytes(&bytes).unwrap()
}

fn machine(parts: &[(&str, &[&str])], own: usize) -> Box<Zx81> {
    let tapes = parts
        .iter()
        .map(|(name, lines)| (name.to_string(), tape(lines)));
    let parts = Parts::new(tapes.collect(), own);
    let mut zx = Zx81::load(parts.tape(own), Setup::default(), None).unwrap();
    zx.connect_parts(&parts.into());
    zx
}

/// Each part sets A to its number.
fn numbered() -> Box<Zx81> {
    let parts: [(&str, &[&str]); 4] = [
        ("A", &["LET A=1"]),
        ("B", &["LET A=2"]),
        ("side_2", &["LET A=3"]),
        ("A", &["LET A=4", "STOP", "SAVE \"LAST\""]),
    ];
    let mut zx = machine(&parts, 1);
    run(&mut zx);
    zx
}

fn run(zx: &mut Zx81) -> Option<u16> {
    zx.run_until(zx.now() + 10 * CLOCK_HZ);
    zx.variable("A")?.to_word().ok()
}

/// What A is after each command.
fn after<const N: usize>(zx: &mut Zx81, commands: [&str; N]) -> [u16; N] {
    commands.map(|command| {
        let line = Input::Line(text::tokens(command).unwrap());
        zx.send(zx.now(), line).unwrap();
        run(zx).unwrap()
    })
}

const NEXT: &str = "LOAD \"\"";

#[test]
fn parts_come_in_order_up_to_the_end_of_the_cassette() {
    assert_eq!(after(&mut numbered(), [NEXT; 3]), [3, 4, 4]);
}

#[test]
fn a_name_is_sought_onward_and_then_from_the_start() {
    let commands = [
        "LOAD \"A\"",
        "LOAD \"A\"",
        NEXT,
        "LOAD \"SIDE 2\"",
        "LOAD \"NONE\"",
        "LOAD \"LAST\"",
    ];
    assert_eq!(after(&mut numbered(), commands), [4, 1, 2, 3, 3, 4]);
}

#[test]
fn a_loader_finds_itself_only_if_no_other_part_has_the_name() {
    let game: &[&str] = &["LET A=2", "STOP", "SAVE \"GAME\""];
    let mut zx = machine(&[("GAME", &["LOAD \"GAME\""]), ("", game)], 0);
    assert_eq!(run(&mut zx), Some(2));
}

#[test]
fn a_saved_game_hides_the_next_part_only_once() {
    let commands = ["LET A=9", "SAVE \"X\"", "LET A=8", NEXT, NEXT];
    assert_eq!(after(&mut numbered(), commands), [9, 9, 8, 9, 3]);
}

#[test]
fn a_state_has_the_place_on_the_cassette() {
    let mut zx = numbered();
    after(&mut zx, [NEXT, "LET A=9", "SAVE \"X\"", NEXT]);
    let stored = serde_json::to_string(&zx.snapshot()).unwrap();
    after(&mut zx, ["LOAD \"B\""]);
    for mut zx in [zx, numbered()] {
        zx.restore(&serde_json::from_str(&stored).unwrap()).unwrap();
        assert_eq!(after(&mut zx, [NEXT]), [4]);
    }
}

#[test]
fn a_state_from_before_there_were_parts_is_placed_by_its_program() {
    let mut alone = Zx81::load(&tape(&["LET A=3"]), Setup::default(), None).unwrap();
    run(&mut alone);
    let (mut zx, state): (_, Snapshot) = (numbered(), alone.snapshot());
    zx.restore(&state).unwrap();
    assert_eq!(after(&mut zx, [NEXT]), [4]);
}

#[test]
fn hooks_run_only_in_the_games_own_part_though_another_has_the_same_lines() {
    let mut zx = numbered();
    let install = |hooks: &mut Hooks| {
        hooks.after(line(1), |game: &mut Game| game.set(variable("A"), 7.0));
    };
    zx.install(install, &tape(&["LET A=2"]));
    assert_eq!(after(&mut zx, ["RUN", NEXT, "LOAD \"B\""]), [7, 3, 7]);
}

#[test]
fn a_hook_on_an_address_stops_as_soon_as_machine_code_has_loaded() {
    // ld d,$FF; call NEXT-PROG. That returns into the next part, at ld bc,5; ret.
    let first = rem(&[0x16, 0xFF, 0xCD, 0x47, 0x03, 0, 0, 0, 0]);
    let second = rem(&[0, 0, 0, 0, 0, 0x01, 5, 0, 0xC9]);
    let own: &[&str] = &[&first, "RAND USR 16514"];
    let mut zx = machine(&[("", own), ("", &[&second, "LET A=6"])], 0);
    let install = |hooks: &mut Hooks| {
        hooks.before(instruction(16519), |_: &mut Game| {
            fail("it ran in the next part")
        });
    };
    zx.install(install, &tape(own));
    assert_eq!(run(&mut zx), Some(6));
}
