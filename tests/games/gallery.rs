//! docs/games.md, with a picture of each game from its first play.

use crate::{GAMES, Outcome, ROOT, TRANSLATED, open, plays, run};
use std::fmt::Write;
use std::fs;

const PAGE: &str = "docs/games.md";
const COMMAND: &str = "cargo test -p recomp81-game-tests -- --write-gallery";
const INTRODUCTION: &str = "\
Every program here is our own, written afresh from a description of the game that it follows. Each
entry says whose game that was. Teaser is for the [Elf II](elf.md), and the rest are for the ZX81. In a
game, F1 shows its keys.";
const BOOK: &str = "Not Only 30 Programs for the Sinclair ZX81";

/// Whose idea a game is. For most, the comment at the top of the listing says so.
fn credit(name: &str) -> Option<String> {
    if name == "teaser" {
        let credit =
            "After the Elf II game of this name, as Bill Eckel described it in Black Hole.";
        return Some(credit.into());
    } else if name == "black-hole" {
        let credit =
            "After Bill Eckel's BASIC program of April 1981, his version of the Elf II's Teaser.";
        return Some(credit.into());
    }
    let listing = fs::read_to_string(format!("{ROOT}/games/{name}/{name}.bas")).unwrap_or_default();
    let heading = String::from_iter(listing.lines().take(2));
    let author = heading
        .split_once(", after ")
        .and_then(|(_, rest)| rest.split_once("'s "));
    let source = match author {
        Some((author, _)) => format!("a program by {author}"),
        None => "a program".into(),
    };
    let credit = format!("After {source} in *{BOOK}* (Melbourne House, 1981).");
    heading.contains(BOOK).then_some(credit)
}

fn picture(name: &str) -> String {
    format!("{ROOT}/docs/games/{name}.png")
}

fn page() -> Outcome<String> {
    let mut page =
        format!("<!-- Written by tests/games/gallery.rs. -->\n\n# The games\n\n{INTRODUCTION}\n");
    for &(name, _) in GAMES {
        let game = open(name)?;
        let (title, about) = (
            game.title(),
            game.about().ok_or(format!("{name} has no `about`"))?,
        );
        writeln!(
            page,
            "\n## {title}\n\n![{title} in play](games/{name}.png)\n\n{about}\n"
        )?;
        if let Some(credit) = credit(name) {
            writeln!(page, "{credit}\n")?;
        }
        writeln!(page, "    cargo run --release -p {name}")?;
        if !game.keys().is_empty() {
            writeln!(page, "\n| Key | What it does |\n|---|---|")?;
        }
        for (key, meaning) in game.keys() {
            writeln!(page, "| `{key}` | {} |", meaning.replace('|', "\\|"))?;
        }
    }
    Ok(page)
}

pub fn write() -> Outcome<()> {
    fs::create_dir_all(format!("{ROOT}/docs/games"))?;
    for &(name, _) in GAMES {
        run(
            TRANSLATED,
            name,
            &plays(name)?[0],
            &["--screenshot", &picture(name)],
        )?;
    }
    Ok(fs::write(format!("{ROOT}/{PAGE}"), page()?)?)
}

pub fn check() -> Outcome<()> {
    let written = fs::read_to_string(format!("{ROOT}/{PAGE}")).unwrap_or_default();
    let has_pictures = GAMES
        .iter()
        .all(|(name, _)| fs::metadata(picture(name)).is_ok());
    if has_pictures && written.lines().eq(page()?.lines()) {
        return Ok(());
    }
    Err(format!("{PAGE} is out of date: run `{COMMAND}`").into())
}
