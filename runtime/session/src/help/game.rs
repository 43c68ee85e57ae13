//! What F1 says of a game.

use super::{Section, two_columns};
use crate::game::{Game, Launcher};
use crate::input::GameControl;

/// `usual` is said of a game that names no keys.
pub fn of_game(game: Game<impl Launcher>, usual: Option<&str>) -> Section {
    let about = game.about.into_iter();
    let about = about.flat_map(|about| [about.into(), String::new()]);
    let keys = key_list(game.keys, game.controls).into_iter();
    let mut entries = Vec::from_iter(keys.map(|(key, job)| format!("{key}: {job}")));
    if entries.is_empty() {
        entries.extend(usual.map(String::from));
    }
    Section {
        heading: game.title.into(),
        lines: about.chain(two_columns(entries)).collect(),
    }
}

/// Each of a game's `keys` and `controls` as the player's keyboard has it, and what it does.
pub fn key_list(keys: &[(&str, &str)], controls: &[(&str, &str)]) -> Vec<(String, String)> {
    let bindings = || GameControl::bindings(controls);
    let listed = keys.iter().map(|&(key, job)| {
        let pressed_by = bindings().filter(|(_, pressed)| pressed.eq_ignore_ascii_case(key));
        let others = pressed_by.map(|(control, _)| format!(" or {}", control_label(control)));
        (key_label(key) + &String::from_iter(others), job.into())
    });
    let is_listed = |pressed: &str| {
        keys.iter()
            .any(|(key, _)| key.eq_ignore_ascii_case(pressed))
    };
    let unlisted = bindings().filter(|(_, key)| !is_listed(key));
    let unlisted = unlisted.map(|(control, key)| {
        (
            control_label(control),
            format!("presses {}", key_label(key)),
        )
    });
    listed.chain(unlisted).collect()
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
