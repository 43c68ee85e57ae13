//! What is kept from one play to the next.

use super::*;

fn keep_all(hooks: &mut Hooks) {
    hooks.keep(TOP);
    hooks.keep(A_STR);
    hooks.keep(T_ARRAY);
    hooks.keep(BEST).despite(routine(CLEAR));
}

fn text(kept: &Kept) -> String {
    serde_json::to_string(kept).unwrap()
}

#[test]
fn kept_values_outlast_a_run_and_a_play() {
    let case = Case::new(600, keep_all);
    let first = case.play();
    assert_eq!(
        first.shown,
        "10 NOBODY+ 0.5 1|20 NOBODY++ 1 2|NOBODY++|9/655"
    );
    let expected = r#"{"A$":"NOBODY++","T()":[0.0,1.0],"TOP":20.0,"best":[2,0]}"#;
    assert_eq!(text(&first.kept), expected);
    let second = Case {
        kept: first.kept,
        ..case
    }
    .play();
    assert_eq!(second.shown, "30 NOBODY+++ 1.5 3|NOBODY+++|9/655");
}

#[test]
fn with_no_despite_a_program_may_reset_what_is_kept() {
    let played = play(600, |hooks| {
        hooks.keep(TOP);
        hooks.keep(BEST);
    });
    assert_eq!(text(&played.kept), r#"{"TOP":20.0,"best":[1,0]}"#);
}

#[test]
fn an_old_state_does_not_bring_back_an_old_value() {
    let case = Case::new(600, keep_all);
    let mut zx = case.load(Way::Translated, mpsc::channel().0);
    let Status::Input(wanted) = zx.run_until(20 * CLOCK_HZ) else {
        panic!("it does not ask");
    };
    let later = r#"{"A$":"A LONGER NAME","TOP":99.0,"best":[7,1],"unknown":1.0}"#;
    zx.restore(&zx.snapshot()).unwrap();
    zx.recall(serde_json::from_str(later).unwrap());
    // The string must wait for the INPUT to end, and is not lost meanwhile.
    assert_eq!(
        text(&zx.kept()),
        later.replace("\"TOP", "\"T()\":[0.0,1.0],\"TOP")
    );
    zx.send(zx.now(), wanted.answer("1").unwrap()).unwrap();
    zx.run_until(20 * CLOCK_HZ);
    assert_eq!(show(&zx.screen()[2]).trim_end(), "A LONGER NAME");
    assert_eq!(zx.variable("TOP").map(|top| top.to_f64()), Some(99.0));
}

#[test]
fn a_hook_keeps_numbers_of_its_own() {
    let case = Case::new(100, |hooks| {
        hooks.before(ADD_ONE, |game| {
            game.remember("calls", game.recall("calls").unwrap_or(0.0) + 1.0);
            game.remember("calls", f64::NAN);
        });
    });
    let kept = case.play().kept;
    assert_eq!(text(&Case { kept, ..case }.play().kept), r#"{"calls":6.0}"#);
}
