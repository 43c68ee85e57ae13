//! A game's own pace, and the sign of life in FAST mode.

use super::player::Player;
use super::*;
use crate::view::View;
use recomp81_zx81::Boards;

const QUICK: &[(Span, Speed)] = &[(Span::All, Speed::Quick)];
/// Two loops of about two seconds each.
const LOOPS: [&str; 4] = ["FOR I=1 TO 100", "NEXT I", "FOR I=1 TO 100", "NEXT I"];

fn seconds(statements: &[&str], pace: &[(Span, Speed)]) -> f64 {
    Player::new(statements, pace).play(600.0)
}

#[track_caller]
fn assert_near(found: f64, wanted: f64) {
    assert!(
        (found - wanted).abs() < 0.03 * wanted + 0.03,
        "{found}, not {wanted}"
    );
}

fn is_blank(view: &View) -> bool {
    view.cells
        .iter()
        .flatten()
        .all(|cell| cell.character == ' ')
}

#[test]
fn the_narrowest_span_gives_the_speed() {
    let real = seconds(&LOOPS, &[]);
    let (first, all) = (Span::Lines(1, 2), Span::Lines(1, 9));
    for (pace, share) in [
        (QUICK, 0.01),
        (&[(first, Speed::Quick)], 0.505),
        (&[QUICK[0], (first, Speed::Real)], 0.505),
        (
            &[(first, Speed::Times(0.5)), (all, Speed::Times(2.0))],
            1.25,
        ),
        (
            &[(all, Speed::Times(2.0)), (first, Speed::Times(0.5))],
            1.25,
        ),
        (&[(Span::Fast, Speed::Quick)], 1.0),
    ] {
        assert_near(seconds(&LOOPS, pace), real * share);
    }
}

#[test]
fn the_machine_ends_as_it_would_at_the_real_pace() {
    let program = [&LOOPS[..], &["PAUSE 10", "PRINT PEEK 16436"]].concat();
    let [real, quick] = [&[], QUICK].map(|pace| {
        let mut player = Player::new(&program, pace);
        player.play(60.0);
        player.session.adapter().results().dump()
    });
    assert_eq!(real, quick);
}

#[test]
fn a_player_can_have_the_real_pace() {
    let config = Zx81Config {
        keeps_real_pace: true,
        ..Zx81Config::default()
    };
    let found = Player::with(&LOOPS, QUICK, config).play(60.0);
    assert_eq!(found, seconds(&LOOPS, &[]));
}

#[test]
fn a_pause_and_a_prompt_keep_their_time() {
    for speed in [Speed::Quick, Speed::Times(5.0)] {
        let mut player = Player::new(&["IF 1 THEN PAUSE 100", "INPUT A"], &[(Span::All, speed)]);
        assert_near(player.play(60.0), 2.0);
        player.wait(10.0).tap("1").wait(0.1);
        assert_near(player.machine_seconds(), 12.0);
    }
}

#[test]
fn machine_code_goes_by_its_address_or_else_its_line() {
    // Twice: ld bc,$C000; dec bc; ld a,b; or c; jr nz,-5. Then ret.
    let count = r"\01\00\C0\0B\78\B1\20\FB";
    let program = [&format!(r"REM {count}{count}\C9"), "RAND USR 16514"];
    let real = seconds(&program, &[]);
    let (first, line) = (Span::Code(16514, 16521), (Span::Lines(2, 2), Speed::Quick));
    assert_near(seconds(&program, &[line]), real * 0.01 + 0.02);
    assert_near(seconds(&program, &[(first, Speed::Quick)]), real * 0.51);
    assert_near(
        seconds(&program, &[line, (first, Speed::Real)]),
        real * 0.51,
    );
}

#[test]
fn a_loop_that_waits_for_a_key_does_not_spin() {
    let waiters = POLLS.map(|poll| waiter(poll, 1));
    let in_code = waiters.iter().map(|code| [&**code, "RAND USR 16514"]);
    let in_basic = [
        r#"IF INKEY$="" THEN GOTO 2"#,
        "IF PEEK 16421=255 THEN GOTO 2",
    ];
    for program in in_code.chain(in_basic.map(|wait| ["REM", wait])) {
        let mut player = Player::new(&program, QUICK);
        assert_near(player.wait(5.0).machine_seconds(), 5.0);
        assert!(player.tap("3").play(5.0) < 0.2, "{program:?}");
    }
}

#[test]
fn a_held_key_repeats_no_faster() {
    let program = [r#"IF INKEY$="A" THEN PRINT "*";"#, "GOTO 1"];
    let [real, quick] = [&[], QUICK].map(|pace| {
        let mut player = Player::new(&program, pace);
        player
            .wait(1.0)
            .send(Event::Pressed(Key::Character('a').into()));
        player.wait(1.0).screen().matches('*').count()
    });
    assert!(real > 5 && real.abs_diff(quick) <= 1, "{real} and {quick}");
}

#[test]
fn escape_stops_quick_work_that_has_no_end() {
    let mut player = Player::new(&["GOTO 1"], QUICK);
    assert_near(player.wait(0.2).machine_seconds(), 20.0);
    assert!(player.tap("\x1b").play(1.0) < 0.1);
}

#[test]
fn a_sound_keeps_its_time() {
    // A tone on the first channel of Quicksilva's board.
    let pokes = [(0, 200), (7, 62), (8, 15)].map(|(register, value)| {
        [
            format!("POKE 32767,{register}"),
            format!("POKE 32766,{value}"),
        ]
    });
    let program = Vec::from_iter(pokes.iter().flatten().map(String::as_str).chain(LOOPS));
    let [real, quick] = [&[], QUICK].map(|pace| {
        let mut player = {
            let mut config = Zx81Config::default();
            config.overrides.boards = Some(Boards::NONE.with(Board::QuicksilvaSound));
            Player::with(&program, pace, config)
        };
        player.play(2.0);
        assert!(player.machine_seconds() < 2.3);
        player.heard.0.take()
    });
    assert!(real > 1.0, "{real}");
    assert!(quick >= real, "{quick}");
}

#[test]
fn a_slow_host_neither_falls_behind_nor_rushes_what_follows() {
    let mut player = Player::new(&["FOR I=1 TO 999", "NEXT I", "PAUSE 100"], QUICK);
    player.update_cost = Duration::from_millis(150);
    while player.session.adapter().speed() == Some(Speed::Quick) {
        let before = player.machine_seconds();
        player.play(0.15);
        assert!(player.machine_seconds() - before < 2.1);
    }
    player.update_cost = Duration::ZERO;
    assert_near(player.play(60.0), 2.0);
}

#[test]
fn quick_work_does_not_use_up_the_past() {
    let program = [
        "INPUT A",
        "FOR I=1 TO 10000",
        "NEXT I",
        "PRINT A",
        "INPUT A",
    ];
    let mut player = Player::new(&program, QUICK);
    player.wait(1.0).tap("7\n").wait(4.0);
    assert!(player.machine_seconds() > 150.0 && player.screen().starts_with('7'));
    player.send(Event::Pressed(Key::Command(Command::Rewind).into()));
    assert!(player.wait(2.0).machine_seconds() < 1.0);
}

const THINKS: [&str; 8] = [
    "PRINT 1",
    "INPUT N",
    "FAST",
    "FOR I=1 TO N",
    "NEXT I",
    "SLOW",
    "PRINT 2",
    "INPUT N",
];

/// The views from the answer to the next prompt.
fn views_of_thinking(pace: &[(Span, Speed)], rounds: u32) -> Vec<View> {
    let mut player = Player::new(&THINKS, pace);
    player.wait(1.0).views.clear();
    player.tap(&format!("{rounds}\n")).play(60.0);
    player.views
}

#[test]
fn quick_work_in_fast_mode_does_not_flash() {
    assert!(views_of_thinking(&[], 1000).iter().any(is_blank));
    let views = views_of_thinking(
        &[(Span::Lines(4, 5), Speed::Real), (Span::Fast, Speed::Quick)],
        1000,
    );
    assert!(!views.is_empty() && !views.iter().any(is_blank));
}

#[test]
fn quick_work_is_shown_when_it_is_done_or_has_taken_long() {
    let pictures = |rounds: &str| {
        let program = ["INPUT N", "FOR I=1 TO N", "PRINT AT 0,0;I", "NEXT I"];
        let mut player = Player::new(&program, QUICK);
        player.wait(1.0).views.clear();
        player.tap(rounds).play(60.0);
        player.views.len()
    };
    // One as the answer is taken, and one of the result.
    assert_eq!(pictures("100\n"), 2);
    assert!(pictures("600\n") > 10);
}

#[test]
fn a_long_blank_has_a_sign_of_life_that_moves_and_is_not_in_the_picture() {
    for (pace, rounds) in [(&[][..], 400), (QUICK, 40000)] {
        let views = views_of_thinking(pace, rounds);
        let signed = Vec::from_iter(views.iter().filter(|view| view.caption.is_some()));
        assert!(signed.len() >= 3, "{}", signed.len());
        for view in signed {
            assert!(
                view.caption
                    .as_ref()
                    .unwrap()
                    .starts_with("Working in FAST")
            );
            assert!(
                view.picture
                    .levels()
                    .iter()
                    .all(|&dot| dot == Picture::BACKGROUND)
            );
        }
        assert_eq!(views.last().unwrap().caption, None);
    }
    let short = views_of_thinking(&[], 30);
    assert!(short.iter().any(is_blank) && short.iter().all(|view| view.caption.is_none()));
}
