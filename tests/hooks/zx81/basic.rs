//! Hooks on lines and subroutines, and what they can do to variables and the screen.

use super::*;

fn log_n(name: &'static str) -> impl Fn(&mut Game) -> Outcome {
    move |game| {
        log(format!("{name}{}", game.get(N)?));
        Ok(())
    }
}

#[test]
fn hooks_come_before_and_after_a_line_and_a_subroutine() {
    let seen = watch(100, |hooks| {
        hooks.before(LINE_120, log_n("("));
        hooks.before(ADD_ONE, log_n("["));
        hooks.after(LINE_910, log_n("="));
        hooks.after(ADD_ONE, log_n("]"));
        hooks.after(LINE_120, log_n(")"));
        hooks.after(LINE_150, log_n("stop"));
    });
    assert_eq!(seen, "(0 [0 =1 ]1 )1 (1 [1 =2 ]2 )2 (2 [2 =3 ]3 )3 stop3");
}

#[test]
fn hooks_at_one_point_run_in_the_order_of_their_adding() {
    let seen = watch(200, |hooks| {
        hooks.before(LINE_220, |_| log("one"));
        hooks.before(LINE_220, |_| log("two"));
    });
    assert_eq!(seen, "one two");
}

#[test]
fn each_call_of_a_recursion_has_its_own_hooks() {
    let seen = watch(200, |hooks| {
        hooks.before(RECURSE, log_n("["));
        hooks.after(RECURSE, |_| log("]"));
        hooks.after(LINE_960, |_| log(")"));
    });
    assert_eq!(seen, "[3 [2 [1 ) ] ) ] ) ]");
}

#[test]
fn a_loop_to_its_first_line_does_not_enter_a_subroutine_again() {
    let seen = watch(250, |hooks| {
        hooks.before(subroutine(LINE_970), log_n("["));
        hooks.before(LINE_970, log_n(""));
        hooks.after(subroutine(LINE_970), log_n("]"));
    });
    assert_eq!(seen, "[3 3 2 1 ]0");
}

#[test]
fn after_waits_for_an_input_a_pause_and_a_usr_and_never_follows_an_error() {
    let seen = watch(300, |hooks| {
        for line in [LINE_310, LINE_320, LINE_330, LINE_340] {
            hooks.after(line, log_n(""));
        }
    });
    assert_eq!(seen, "7 7 13");
}

#[test]
fn after_follows_the_last_line() {
    let seen = watch(800, |hooks| hooks.after(LINE_9000, |_| log("end")));
    assert_eq!(seen, "end");
}

#[test]
fn a_line_and_a_subroutine_can_be_replaced() {
    let line = play(100, |hooks| {
        hooks.instead_of(LINE_100, |game| game.set(N, 40));
    });
    assert_eq!(line.shown, "43|9/150");
    let subroutine = play(100, |hooks| {
        hooks.instead_of(ADD_ONE, |game| game.set(N, game.get(N)? + 0.5));
        hooks.before(LINE_910, |_| log("inside"));
        hooks.after(ADD_ONE, log_n(""));
    });
    assert_eq!(subroutine.shown, "1.5|9/150");
    assert_eq!(subroutine.log, "0.5 1 1.5");
}

#[test]
fn a_hook_cannot_move_the_program() {
    let seen = watch(100, |hooks| {
        hooks.before(LINE_140, |game| game.write_word(NXTLIN, 0));
    });
    assert_eq!(seen, "");
}

#[test]
fn variables_of_every_kind_are_read_written_and_made() {
    let played = play(400, |hooks| {
        hooks.before(LINE_440, |game| {
            game.set(A_STR, "a longer %string")?;
            game.set(A_STR.at(1), "THE")?;
            game.set(B_ARRAY.at([2, 1]), -2.5)?;
            game.set(C_STR.at(2), "X")?;
            game.set(C_STR.at([2, 3]), "Y")?;
            game.set(EXTRA, 1e-60)?;
            game.set(Z_STR, "TOO LONG")?;
            game.set(Z_STR, "Z")?;
            log(game.get(A_STR.at(10))?);
            log(game.get(B_ARRAY.at([2, 1]))? + game.get(B_ARRAY.at([1, 2]))?);
            log(game.get(C_STR.at(2))?);
            Ok(())
        });
    });
    assert_eq!(played.shown, "T LONGER %STRING-2.5X Y10Z|9/460");
    assert_eq!(played.log, "%S -2.5 X Y");
}

#[test]
fn the_screen_is_read_and_written_and_the_print_position_stays() {
    for ram in [Ram::K16, Ram::K2] {
        let case = Case::new(400, |hooks| {
            hooks.after(LINE_440, |game| {
                game.print_at(0, 1, "-")?;
                game.print_at(0, 29, "edges")?;
                game.print_at(23, 2, "%X")?;
                log(game.cell(23, 2)?);
                log(game.row(0)?.replace(' ', "."));
                game.set(EXTRA, 5)?;
                game.set(Z_STR, "Z")
            });
        });
        let played = Case { ram, ..case }.play();
        assert_eq!(played.shown, "A-C0   15Z                   EDG|  %X|9/460");
        assert_eq!(played.log, "189 A-C0...1.....................EDG");
    }
}

#[test]
fn a_hook_that_fails_stops_the_game_and_names_its_line() {
    let failure = |install| {
        let shown = play(400, install).shown;
        let (place, cause) = shown.split_once(": ").unwrap();
        assert!(place.starts_with("a hook failed at basic.rs:"), "{shown}");
        cause.to_owned()
    };
    let cases: [(Install, &str); 8] = [
        (
            |hooks| hooks.before(LINE_430, |_| fail::<()>("no reason")),
            "no reason",
        ),
        (
            |hooks| hooks.before(LINE_430, |game| game.get(N).map(drop)),
            "the program has yet to make N, or has cleared it",
        ),
        (
            |hooks| hooks.before(LINE_440, |game| game.set(B_ARRAY.at([3, 1]), 1)),
            "B() has no element with those subscripts",
        ),
        (
            |hooks| hooks.after(LINE_430, |game| game.set(B_ARRAY.at(1), 1)),
            "B() has no element with those subscripts",
        ),
        (
            |hooks| hooks.instead_of(LINE_440, |game| game.set(N, f64::NAN)),
            "the number is too big for a ZX81, or is not a number",
        ),
        (
            |hooks| hooks.before(LINE_440, |game| game.set(A_STR, "HI!")),
            "'!' is not a ZX81 character",
        ),
        (
            |hooks| hooks.before(LINE_440, |game| game.print_at(0, 0, r"\76")),
            "code 118 cannot be put on the screen",
        ),
        (
            |hooks| hooks.before(LINE_440, |game| game.set(A_STR, "A".repeat(20_000))),
            "there is not enough memory",
        ),
    ];
    for (install, cause) in cases {
        assert_eq!(failure(install), cause);
    }
}

#[test]
fn a_replacement_may_let_the_original_run_and_count_in_a_local() {
    let played = play(100, |hooks| {
        hooks.instead_of(ADD_ONE, |game| {
            game.set_local("calls", game.local("calls") + 1.0);
            if game.local("calls") != 2.0 {
                game.run_original();
            }
        });
    });
    assert_eq!((&*played.shown, played.kept.is_empty()), ("2|9/150", true));
}

#[test]
fn any_number_is_a_subscript_and_a_name_may_be_in_small_letters() {
    let played = play(400, |hooks| {
        hooks.instead_of(LINE_450, |game| {
            game.set(B_ARRAY.at([game.get(N)? + 0.6, 3.0]), 5)?;
            game.set(variable("made"), game.get(array("b()").at([2_usize, 3]))?)?;
            game.get(variable("MADE")).map(log)
        });
    });
    assert_eq!(played.log, "5");
}

#[test]
fn a_hook_sees_the_keys() {
    let case = Case::new(700, |hooks| {
        hooks.before(LINE_720, |game| {
            for key in ["p", "shift+P", "A", "shift+A"] {
                log(game.is_down(key)?);
            }
            Ok(())
        });
    });
    let mut zx = case.load(Way::Translated, mpsc::channel().0);
    zx.send(100, recomp81_zx81::Input::Keys("shift+P".parse().unwrap()))
        .unwrap();
    zx.run_until(CLOCK_HZ);
    assert_eq!(log::take(), "true true false false");
}
