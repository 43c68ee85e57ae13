//! What F1 says of the game and of the ZX81.

use crate::Game;
use crate::play::{Section, two_columns};

const KEYBOARD: &str = r#"1     2      3    4    5     6    7  8     9     0
EDIT  AND    THEN TO   left  down up right GRAPH RUBOUT

Q     W      E    R    T     Y    U  I     O     P
""    OR     STEP <=   <>    >=   $  (     )     "

A     S      D    F    G     H    J  K     L     ENTER
STOP  LPRINT SLOW FAST LLIST **   -  +     =     FUNC

SHIFT Z      X    C    V     B    N  M     .     SPACE
      :      ;    ?    /     *    <  >     ,     £

Under each key is what it gives with SHIFT. Here you type signs as your own keyboard has them, and spell keywords out. Enter is NEWLINE, Backspace is RUBOUT, and Esc is BREAK, which stops the program.

At a report, type a command such as CONT, LIST or SAVE "X", or a numbered line."#;

pub fn game(game: Game) -> Section {
    let about = game
        .about
        .into_iter()
        .flat_map(|about| [about.into(), String::new()]);
    let keys = game.keys.iter().map(|&(key, job)| {
        let pressed_by = game
            .controls
            .iter()
            .filter(|(_, pressed)| pressed.eq_ignore_ascii_case(key));
        let others = pressed_by.map(|(control, _)| format!(" or {}", key_name(control)));
        format!("{}{}: {job}", key_name(key), String::from_iter(others))
    });
    let is_listed = |pressed: &str| {
        game.keys
            .iter()
            .any(|(key, _)| key.eq_ignore_ascii_case(pressed))
    };
    let unlisted = game.controls.iter().filter(|(_, key)| !is_listed(key));
    let unlisted =
        unlisted.map(|(control, key)| format!("{}: presses {}", key_name(control), key_name(key)));
    let mut entries = Vec::from_iter(keys.chain(unlisted));
    if entries.is_empty() {
        entries.push("The arrows press 5, 6, 7 and 8, and Tab presses 0.".into());
    }
    Section {
        heading: game.title.into(),
        lines: about.chain(two_columns(entries)).collect(),
    }
}

/// What a ZX81 key or a control is called on the player's keyboard.
fn key_name(name: &str) -> String {
    let name = name.to_ascii_uppercase();
    match name.as_str() {
        "FIRE" => "TAB".into(),
        "NEWLINE" => "ENTER".into(),
        _ => name,
    }
}

pub fn keyboard() -> Section {
    Section {
        heading: "The ZX81's keyboard".into(),
        lines: KEYBOARD.lines().map(String::from).collect(),
    }
}
