//! Gives each title a folder of its own.
//!
//! A title's *plain name* drops its case and its punctuation, so several titles can have the same
//! one. The first to store something there labels the folder, and the others get a suffix. Release
//! 0.1 had no labels, so a folder without one may hold the files of any of those titles.

use recomp81_engine::CRC32;
use recomp81_session::storage::Owner;
use recomp81_session::zx81::is_tape;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub const LABEL_FILE: &str = "title";
const LABEL_HEADER: &str = "recomp81-title 1\n";
const LONGEST_NAME: usize = 48;

pub struct Folders<'a> {
    root: &'a Path,
    title: &'a str,
}

#[derive(PartialEq, Eq)]
enum Label {
    Missing,
    ThisTitle,
    OtherTitle,
}

impl<'a> Folders<'a> {
    pub fn new(root: &'a Path, title: &'a str) -> Self {
        Self { root, title }
    }

    /// The title's own folder, if it has stored anything.
    fn own(&self) -> Option<PathBuf> {
        let mut folders = [self.suffixed(), self.plain()].into_iter();
        folders.find(|folder| self.label_of(folder) == Label::ThisTitle)
    }

    /// The title's own folder, which is made if need be.
    pub fn claim(&self) -> io::Result<PathBuf> {
        if let Some(folder) = self.own() {
            return Ok(folder);
        }
        let plain = self.plain();
        if self.is_spelt_out() && !may_hold_tapes(&plain) && self.label(&plain)? {
            return Ok(plain);
        }
        let suffixed = self.suffixed();
        let is_ours = self.label(&suffixed)?;
        let taken = || io::Error::other("another title has taken the game's folder");
        is_ours.then_some(suffixed).ok_or_else(taken)
    }

    /// The folder of the plain name, whoever has it.
    pub fn plain(&self) -> PathBuf {
        self.root.join(plain_name(self.title))
    }

    /// The folders that may hold the title's files, its own first, and whose their files are.
    pub fn readable(&self) -> Vec<(PathBuf, Owner)> {
        let (own, plain) = (self.own(), self.plain());
        let owner = match self.label_of(&plain) {
            Label::Missing if self.is_spelt_out() => Owner::LikelyThisTitle,
            Label::Missing => Owner::Unknown,
            Label::ThisTitle | Label::OtherTitle => Owner::OtherTitle,
        };
        let shared = (own.as_ref() != Some(&plain)).then_some((plain, owner));
        let own = own.map(|folder| (folder, Owner::ThisTitle));
        own.into_iter().chain(shared).collect()
    }

    /// Whether the plain name has every letter and digit of the title.
    fn is_spelt_out(&self) -> bool {
        let mut letters = self.title.chars().filter(|letter| letter.is_alphanumeric());
        (1..=LONGEST_NAME).contains(&words(self.title).len())
            && letters.all(|letter| letter.is_ascii())
    }

    /// No plain name has an underscore. Titles with the same checksum take the numbers after it.
    fn suffixed(&self) -> PathBuf {
        const MOST_WITH_ONE_SUM: u32 = 16;
        let (name, sum) = (
            plain_name(self.title),
            CRC32.checksum(self.title.as_bytes()),
        );
        let folder = |turn| {
            self.root
                .join(format!("{name}_{:08x}", sum.wrapping_add(turn)))
        };
        let with = |label| {
            (0..MOST_WITH_ONE_SUM)
                .map(folder)
                .find(|at| self.label_of(at) == label)
        };
        let found = with(Label::ThisTitle).or_else(|| with(Label::Missing));
        found.unwrap_or_else(|| folder(0))
    }

    fn label_text(&self) -> String {
        format!("{LABEL_HEADER}{}\n", self.title)
    }

    fn label_of(&self, folder: &Path) -> Label {
        let label = folder.join(LABEL_FILE);
        if !label.exists() {
            Label::Missing
        } else if label.is_file() && fs::read_to_string(label).ok() == Some(self.label_text()) {
            Label::ThisTitle
        } else {
            Label::OtherTitle
        }
    }

    /// Labels `folder` unless it has a label, and says whether it is now this title's.
    fn label(&self, folder: &Path) -> io::Result<bool> {
        fs::create_dir_all(folder)?;
        let path = folder.join(LABEL_FILE);
        match File::create_new(&path) {
            Ok(mut file) => {
                let written = file.write_all(self.label_text().as_bytes());
                let written = written.and_then(|()| file.sync_all());
                // Half a label would be another title's.
                written.inspect_err(|_| drop(fs::remove_file(path)))?;
                Ok(true)
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Ok(self.label_of(folder) == Label::ThisTitle)
            }
            Err(error) => Err(error),
        }
    }
}

/// A SAVE could replace another title's tape. States and screenshots are safe, as no program
/// writes over another's.
fn may_hold_tapes(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| is_tape(&entry.path()))
}

fn words(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}

/// Small letters, digits and hyphens, and none of the names that Windows keeps for devices. Users'
/// folders have these names, so they never change.
fn plain_name(title: &str) -> String {
    let mut name = words(title).to_ascii_lowercase();
    name.truncate(LONGEST_NAME);
    match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        _ if name.is_empty() => "game".into(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => name + "-game",
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn claimed(root: &Path, title: &str) -> String {
        let folder = Folders::new(root, title).claim().unwrap();
        assert_eq!(folder.parent(), Some(root));
        folder.file_name().unwrap().to_str().unwrap().into()
    }

    #[test]
    fn any_title_gives_a_safe_name() {
        let names = ["../Black  Hole!", "..", "COM1", "2048"].map(plain_name);
        assert_eq!(names, ["black-hole", "game", "com1-game", "2048"]);
        assert_eq!(plain_name(&"x".repeat(999)).len(), LONGEST_NAME);
    }

    #[test]
    fn distinct_titles_get_distinct_folders_and_keep_them() {
        let root = tempfile::tempdir().unwrap();
        let long = ["1", "2"].map(|end| "x".repeat(999) + end);
        let titles = [
            "Игра",
            "Шашки",
            "",
            "?",
            "game",
            "C++",
            "C--",
            "C",
            "UFO",
            "Ufo",
            "ufo",
            "Café",
            "Cafè",
            "Caf",
            "CON",
            "con game",
            "a\nb",
            "a b",
            &long[0],
            &long[1],
        ];
        let names = titles.map(|title| claimed(root.path(), title));
        assert_eq!(HashSet::<_>::from_iter(&names).len(), titles.len());
        // So they are distinct where case is ignored, too.
        let is_safe = |c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
        assert!(names.iter().all(|name| name.chars().all(is_safe)));
        assert_eq!(titles.map(|title| claimed(root.path(), title)), names);
    }

    #[test]
    fn titles_with_the_same_checksum_get_distinct_folders() {
        let root = tempfile::tempdir().unwrap();
        let first = claimed(root.path(), "Игра");
        let label = root.path().join(&first).join(LABEL_FILE);
        fs::write(label, "recomp81-title 1\nШашки\n").unwrap();
        assert_ne!(claimed(root.path(), "Игра"), first);
    }

    #[test]
    fn a_title_keeps_its_plain_name_unless_tapes_of_unknown_owners_are_there() {
        let root = tempfile::tempdir().unwrap();
        for (folder, file) in [("black-hole", "cbf43926.state"), ("maze", "HI.p")] {
            fs::create_dir(root.path().join(folder)).unwrap();
            fs::write(root.path().join(folder).join(file), "").unwrap();
        }
        let names = ["Black Hole", "UFO", "Maze"].map(|title| claimed(root.path(), title));
        assert_eq!(names, ["black-hole", "ufo", "maze_e927fa40"]);
        let label = fs::read_to_string(root.path().join("ufo/title")).unwrap();
        assert_eq!(label, "recomp81-title 1\nUFO\n");

        let readable = |title| Folders::new(root.path(), title).readable();
        let at = |name, owner| (root.path().join(name), owner);
        assert_eq!(
            readable("Maze"),
            [
                at("maze_e927fa40", Owner::ThisTitle),
                at("maze", Owner::LikelyThisTitle)
            ]
        );
        assert_eq!(readable("UFO"), [at("ufo", Owner::ThisTitle)]);
        assert_eq!(readable("Ufo"), [at("ufo", Owner::OtherTitle)]);
    }
}
