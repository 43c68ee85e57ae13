//! Each test plays in every way that a machine can be run, and all must agree.

use super::prelude::cdp1802::{D, R3, R5, RA};
use super::prelude::*;
use super::{IMAGE, TRANSLATION};
use crate::log::{self, log};
use recomp81_elf::{Elf, FRAME, Install, Machine, Setup, Snapshot};
use recomp81_engine::hooks::Kept;
use recomp81_engine::{Trace, Tracer};

const END: u64 = 3 * FRAME + 100;

#[derive(Debug, PartialEq)]
struct Play {
    log: String,
    digits: u8,
    kept: Kept,
    state: Snapshot,
}

fn play_with(kept: &Kept, install: Install) -> Play {
    let start = |loaded: Result<Box<Elf>, _>| {
        let mut elf = loaded.unwrap();
        elf.install(install);
        elf.recall(kept.clone());
        elf
    };
    let finish = |mut elf: Box<Elf>| {
        elf.run_until(END);
        Play {
            log: log::take(),
            digits: elf.digits(),
            kept: elf.kept(),
            state: elf.snapshot(),
        }
    };
    let translated = || start(Elf::load(IMAGE, Setup::default(), Some(&TRANSLATION)));
    let play = finish(translated());
    assert_eq!(
        finish(start(Elf::load(IMAGE, Setup::default(), None))),
        play
    );

    let tracer = Tracer {
        trace: Trace::On,
        watches: Vec::new(),
        labels: Default::default(),
        sink: Box::new(|_| {}),
    };
    assert_eq!(
        finish(start(Elf::load_observed(IMAGE, Setup::default(), tracer))),
        play
    );

    let mut elf = translated();
    for time in (0..500).step_by(5) {
        elf.run_until(time);
        let (state, kept) = (serde_json::to_string(&elf.snapshot()).unwrap(), elf.kept());
        elf = translated();
        elf.restore(&serde_json::from_str(&state).unwrap()).unwrap();
        elf.recall(kept);
    }
    assert_eq!(finish(elf), play, "handed on in states");
    play
}

fn play(install: Install) -> Play {
    play_with(&Kept::default(), install)
}

/// The log of hooks that change nothing, and so must leave the run as it is without them.
fn watch(install: Install) -> String {
    let (hooked, plain) = (play(install), play(|_| {}));
    assert_eq!((hooked.state, plain.digits), (plain.state, 4));
    hooked.log
}

fn log_d(name: &'static str) -> impl Fn(&mut Game) {
    move |game| log(format!("{name}{}", game.register(D)))
}

#[test]
fn hooks_come_before_and_after_a_routine_and_an_instruction() {
    let seen = watch(|hooks| {
        hooks.before(routine(TWICE, MAIN), log_d("["));
        hooks.after(routine(TWICE, MAIN), log_d("]"));
        hooks.before(BUMP, log_d("("));
        hooks.after(instruction(BUMP), log_d(")"));
    });
    assert_eq!(seen, "[1 ]2 [2 ]4 (0 )1");
}

#[test]
fn each_standard_call_of_a_recursion_has_its_own_hooks() {
    let seen = watch(|hooks| {
        hooks.before(routine(DESCEND, R5), |game| log(game.register(RA)));
        hooks.after(routine(DESCEND, R5), |_| log("]"));
    });
    assert_eq!(seen, "3 2 1 ] ] ]");
}

#[test]
fn routines_of_both_kinds_can_be_replaced() {
    let played = play(|hooks| {
        hooks.instead_of(routine(TWICE, MAIN), |game| {
            game.set_register(D, game.register(D) * 3)
        });
        hooks.instead_of(routine(DESCEND, R5), |_| log("once"));
    });
    assert_eq!((played.digits, &*played.log), (9, "once"));
}

#[test]
fn an_instruction_can_be_replaced() {
    let played = play(|hooks| {
        hooks.instead_of(instruction(BUMP), |game| game.set_register(D, 50));
        hooks.keep(BEST);
    });
    assert_eq!(
        serde_json::to_string(&played.kept).unwrap(),
        r#"{"values":{"best":[50]}}"#
    );
}

#[test]
fn a_hook_cannot_move_the_program() {
    assert_eq!(
        watch(|hooks| hooks.before(BUMP, |game| game.set_register(R3, 0))),
        ""
    );
}

#[test]
fn a_hook_runs_on_each_frame() {
    assert_eq!(
        watch(|hooks| hooks.each_frame(|game| log(game.digits()))),
        "4 4 4"
    );
}

#[test]
fn kept_bytes_outlast_a_play_that_resets_them() {
    let install: Install = |hooks| {
        hooks.keep(BEST).despite(instruction(RESET));
    };
    let second = play_with(&play(install).kept, install);
    assert_eq!(
        serde_json::to_string(&second.kept).unwrap(),
        r#"{"values":{"best":[2]}}"#
    );
}

#[test]
fn a_label_leaves_a_register_its_name() {
    let played = play(|hooks| {
        hooks.before(BUMP, |game| {
            game.set_register(cdp1802::Q, true);
            log(game.register(cdp1802::Q) && Q_.address() == BEST.address() + 1);
        });
    });
    assert_eq!(played.log, "true");
}
