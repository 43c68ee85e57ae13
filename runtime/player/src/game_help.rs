//! What F1 says of a game.

use crate::Game;
use crate::play::{Section, two_columns};

/// `usual` is said of a game that names no keys.
pub fn help(game: Game, usual: &str) -> Section {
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
        entries.push(usual.into());
    }
    Section {
        heading: game.title.into(),
        lines: about.chain(two_columns(entries)).collect(),
    }
}

/// What a machine's key or a control is called on the player's keyboard.
fn key_name(name: &str) -> String {
    let name = name.to_ascii_uppercase();
    match name.as_str() {
        "FIRE" => "TAB".into(),
        "NEWLINE" | "IN" => "ENTER".into(),
        _ => name,
    }
}
