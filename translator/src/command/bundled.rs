//! The games that come with recomp81. The command carries their folders, so a name can stand for a FILE.

use crate::{cache, output};
use rawzip::{ZipArchive, ZipArchiveWriter};
use recomp81::{Error, Program};
use recomp81_engine::{CRC32, Suggestions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A line for each game: its name, its title, and what it is.
pub const CATALOGUE: &str = include_str!("carried/games.txt");
const ARCHIVE: &[u8] = include_bytes!("carried/games.zip");

/// The folder of the game that `path` names, if that is not the name of a file too.
pub fn find(path: &Path) -> Result<Option<PathBuf>, Error> {
    let is_absent = |cause: io::Error| cause.kind() == io::ErrorKind::NotFound;
    let word = (path.to_str()).filter(|word| !word.contains(['.', '/', '\\']));
    let Some(word) = word.filter(|_| path.symlink_metadata().is_err_and(is_absent)) else {
        return Ok(None);
    };
    // So that a title will do, as in `Black Hole`.
    let letters = |text: &str| text.replace(['-', '_', ' '], "").to_ascii_lowercase();
    match names().find(|name| letters(name) == letters(word)) {
        Some(name) => unpack(name).map(Some),
        None => {
            let near = Suggestions::new(word, names());
            let cause =
                format!("there is no such file, and `recomp81 games` has no such game{near}");
            Err(Error::new(path, cause))
        }
    }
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

/// The name and the right contents of each of the two files above, for the games in `folder`.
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
