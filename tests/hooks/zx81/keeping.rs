//! What is kept from one play to the next.

use super::*;

fn keep_all(hooks: &mut Hooks) {
    hooks.keep(TOP);
    hooks.keep(A_STR);
    hooks.keep(T_ARRAY);
    hooks.keep(BEST).despite(routine(CLEAR));
}

/// The JSON of the one map that is not empty.
fn text(kept: &Kept) -> String {
    let all = serde_json::to_string(kept).unwrap();
    all[all.find(':').unwrap() + 1..all.len() - 1].into()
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
    zx.recall(serde_json::from_str(&format!(r#"{{"values":{later}}}"#)).unwrap());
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

#[test]
fn an_answer_replaces_a_kept_value_and_a_dim_does_not() {
    let kept = serde_json::from_str(r#"{"values":{"A$":"ADA","TOP":1}}"#).unwrap();
    let played = Case {
        kept,
        ..Case::new(660, keep_all)
    }
    .play();
    assert_eq!(played.shown, "772|9/666");
}

#[test]
fn kept_bytes_outlast_a_load_of_the_game_and_new() {
    let keep_best: Install = |hooks| _ = hooks.keep(BEST);
    assert_eq!(text(&play(670, keep_best).kept), r#"{"best":[5,0]}"#);
    assert_eq!(text(&play(680, keep_best).kept), r#"{"best":[1,0]}"#);
}

#[test]
fn hooks_stand_aside_in_a_state_of_another_version() {
    let case = Case::new(500, |hooks| {
        hooks.keep(LIVES);
        hooks.before(LOSE, |_| log("hook"));
        hooks.each_frame(|_| log("frame"));
    });
    let mut zx = case.load(Way::Translated, mpsc::channel().0);
    let mut state = zx.snapshot();
    state.as_mut().suspend();
    zx.restore(&state).unwrap();
    zx.recall(serde_json::from_str(r#"{"values":{"lives":[9]}}"#).unwrap());
    zx.run_until(CLOCK_HZ);
    assert_eq!(show(&zx.screen()[0]).trim_end(), "6 2");
    assert_eq!([log::take(), text(&zx.kept())], ["", r#"{"lives":[9]}"#]);
}

#[test]
fn a_remembered_number_is_apart_from_a_label_of_its_name() {
    let played = play(500, |hooks| {
        hooks.keep(BEST);
        hooks.before(TURN, |game| {
            game.remember_highest("best", game.register(z80::B))
        });
    });
    let expected = r#"{"values":{"best":[0,0]},"remembered":{"best":3.0}}"#;
    assert_eq!(serde_json::to_string(&played.kept).unwrap(), expected);
}
