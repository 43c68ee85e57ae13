//! An Enter that comes too soon, and the typing ahead that must still work.

use super::player::Player;
use super::*;

/// It works for about a second before each question, and shows each answer in brackets.
const ASKS: [&str; 5] = [
    "FOR I=1 TO 40",
    "NEXT I",
    "INPUT A$",
    r#"PRINT "(";A$;")";"#,
    "GOTO 1",
];
const PACES: [&[(Span, Speed)]; 2] = [&[], &[(Span::All, Speed::Quick)]];

/// What the program has been told after `act`, which is the same at either pace.
fn answers(act: impl Fn(&mut Player)) -> String {
    let [real, quick] = PACES.map(|pace| {
        let mut player = Player::new(&ASKS, pace);
        act(player.wait(3.0));
        player
            .wait(10.0)
            .screen()
            .replace("[Waiting for text (--input)]", "")
    });
    assert_eq!(real, quick);
    real.trim().into()
}

#[test]
fn a_second_enter_answers_nothing() {
    for gap in [0.0, 0.01, 0.1, 0.35] {
        let after_text = answers(|player| _ = player.tap("1\n").wait(gap).tap("\n"));
        assert_eq!(after_text, "(1)", "{gap}");
    }
}

#[test]
fn each_of_a_row_of_empty_answers_counts() {
    let page = |player: &mut Player| (0..6).for_each(|_| _ = player.tap("\n").wait(0.25));
    assert_eq!(answers(page), "()".repeat(6));
}

#[test]
fn an_enter_answers_nothing_while_the_program_works_however_late_the_host_is() {
    let mut player = Player::new(&ASKS, &[]);
    player.wait(0.7).tap("\n");
    player.update_cost = Duration::from_secs(1);
    assert!(player.wait(100.0).screen().starts_with("[Waiting"));
}

#[test]
fn a_held_enter_answers_once() {
    let hold = |player: &mut Player| {
        player.send(Event::Pressed(Key::Enter.into()));
        for _ in 0..100 {
            player.wait(0.04).send(Event::Repeated(Key::Enter.into()));
        }
    };
    assert_eq!(answers(hold), "()");
}

#[test]
fn an_empty_answer_counts_once_the_prompt_has_been_seen() {
    let answer = |player: &mut Player| {
        player.tap("1\n").play(10.0);
        player.wait(0.45).tap("\n");
    };
    assert_eq!(answers(answer), "(1)()");
}

#[test]
fn answers_can_be_typed_ahead_and_even_empty_ones_pasted() {
    assert_eq!(answers(|player| _ = player.tap("1\n\n2\n3\n")), "(1)(2)(3)");
    let paste = |player: &mut Player| player.session.paste("1\n\n\r\n2\n");
    assert_eq!(answers(paste), "(1)()()(2)");
}

#[test]
fn a_second_enter_does_not_skip_what_the_answer_has_shown() {
    for wait in ["PAUSE 40000", r#"IF INKEY$="" THEN GOTO 2"#] {
        let mut player = Player::new(&["INPUT A$", wait], &[]);
        player.wait(1.0).tap("1\n").wait(0.3).tap("\n").wait(2.0);
        assert!(player.screen().starts_with("[Stopped"), "{wait}");
        assert!(
            player
                .tap("\n")
                .wait(2.0)
                .screen()
                .starts_with("[Report 0/2")
        );
    }
}
