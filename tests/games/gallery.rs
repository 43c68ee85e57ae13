//! docs/games.md, with a picture of each game from its first play.

use crate::{GAMES, Outcome, ROOT, TRANSLATED, open, plays, run};
use std::fmt::Write;
use std::fs;

const PAGE: &str = "docs/games.md";
const COMMAND: &str = "cargo test -p recomp81-game-tests -- --write-gallery";
const INTRODUCTION: &str = "\
The ideas of the ZX81 games come from *Not Only 30 Programs for the Sinclair ZX81* (1981). The
programs are our own, written afresh from its descriptions. Teaser is for the [Elf II](elf.md).
In a game, F1 shows its keys.";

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
