//! 0.1/loose has state files that release 0.1 saved from 0.1/programs, several to a program and so
//! outside any data folder. None may be edited or made again.

use crate::games::*;
use crate::{Game, play};
use recomp81_elf::FRAME;
use recomp81_zx81::{Machine as _, Translation};
use serde::de::DeserializeOwned;
use std::fs;

/// The player finds a state by its program's checksum, so a source must still give the same bytes.
fn stored<State: DeserializeOwned, T>(game: &Game<T>, name: &str) -> State {
    let file = fs::read_to_string(format!("0.1/loose/{}/{name}.state", game.title)).unwrap();
    let (header, body) = file.split_once('\n').unwrap();
    let checksum = crc32fast::hash(game.bytes);
    assert!(header.starts_with(&format!("recomp81-state 1 {checksum:08x} ")));
    serde_json::from_str(body).unwrap()
}

/// What both engines end with.
fn ending(game: &Game<Translation>, name: &str) -> String {
    let (state, mut machines) = (stored(game, name), game.machines());
    let [translated, interpreted] = machines.each_mut().map(|zx| {
        zx.restore(&state).unwrap();
        play(zx, &["AB"])
    });
    assert_eq!(machines[0].usage().interpreted_machine_code, 0);
    assert_eq!(translated, interpreted);
    translated
}

#[test]
fn basic_goes_on_from_a_line_and_from_a_command() {
    assert_eq!(ending(&plain_basic::GAME, "running"), "AB10 9/70");
    // The command is PRINT V(2).
    assert_eq!(ending(&plain_basic::GAME, "after-command"), "5 0/0");
}

#[test]
fn machine_code_returns_to_its_line_and_to_its_command() {
    assert_eq!(ending(&plain_z80::GAME, "in-line"), "A42 0/20");
    // The command is PRINT 1+USR 16514.
    assert_eq!(ending(&plain_z80::GAME, "in-command"), "A36 0/0");
}

#[test]
fn an_elf_finishes_its_count() {
    let game = &plain_elf::GAME;
    let (state, mut machines) = (stored(game, "running"), game.machines());
    for elf in &mut machines {
        elf.restore(&state).unwrap();
        assert_eq!(elf.digits(), 0);
        elf.run_until(elf.now() + 60 * FRAME);
        assert_eq!(elf.digits(), 0x42);
    }
    assert_eq!(machines[0].interpreted(), 0);
}
