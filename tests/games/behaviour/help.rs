//! What F1 says of each game.

use crate::{GAMES, open};
use std::fs;

/// The letters that a listing compares an answer or a key with.
fn commands(listing: &str) -> impl Iterator<Item = &str> {
    let tests = [
        "IF A$=\"",
        "IF B$=\"",
        "IF H$=\"",
        "K$=\"",
        "INKEY$=\"",
        "IF A$(1)=\"",
    ];
    let after = move |test| listing.split(test).skip(1);
    let texts = tests.into_iter().flat_map(after);
    let words = texts.filter_map(|text| text.split('"').next());
    words.filter(|word| matches!(word.as_bytes(), [b'A'..=b'Z']))
}

#[test]
fn each_game_says_what_it_is_and_lists_the_keys_that_it_takes() {
    let mut checked = 0;
    for folder in fs::read_dir(GAMES).unwrap() {
        let name = folder.unwrap().file_name().into_string().unwrap();
        let game = open(&name);
        let keys = Vec::from_iter(game.keys().into_iter().map(|(key, _)| key));
        assert!(game.about().is_some() && !keys.is_empty(), "{name}");
        for (_, key) in game.controls() {
            assert!(keys.contains(&key), "{name} does not list {key}");
        }
        let listing = fs::read_to_string(format!("{GAMES}/{name}/{name}.bas")).unwrap_or_default();
        // A question that takes Y or N says so itself.
        for key in commands(&listing).filter(|key| !["Y", "N"].contains(key)) {
            assert!(keys.contains(&key), "{name} does not list {key}");
            checked += 1;
        }
        let asks = listing.contains(" INPUT ");
        assert_eq!(keys.contains(&"newline"), asks, "{name}");
    }
    assert!(checked >= 15, "{checked}");
}
