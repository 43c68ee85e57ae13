//! The other programs that a ZX81 game's LOADs can find.

use super::Program;
use super::kin;
use super::loads::{self, Guess, Load};
use crate::formats::annotations::Annotations;
use crate::formats::container::{self, Entry, NamedTape};
use crate::formats::diagnostic::{self, Error, Source};
use crate::formats::file::{read, read_zx81, require};
use crate::formats::link::BasicFile;
use crate::formats::{Dialect, listing};
use recomp81_basic::tape::Tape;
use recomp81_session::zx81::is_tape;
use recomp81_zx81::{Parts, Ram};
use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The most parts that are translated or tried, beside the game's own.
pub const MOST_PARTS: usize = 32;

/// The programs of one file, which is like one side of a cassette.
#[derive(Clone)]
pub(super) struct Side {
    /// The one to start with.
    pub chosen: BasicFile,
    /// Its index in `tapes`.
    place: usize,
    /// What the file calls that one, if anything.
    given_name: Option<String>,
    tapes: Vec<(String, Tape)>,
}

impl Side {
    pub fn of_tape(
        path: &Path,
        bytes: &[u8],
        choice: Option<&str>,
        dialect: Option<Dialect>,
    ) -> Result<Self, Error> {
        let contents = container::read_all(path, bytes, choice, dialect)?;
        let chosen = contents.start();
        let named = |NamedTape { name, tape }| (name.unwrap_or_else(|| stem(path)), tape);
        Ok(Self {
            chosen,
            place: contents.chosen,
            given_name: contents.programs[contents.chosen].name.clone(),
            tapes: contents.programs.into_iter().map(named).collect(),
        })
    }

    pub fn of_one(path: &Path, chosen: BasicFile) -> Self {
        Self {
            place: 0,
            given_name: None,
            tapes: vec![(stem(path), chosen.tape.clone())],
            chosen,
        }
    }

    pub fn has_several(&self) -> bool {
        self.tapes.len() > 1
    }

    /// Takes `tape`, into which assembly may have been linked, in place of the chosen one.
    pub fn with_chosen(mut self, tape: Tape) -> Self {
        (self.tapes[self.place].1, self.chosen.tape) = (tape.clone(), tape);
        self
    }

    /// Reads a tape or a listing.
    pub fn read(
        path: &Path,
        bytes: &[u8],
        choice: Option<&str>,
        dialect: Option<Dialect>,
    ) -> Result<Self, Error> {
        if container::is_tape(path, bytes) {
            return Self::of_tape(path, bytes, choice, dialect);
        }
        let listing = listing::read(path, bytes, dialect, None)?;
        Ok(Self::of_one(path, listing.into()))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cassette {
    parts: Parts,
    /// What its file calls the game's own program, if anything.
    given_name: Option<String>,
    /// Those of the parts that are listings.
    annotations: BTreeMap<usize, Annotations>,
    /// What the `#!ram` of each of those declares.
    declared_ram: BTreeMap<usize, Ram>,
    origin: Origin,
}

impl Cassette {
    fn take_programs(&mut self, side: Side) {
        (self.parts, self.given_name) = (Parts::new(side.tapes, side.place), side.given_name);
    }
}

#[derive(Clone, Debug, Default)]
enum Origin {
    #[default]
    OneFile,
    /// Which program of it the user has chosen.
    Choice(String),
    /// The `parts` of a game.toml.
    List,
    /// The tapes that lie in a game's folder.
    Folder(PathBuf),
}

impl Program {
    /// A ZX81 game's programs, if it has several.
    pub fn parts(&self) -> &Parts {
        &self.cassette.parts
    }

    /// The number or the name by which it was chosen from a tape.
    pub fn choice(&self) -> Option<&str> {
        match &self.cassette.origin {
            Origin::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    pub(crate) fn annotations_of_part(&self, index: usize) -> Option<&Annotations> {
        self.cassette.annotations.get(&index)
    }

    pub(crate) fn declared_ram_of_parts(&self) -> &BTreeMap<usize, Ram> {
        &self.cassette.declared_ram
    }

    /// Whether its parts are surely its own, where a tape may hold other games too.
    pub(crate) fn has_listed_parts(&self) -> bool {
        matches!(self.cassette.origin, Origin::List | Origin::Folder(_))
    }

    /// The folder in which a new tape may become a part.
    pub(crate) fn parts_folder(&self) -> Option<&Path> {
        match &self.cassette.origin {
            Origin::Folder(folder) => Some(folder),
            _ => None,
        }
    }

    /// What its own program is called on a new cassette.
    pub(super) fn name_on_cassette(&self) -> &str {
        match &self.cassette.given_name {
            Some(name) => name,
            None if self.programs_on_cassette() == 1 => &self.title,
            // A later part may load the first again, by this name.
            None => self.parts().name(self.parts().own()),
        }
    }

    /// The parts that go after its own on a new cassette: all of a folder's or of a whole tape's,
    /// or those that LOAD can reach from one that was chosen or is in a collection.
    pub(super) fn further_tapes(&self) -> impl Iterator<Item = NamedTape> {
        let parts = self.parts();
        let reached = loads::reachable(parts, Guess::AnyPart, MOST_PARTS, Load::all_in);
        let onward = (parts.own() + 1..parts.len()).chain(0..parts.own());
        let is_whole = match self.cassette.origin {
            Origin::OneFile => parts.len() <= MOST_PARTS,
            _ => self.has_listed_parts(),
        };
        let wanted = onward.filter(move |index| is_whole || reached.contains(index));
        wanted.map(|index| NamedTape {
            name: Some(parts.name(index).into()),
            tape: parts.tape(index).clone(),
        })
    }

    /// Takes the programs of its own file as its parts.
    pub(super) fn with_side(mut self, side: Side, choice: Option<&str>) -> Self {
        self.cassette.take_programs(side);
        self.cassette.origin = choice.map_or(Origin::OneFile, |own| Origin::Choice(own.into()));
        self
    }

    /// Puts the programs of the files that a game.toml lists at `span` after those of its `side`.
    pub(super) fn add_listed_parts(
        &mut self,
        mut side: Side,
        file: Source,
        (names, span): (&[PathBuf], Range<usize>),
    ) -> Result<(), Error> {
        for path in names.iter().map(|name| file.path.with_file_name(name)) {
            require(&path, "one of the game's `parts` is", file, span.clone())?;
            // With a choice, so that none is made and told of.
            let Side { chosen, tapes, .. } =
                Side::read(&path, &read_zx81(&path)?, Some("1"), None)?;
            (self.cassette.declared_ram).extend(chosen.ram.map(|ram| (side.tapes.len(), ram)));
            (self.cassette.annotations).insert(side.tapes.len(), chosen.annotations);
            side.tapes.extend(tapes);
            let warnings = self.warnings.take().into_iter().chain(chosen.warnings);
            self.warnings = diagnostic::joined(warnings);
            self.files.push(path);
        }
        self.cassette.take_programs(side);
        self.cassette.origin = Origin::List;
        Ok(())
    }

    /// With no such list, the parts are those of its `side`. If that has just one program, they are
    /// the tapes in the game's `folder` that LOAD can reach.
    pub(super) fn add_found_parts(&mut self, side: Side, folder: &Path) {
        self.cassette.take_programs(side.clone());
        if side.has_several() || kin::loads_of_parts(&side.chosen.tape).is_empty() {
            return;
        }
        let folder_name = folder.canonicalize().map(|folder| stem(&folder));
        let own_names = [stem(&self.files[0]), folder_name.unwrap_or_default()];
        let mut found = tapes_in(folder);
        // What `pack` or SAVE has made of the game itself is no part of it.
        found.retain(|(path, tape)| {
            let is_own_name = |name: &String| name.eq_ignore_ascii_case(&stem(path));
            let is_packed = side.chosen.is_listing && own_names.iter().any(is_own_name);
            !is_packed && !kin::is_version_of(tape, &side.chosen.tape)
        });
        let on_cassette = |found: &[(PathBuf, Tape)]| {
            let named = found.iter().map(|(path, tape)| (stem(path), tape.clone()));
            Parts::new(side.tapes.iter().cloned().chain(named).collect(), 0)
        };
        let mut reached = loads::reachable(
            &on_cassette(&found),
            Guess::AnyPart,
            MOST_PARTS,
            kin::loads_of_parts,
        );
        reached.sort();
        let found = Vec::from_iter(reached.iter().map(|index| found[index - 1].clone()));
        self.cassette.parts = on_cassette(&found);
        self.cassette.origin = Origin::Folder(folder.into());
        self.files.extend(found.into_iter().map(|(path, _)| path));
    }
}

/// Those that can be read, in the order that they would have in an archive.
fn tapes_in(folder: &Path) -> Vec<(PathBuf, Tape)> {
    let entries = fs::read_dir(folder.join("."))
        .into_iter()
        .flatten()
        .flatten();
    let paths = entries.map(|entry| folder.join(entry.file_name()));
    let mut paths = Vec::from_iter(paths.filter(|path| is_tape(path) && path.is_file()));
    paths.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        (Entry::new(&name).order(), path.clone())
    });
    let with_tape = |path: PathBuf| {
        let tape = Tape::from_bytes(&read(&path).ok()?).ok()?;
        Some((path, tape))
    };
    paths.into_iter().filter_map(with_tape).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}
