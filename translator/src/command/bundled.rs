//! The games that come with recomp81. The command carries their folders, so a name can stand for a FILE.

use crate::{cache, output};
use rawzip::{ZipArchive, ZipArchiveWriter};
use recomp81::{Error, Program};
use recomp81_engine::{CRC32, Suggestions};
use recomp81_files::format::Format;
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// A line for each game: its name, its title, and what it is.
pub const CATALOGUE: &str = include_str!("carried/games.txt");
const ARCHIVE: &[u8] = include_bytes!("carried/games.zip");

/// The folder of the game that `path` names, unless a program of the user's has that name.
pub fn find(path: &Path) -> Result<Option<PathBuf>, Error> {
    let Some(word) = path
        .to_str()
        .filter(|word| !word.contains(['.', '/', '\\']))
    else {
        return Ok(None);
    };
    // So that a title will do, as in `Black Hole`.
    let letters = |text: &str| text.replace(['-', '_', ' '], "").to_ascii_lowercase();
    let is_absent =
        (path.symlink_metadata()).is_err_and(|cause| cause.kind() == ErrorKind::NotFound);
    match names().find(|name| letters(name) == letters(word)) {
        Some(name) if is_absent || is_no_program(path) => unpack(name).map(Some),
        None if is_absent => {
            let near = Suggestions::new(word, names());
            let cause =
                format!("there is no such file, and `recomp81 games` has no such game{near}");
            Err(Error::new(path, cause))
        }
        _ => Ok(None),
    }
}

/// What `build` and `new` make of a game is likely to have its name.
fn is_no_program(path: &Path) -> bool {
    if !path.is_file() {
        return path.is_dir() && !path.join(recomp81::GAME_TOML).exists();
    }
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut head));
    read.is_ok() && Format::by_signature(&head) == Some(Format::Executable)
}

fn names() -> impl Iterator<Item = &'static str> {
    CATALOGUE.lines().filter_map(|line| line.split(' ').next())
}

fn unpack(name: &str) -> Result<PathBuf, Error> {
    // Another version of the command gets another folder, so their files never mix.
    let games = cache::root()?.join(format!("games-{:08x}", CRC32.checksum(ARCHIVE)));
    for (path, bytes) in files().expect("refresh wrote it") {
        if path.starts_with(name) {
            output::update(&games.join(path), bytes)?;
        }
    }
    Ok(games.join(name))
}

fn files() -> Result<Vec<(PathBuf, &'static [u8])>, rawzip::Error> {
    let archive = ZipArchive::from_slice(ARCHIVE)?;
    let (mut entries, mut files) = (archive.entries(), Vec::new());
    while let Some(entry) = entries.next_entry()? {
        let path = entry.file_path().try_normalize()?;
        let data = archive
            .get_entry(entry.wayfinder())?
            .compressed_data_range();
        files.push((
            path.as_ref().into(),
            &ARCHIVE[data.0 as usize..data.1 as usize],
        ));
    }
    Ok(files)
}

/// The name and the right contents of the catalogue and the archive, for the games in `folder`.
pub fn copies(games: &[Program], folder: &Path) -> Result<[(&'static str, Vec<u8>); 2], Error> {
    let archive = pack(games, folder).map_err(|cause| Error::new(folder, cause))?;
    Ok([
        ("games.txt", catalogue(games).into()),
        ("games.zip", archive),
    ])
}

fn catalogue(games: &[Program]) -> String {
    let width = games.iter().map(|game| game.name().len()).max();
    let width = width.unwrap_or_default();
    String::from_iter(games.iter().map(|game| {
        let (name, title) = (game.name().to_string_lossy(), game.title());
        let about = game.about().map(|about| format!(": {about}"));
        format!("{name:width$}  {title}{}\n", about.unwrap_or_default())
    }))
}

/// Nothing is compressed, so that git stores only what an edit has changed.
fn pack(games: &[Program], folder: &Path) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let files = |game: &Program| [game.files(), &game.plays()].concat();
    for path in games.iter().flat_map(files) {
        let name = path.strip_prefix(folder)?.to_string_lossy();
        let (mut entry, config) = archive.new_file(&*name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(&fs::read(&path)?)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}
