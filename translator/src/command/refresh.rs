//! `recomp81 refresh`: writes, or checks, the package in generated/ of each game in games/,
//! and the copies that the command carries. `recomp81 add` does so for a new game.

mod copies;

use crate::input::{Failure, open_all};
use crate::staging::Staging;
use crate::{bundled, import, output, windows};
use recomp81::{Analysis, Error, Program};
use recomp81_files::console;
use recomp81_files::output::Kind;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const COMMAND: &str = "cargo run -p recomp81 -- refresh";
const MANIFEST: &str = include_str!("templates/Cargo.toml.in");
const MAIN: &str = include_str!("templates/main.rs.in");

/// Copies a program into games/, and writes its package.
pub fn add(program: &Program) -> Result<(), Failure> {
    let (root, name) = (checkout()?, import::package_name(program));
    let folder = root.join("games").join(&name);
    if folder.exists() {
        let cause = "there is already a game of this name; rename the file";
        return Err(Error::new(&folder, cause).into());
    }
    check_is_generated(&root.join("generated").join(&name))?;
    let staging = Staging::new(&root)?;
    import::import(program, &staging.path().join(&name))?;
    staging.commit(|staged| fs::rename(staged.join(&name), &folder))?;
    console::tell(format!(
        "Added games/{name}. Play it with `cargo run --release --bin {name}`."
    ));
    refresh(false)
}

/// Fails if a file at `path`, or under it, was not written by `refresh`.
fn check_is_generated(path: &Path) -> Result<(), Error> {
    if path.is_dir() {
        entries(path)?
            .iter()
            .try_for_each(|entry| check_is_generated(entry))
    } else if path.exists() {
        output::approve(&[], path, Kind::Generated).map(drop)
    } else {
        Ok(())
    }
}

pub fn refresh(check: bool) -> Result<(), Failure> {
    let root = checkout()?;
    let (games, generated) = (root.join("games"), root.join("generated"));
    let mut errors = Vec::new();
    let programs = open_all(&Default::default(), &folders(&games)?)?;
    let mut files = Vec::new();
    let carried = root.join(copies::FOLDER);
    if carried.is_dir() {
        let texts = copies::of(&root)?.map(|(name, text)| (name, text.into_bytes()));
        let copies = texts.into_iter().chain(bundled::copies(&programs, &games)?);
        files.extend(copies.map(|(name, bytes)| (carried.join(name), bytes)));
    }
    for game in &programs {
        let folder = generated.join(game.name());
        for (path, text) in package(game)? {
            let path = folder.join(path);
            // Before anything is written, so that a refusal changes nothing.
            if !check && !is_fresh(&path, text.as_bytes()) {
                check_is_generated(&path)?;
            }
            files.push((path, text.into_bytes()));
        }
    }
    for (path, bytes) in files {
        if !check {
            output::update(&path, &bytes)?;
        } else if !is_fresh(&path, &bytes) {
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

/// Git may have changed a text's line ends.
fn is_fresh(path: &Path, bytes: &[u8]) -> bool {
    fs::read(path).is_ok_and(|old| match (str::from_utf8(&old), str::from_utf8(bytes)) {
        (Ok(old), Ok(new)) => old.lines().eq(new.lines()),
        _ => old == bytes,
    })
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
    let manifest = MANIFEST.replace("MACHINE", &machine);
    Ok([
        ("Cargo.toml", manifest.replace("NAME", &name)),
        (
            "src/main.rs",
            format!(
                "// Written by `recomp81 refresh`.\n\n{}\n{MAIN}",
                windows::NO_CONSOLE
            ),
        ),
        ("src/game.rs", Analysis::of(game).to_rust()),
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
    let mut paths = entries(parent)?;
    paths.retain(|path| path.is_dir());
    Ok(paths)
}

fn entries(parent: &Path) -> Result<Vec<PathBuf>, Error> {
    let paths = fs::read_dir(parent).and_then(|entries| {
        let paths = entries.map(|entry| Ok(entry?.path()));
        paths.collect::<io::Result<Vec<_>>>()
    });
    let mut paths = paths.map_err(|cause| Error::new(parent, cause))?;
    paths.sort();
    Ok(paths)
}
