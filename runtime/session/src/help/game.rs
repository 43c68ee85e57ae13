//! What F1 says of a game.

use super::{Section, two_columns};
use crate::game::{Game, Launcher};
use crate::input::GameControl;

/// `usual` is said of a game that names no keys.
pub fn of_game(game: Game<impl Launcher>, usual: &str) -> Section {
    let about = game.about.into_iter();
    let about = about.flat_map(|about| [about.into(), String::new()]);
    let keys = game.keys.iter().map(|&(key, job)| {
        let pressed_by = game
            .bindings()
            .filter(|(_, pressed)| pressed.eq_ignore_ascii_case(key));
        let others = pressed_by.map(|(control, _)| format!(" or {}", control_label(control)));
        format!("{}{}: {job}", key_label(key), String::from_iter(others))
    });
    let is_listed = |pressed: &str| {
        let mut listed = game.keys.iter();
        listed.any(|(key, _)| key.eq_ignore_ascii_case(pressed))
    };
    let unlisted = game.bindings().filter(|(_, key)| !is_listed(key));
    let unlisted = unlisted
        .map(|(control, key)| format!("{}: presses {}", control_label(control), key_label(key)));
    let mut entries = Vec::from_iter(keys.chain(unlisted));
    if entries.is_empty() {
        entries.push(usual.into());
    }
    Section {
        heading: game.title.into(),
        lines: about.chain(two_columns(entries)).collect(),
    }
}

/// What a control is called on the player's keyboard.
fn control_label(control: GameControl) -> String {
    match control {
        GameControl::Fire => "TAB".into(),
        arrow => arrow.name().to_ascii_uppercase(),
    }
}

/// The same for a key as a game names it.
fn key_label(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    match GameControl::named(&name) {
        Some(control) => control_label(control),
        None if name == "newline" || name == "in" => "ENTER".into(),
        None => name.to_ascii_uppercase(),
    }
}
