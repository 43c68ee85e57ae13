//! The name of a file in an archive. It is shown and compared, and nothing is opened or made by it.

use super::foreign;
use recomp81_files::console::escape;
use recomp81_files::format::Format;
use std::fmt;

/// So many characters at the end of a name are kept.
const LONGEST_NAME: usize = 120;

/// One line that is safe to print, with `/` between folders.
#[derive(Clone)]
pub struct Entry(String);

impl Entry {
    pub fn new(name: &str) -> Self {
        let excess = name.chars().count().saturating_sub(LONGEST_NAME);
        let name = String::from_iter(name.chars().skip(excess));
        Self(escape(name.replace('\\', "/")))
    }

    pub fn file_name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        let name = self.file_name();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// A key that sorts by name in any letter case, with `part2.p` before `part10.p`.
    pub fn order(&self) -> impl Ord + use<> {
        let name = self.0.to_lowercase();
        let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
        let words = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        (words.to_owned(), stem.len(), name)
    }

    /// The name of what a gzip file of this name holds.
    pub fn without_gz(&self) -> Self {
        match self.0.rsplit_once('.') {
            Some((inner, _)) if self.format() == Some(Format::Gzip) => Self(inner.into()),
            _ => self.clone(),
        }
    }

    fn format(&self) -> Option<Format> {
        Format::by_name(self.file_name().as_ref())
    }

    /// Whether its extension is that of a tape, a listing, or something that holds them.
    pub fn promises_a_program(&self) -> bool {
        let name = self.file_name().to_lowercase();
        self.format()
            .is_some_and(|format| !foreign::is_foreign(format))
            || [".bas", ".b81"].iter().any(|end| name.ends_with(end))
    }

    /// Folders, the files that macOS hides beside each real one, pictures and the like.
    pub fn is_clutter(&self) -> bool {
        use Format::{Executable, Pdf, Picture, Png, Rtf};
        self.file_name().is_empty()
            || self.file_name().starts_with("._")
            || self
                .0
                .split('/')
                .any(|part| ["__MACOSX", ".git"].contains(&part))
            || matches!(self.format(), Some(Png | Picture | Pdf | Rtf | Executable))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
