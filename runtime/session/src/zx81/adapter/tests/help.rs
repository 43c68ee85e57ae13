//! What the help says, and the keyboard that is drawn in it.

use super::breaks::Play;
use super::*;
use crate::input::Spot;

#[test]
fn the_arrows_are_listed_only_if_the_program_may_read_them() {
    let help = |statement| {
        let tape = tape(&[statement]);
        Zx81Adapter::game_help(Game::<()>::new("test", &tape)).lines
    };
    for statement in ["PRINT INKEY$", "PRINT PEEK 16421", "RAND USR 16514"] {
        assert!(help(statement)[0].contains("arrows"), "{statement}");
    }
    assert_eq!(help("INPUT A"), ["Type each answer, and press Enter."]);
    // The value of 193 has a byte that is INKEY$'s token.
    for statement in ["PRINT 193", "REM USR"] {
        assert!(help(statement).is_empty(), "{statement}");
    }
}

/// Opens the help's keyboard, and presses the mouse on `legend`, with whatever follows it there.
fn press(play: &mut Play, legend: &str) {
    play.session.toggle_keyboard();
    play.wait(1);
    let page = play.session.view().help.clone().unwrap();
    let spot = page.iter().enumerate().skip(1).find_map(|(row, line)| {
        let column = line.find(legend)?;
        Some(Spot::Help { row, column })
    });
    play.session.press_pointer(spot.unwrap());
    play.wait(10);
}

#[test]
fn an_answer_is_typed_with_the_mouse() {
    let mut play = Play::new(&["INPUT A", "PRINT A"]);
    for legend in [
        "2 ", "**", "9 ", "RUBOUT", "3 ", "+ ", "1 ", "AND", "7 ", "ENTER",
    ] {
        press(&mut play, legend);
        play.session.release_pointer();
    }
    play.wait(150);
    assert!(play.text().starts_with("9\n"), "{}", play.text());
}

#[test]
fn a_key_is_down_for_as_long_as_the_button() {
    let waits = ["IF INKEY$<>\"M\" THEN RUN", "IF INKEY$=\"M\" THEN GOTO 2"];
    let mut play = Play::new(&waits);
    press(&mut play, "M ");
    play.wait(100);
    assert!(!play.text().contains("Report"));
    play.session.release_pointer();
    play.wait(20);
    assert!(play.text().contains("[Report 0/2"));
}

#[test]
fn a_click_on_no_key_turns_the_page() {
    let mut play = Play::new(&["INPUT A"]);
    play.press(Command::Help);
    let spot = Spot::Help { row: 0, column: 3 };
    for heading in [Some("-- The ZX81's keyboard"), None] {
        assert!(!play.session.has_button(spot));
        play.session.press_pointer(spot);
        play.wait(1);
        let page = play.session.view().help.as_ref();
        assert_eq!(page.map(|page| &page[0][..22]), heading);
    }
}
