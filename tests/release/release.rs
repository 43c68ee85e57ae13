//! Code that release 0.1 generated still compiles and runs, and the states that it saved still load.
//!
//! That release made every file in 0.1/ from the source beside it. None may be edited or made again.

use recomp81::{Machine, Program};
use recomp81_basic::{notation, text::tokens};
use recomp81_elf::{Elf, FRAME};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Status, Translation, Zx81};
use serde::de::DeserializeOwned;
use std::{fs, process::Command};

#[expect(dead_code, reason = "`main` is for the binaries")]
mod released {
    pub mod basic {
        include!("0.1/basic/game.rs");
    }
    pub mod elf {
        include!("0.1/elf/game.rs");
    }
    pub mod machine_code {
        include!("0.1/z80/game.rs");
    }
}

#[track_caller]
fn assert_shows(binary: &str, args: &[&str], wanted: &str) {
    let output = Command::new(binary).arg("--headless").args(args).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{output:?}");
    let screen = String::from_utf8(output.stdout).unwrap();
    assert!(screen.contains(wanted), "{screen}");
}

#[test]
fn released_games_run() {
    assert_shows(
        env!("CARGO_BIN_EXE_released-basic"),
        &["--input", "AB"],
        "AB10",
    );
    assert_shows(env!("CARGO_BIN_EXE_released-z80"), &[], "A42");
    assert_shows(
        env!("CARGO_BIN_EXE_released-elf"),
        &["--max-seconds", "2"],
        "Display 42",
    );
}

/// The player finds a state by its program's checksum, so a source must still give the same bytes.
fn stored<State: DeserializeOwned>(path: &str, program: &Program) -> State {
    let file = fs::read_to_string(path).unwrap();
    let (header, body) = file.split_once('\n').unwrap();
    let checksum = crc32fast::hash(program.content().bytes());
    assert!(header.starts_with(&format!("recomp81-state 1 {checksum:08x} ")));
    serde_json::from_str(body).unwrap()
}

/// Gives the top row and the report that the state ends with, both translated and interpreted.
fn ending(game: &str, state: &str, translation: &'static Translation) -> String {
    let program = Program::open(format!("0.1/{game}/game.bas")).unwrap();
    let state = stored(&format!("0.1/{game}/{state}.state"), &program);
    let [translated, interpreted] = [Some(translation), None].map(|translation| {
        let mut zx = Zx81::load(program.tape().unwrap(), Default::default(), translation).unwrap();
        zx.restore(&state).unwrap();
        let report = loop {
            match zx.run_until(60 * CLOCK_HZ) {
                Status::Input(_) => zx
                    .send(zx.now(), Input::Line(tokens("AB").unwrap()))
                    .unwrap(),
                Status::Report(report) => break report,
                other => panic!("{other:?}"),
            }
        };
        assert!(translation.is_none() || zx.usage().interpreted_machine_code == 0);
        format!("{} {report}", notation::show(&zx.screen()[0]).trim_end())
    });
    assert_eq!(translated, interpreted);
    translated
}

#[test]
fn released_states_of_the_zx81_go_on() {
    let (basic, z80) = (
        &released::basic::TRANSLATION,
        &released::machine_code::TRANSLATION,
    );
    assert_eq!(ending("basic", "running", basic), "AB10 9/70");
    // The commands are PRINT V(2), and PRINT 1+USR 16514.
    assert_eq!(ending("basic", "after-command", basic), "5 0/0");
    assert_eq!(ending("z80", "in-command", z80), "A36 0/0");
    assert_eq!(ending("z80", "in-line", z80), "A42 0/20");
}

#[test]
fn a_released_state_of_the_elf_goes_on() {
    let program = Program::open_for(Some(Machine::Elf), "0.1/elf/game.asm").unwrap();
    let (image, translation) = (program.content().bytes(), &released::elf::TRANSLATION);
    let mut elf = Elf::load(image, Default::default(), Some(translation)).unwrap();
    elf.restore(&stored("0.1/elf/running.state", &program))
        .unwrap();
    assert_eq!(elf.digits(), 0);
    elf.run_until(elf.now() + 60 * FRAME);
    assert_eq!((elf.digits(), elf.interpreted()), (0x42, 0));
}
