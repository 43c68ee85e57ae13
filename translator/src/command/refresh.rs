//! `recomp81 refresh`: writes, or checks, the package in generated/ of each game in games/.

use crate::{Failure, open_all, output};
use recomp81::{Error, Program};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const COMMAND: &str = "cargo run -p recomp81 -- refresh";
const MANIFEST: &str = include_str!("templates/Cargo.toml.in");
const SOUND: &str = "\n[features]\nsound = [\"recomp81-player/sound\"]\n";
const MAIN: &str = include_str!("templates/main.rs.in");
/// Kept ready-made, so that an edit to a listing does not rebuild the command.
pub const CATALOGUE: &str = include_str!("../../../generated/games.txt");

pub fn refresh(check: bool) -> Result<(), Failure> {
    let root = checkout()?;
    let (games, generated) = (root.join("games"), root.join("generated"));
    let mut errors = Vec::new();
    let programs = open_all(None, &folders(&games)?)?;
    let mut files = vec![(generated.join("games.txt"), catalogue(&programs))];
    for game in &programs {
        let folder = generated.join(game.name());
        files.extend(package(game)?.map(|(path, text)| (folder.join(path), text)));
    }
    for (path, text) in files {
        if !check {
            output::update(&path, text.as_bytes())?;
        } else if !fs::read_to_string(&path).is_ok_and(|old| old.lines().eq(text.lines())) {
            errors.push(Error::new(&path, format!("it is stale; run `{COMMAND}`")));
        }
    }
    for package in folders(&generated)? {
        if !games.join(package.file_name().unwrap_or_default()).is_dir() {
            errors.push(Error::new(&package, "games/ has no such game; delete it"));
        }
    }
    errors.is_empty().then_some(()).ok_or(Failure(errors))
}

/// A line for each game: its binary's name, its title, and what it is.
fn catalogue(games: &[Program]) -> String {
    let width = games
        .iter()
        .map(|game| game.name().len())
        .max()
        .unwrap_or_default();
    String::from_iter(games.iter().map(|game| {
        let about = game
            .about()
            .map_or(String::new(), |about| format!(": {about}"));
        format!(
            "{:width$}  {}{about}\n",
            game.name().to_string_lossy(),
            game.title()
        )
    }))
}

/// The files of a game's package, and their text.
fn package(game: &Program) -> Result<[(&'static str, String); 3], Error> {
    let name = game.name().to_string_lossy();
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    if !name.starts_with(|first: char| first.is_ascii_lowercase()) || !name.chars().all(is_allowed)
    {
        let cause =
            "a game's folder names its package, so use a to z, and then digits and hyphens too";
        return Err(Error::new(&Path::new("games").join(game.name()), cause));
    }
    let machine = game.content().machine().to_string();
    let features = if machine == "elf" { SOUND } else { "" };
    let manifest = MANIFEST.replace("MACHINE", &machine) + features;
    Ok([
        ("Cargo.toml", manifest.replace("NAME", &name)),
        ("src/main.rs", MAIN.into()),
        ("src/game.rs", game.to_rust()),
    ])
}

/// The working folder, or the nearest above it, that has games/ and generated/.
fn checkout() -> Result<PathBuf, Error> {
    let here = env::current_dir().map_err(|cause| Error::new(Path::new("."), cause))?;
    let is_root = |root: &&Path| root.join("games").is_dir() && root.join("generated").is_dir();
    let root = here.ancestors().find(is_root).map(PathBuf::from);
    root.ok_or_else(|| Error::new(&here, "there are no games/ and generated/ here or above"))
}

fn folders(parent: &Path) -> Result<Vec<PathBuf>, Error> {
    let paths = fs::read_dir(parent).and_then(|entries| {
        let paths = entries.map(|entry| Ok(entry?.path()));
        paths.collect::<io::Result<Vec<_>>>()
    });
    let mut paths = paths.map_err(|cause| Error::new(parent, cause))?;
    paths.retain(|path| path.is_dir());
    paths.sort();
    Ok(paths)
}
