//! Hooks on Z80 routines and instructions.

use super::*;

fn log_a(name: &'static str) -> impl Fn(&mut Game) {
    move |game| log(format!("{name}{}", game.register(z80::A)))
}

fn log_c(name: &'static str) -> impl Fn(&mut Game) {
    move |game| log(format!("{name}{}", game.register(z80::C)))
}

#[test]
fn hooks_come_before_and_after_a_routine_and_an_instruction() {
    let seen = watch(500, |hooks| {
        hooks.before(TURN, log_c("("));
        hooks.before(routine(ADD_TWO), log_c("["));
        hooks.after(instruction(ADD_TWO + 2 - 1), log_c("="));
        hooks.after(routine(ADD_TWO), log_c("]"));
        hooks.after(instruction(TURN), log_c(")"));
        hooks.after(routine(SUM), |game| log(game.read(LIVES)));
    });
    assert_eq!(seen, "(0 [0 =2 ]2 )2 (2 [2 =4 ]4 )4 (4 [4 =6 ]6 )6 2");
}

#[test]
fn a_routine_and_an_instruction_can_be_replaced() {
    let played = play(500, |hooks| {
        hooks.instead_of(routine(ADD_TWO), |game| {
            game.set_register(z80::C, game.register(z80::C) + 10);
        });
        hooks.instead_of(instruction(LOSE), |_| {});
    });
    assert_eq!(played.shown, "30 3|9/505");
    let whole_usr = play(500, |hooks| {
        hooks.instead_of(routine(SUM), |game| game.set_register(z80::BC, 1000));
    });
    assert_eq!(whole_usr.shown, "1000 3|9/505");
}

#[test]
fn each_call_of_a_recursion_has_its_own_hooks() {
    let seen = watch(510, |hooks| {
        hooks.before(routine(DESCEND), log_a("["));
        hooks.after(routine(DESCEND), |_| log("]"));
    });
    assert_eq!(seen, "[3 [2 [1 ] ] ]");
}

#[test]
fn a_loop_to_its_start_does_not_enter_a_routine_again() {
    let seen = watch(520, |hooks| {
        hooks.before(routine(SPIN), log_a("["));
        hooks.before(SPIN, log_a(""));
        hooks.after(routine(SPIN), log_a("]"));
    });
    assert_eq!(seen, "[3 3 2 1 ]0");
}

#[test]
fn a_routine_that_was_left_without_a_return_is_entered_anew() {
    let seen = watch(530, |hooks| {
        hooks.before(routine(ESCAPE), |_| log("["));
        hooks.after(routine(ESCAPE), |_| log("]"));
    });
    assert_eq!(seen, "[ [ [ ]");
    let seen = watch(750, |hooks| hooks.before(routine(0x28), |_| log("[")));
    assert_eq!(seen, "[ [ [");
}

#[test]
fn a_hook_sees_flags_that_the_code_throws_away_and_can_set_them() {
    let played = play(540, |hooks| {
        hooks.before(UNUSED, |game| {
            log(game.register(z80::Carry) && game.register(z80::Zero));
        });
        hooks.before(TEST, |game| game.set_register(z80::Zero, true));
    });
    assert_eq!((&*played.log, &*played.shown), ("true", "2|9/545"));
}

#[test]
fn a_repeat_is_one_instruction() {
    let seen = watch(550, |hooks| {
        hooks.before(MOVE, log_c("("));
        hooks.after(instruction(MOVE), log_c(")"));
    });
    assert_eq!(seen, "(3 )0");
}

#[test]
fn a_routine_of_the_rom_can_be_hooked() {
    let played = play(560, |hooks| {
        hooks.before(routine(16), |game| game.set_register(z80::A, 39));
        hooks.after(routine(16), |game| game.cell(0, 0).map(log));
    });
    assert_eq!((&*played.log, &*played.shown), ("39", "B|9/565"));
}

#[test]
fn code_that_a_hook_has_changed_runs_as_it_now_is() {
    const NOP: u8 = 0;
    let played = play(500, |hooks| {
        hooks.before(SUM, |game| game.write(ADD_TWO, NOP));
    });
    assert_eq!(played.shown, "3 2|9/505");
}

#[test]
fn a_variable_can_change_during_machine_code_but_cannot_move() {
    let changed = play(300, |hooks| {
        hooks.before(LOSE, |game| game.set(N, 100));
        hooks.after(LINE_330, |game| game.get(N).map(log));
        hooks.after(routine(SUM), |game| game.get(N).map(log));
    });
    assert_eq!(changed.log, "100 13");
    let moved = play(500, |hooks| hooks.before(LOSE, |game| game.set(A_STR, "X")));
    let cause = "A$ would have to change its size, which it cannot during machine code or an INPUT";
    assert!(moved.shown.ends_with(cause), "{}", moved.shown);
}
