//! The names of tapes' files. A program chooses a tape's name, which may hold anything.

use std::fmt::Write;
use std::path::{Path, PathBuf};

const LONGEST_STEM: usize = 64;
/// Starts a byte in hex, as in a URL.
const ESCAPE: char = '%';
/// Comes between the start of a long name and its hash.
const CUT: char = '~';

/// The file that SAVE writes. It is never a path or one of Windows' devices, and no other name
/// gives it, even where letter case is ignored: the notation of listings has no small letters.
pub fn file_name(name: &str) -> String {
    let mut stem = String::new();
    for (index, byte) in name.bytes().enumerate() {
        // Writing to a String cannot fail.
        let _ = match byte {
            b'A'..=b'Z' | b'0'..=b'9' => stem.write_char(byte.into()),
            // A hyphen at the end is kept for `with_extension`.
            b' ' if index + 1 < name.len() => stem.write_char('-'),
            _ => write!(stem, "{ESCAPE}{byte:02X}"),
        };
    }
    if stem.len() > LONGEST_STEM {
        let hash = sha1_smol::Sha1::from(name).digest().to_string();
        stem.truncate(LONGEST_STEM);
        stem = format!("{stem}{CUT}{}", hash.to_ascii_uppercase());
    }
    with_extension(&stem)
}

/// The same for a ZXpand's file of plain bytes, which keeps its own extension or has none.
pub fn data_file_name(name: &str) -> String {
    // Where letter case is ignored, this name is that of the data folder's label.
    if name == "TITLE" {
        return "TITLE-".into();
    }
    let is_extension = |end: &str| {
        (1..=3).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let parts = name.rsplit_once('.').filter(|(_, end)| is_extension(end));
    let stem = parts.map_or(name, |(stem, _)| stem);
    let file = file_name(stem);
    format!("{}{}", file.trim_end_matches(".p"), &name[stem.len()..])
}

/// The tape that LOAD takes: the name's own file in any letter case, or else one that differs
/// from the name only in its signs. Of two that fit as well, it is the first.
pub fn best_fit(name: &str, tapes: impl Iterator<Item = PathBuf>) -> Option<PathBuf> {
    let (own, loose) = (file_name(name), loose_name(name));
    let fits = tapes.filter(|path| [&own, &loose].contains(&&load_order(path)));
    fits.min_by_key(|path| load_order(path) != own)
}

/// Whether `path`, which fits `name`, may be the tape of another name.
pub fn is_loose_fit(name: &str, path: &Path) -> bool {
    let stem = stem(path);
    stem != name && stem + ".p" != file_name(name)
}

/// Whether LOAD would look at a file of this name.
pub fn is_tape(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("p") || extension == "81"
}

/// What a file is matched and sorted by.
pub fn load_order(path: &Path) -> String {
    if is_encoded(path) {
        stem(path) + ".p"
    } else {
        loose_name(&stem(path))
    }
}

pub fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().to_ascii_uppercase()
}

/// Whether it has the marks of `file_name`, and so belongs to just one name.
fn is_encoded(path: &Path) -> bool {
    let stem = stem(path);
    let is_marked = |(at, _): (usize, &str)| {
        let digits = stem.as_bytes().get(at + 1..at + 3);
        digits.is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
    };
    stem.match_indices([ESCAPE, CUT]).any(is_marked)
}

/// A hyphen for every sign. People name files so, and release 0.1 saved under this name.
fn loose_name(name: &str) -> String {
    let loose = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    with_extension(&String::from_iter(
        name.chars().take(LONGEST_STEM).map(loose),
    ))
}

fn with_extension(stem: &str) -> String {
    let kind = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_reserved = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&kind) || stem.is_empty();
    format!("{stem}{}.p", if is_reserved { "-" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::notation::show;
    use std::collections::BTreeSet;

    fn found(name: &str, files: &[&str]) -> Option<String> {
        let path = best_fit(name, files.iter().map(PathBuf::from))?;
        Some(path.display().to_string())
    }

    #[test]
    fn a_saved_name_is_only_a_name() {
        assert_eq!(
            ["HI", "PART 2", "A+", "../A", "COM1", "COM1 "].map(file_name),
            [
                "HI.p",
                "PART-2.p",
                "A%2B.p",
                "%2E%2E%2FA.p",
                "COM1-.p",
                "COM1%20.p"
            ]
        );
    }

    #[test]
    fn so_is_a_data_files() {
        assert_eq!(
            [
                "PIC",
                "A.BIN",
                "../A.B",
                "..",
                ".RC",
                "NUL.X",
                "KEPT.JSON",
                "C:/A."
            ]
            .map(data_file_name),
            [
                "PIC",
                "A.BIN",
                "%2E%2E%2FA.B",
                "%2E%2E",
                "-.RC",
                "NUL-.X",
                "KEPT%2EJSON",
                "C%3A%2FA%2E"
            ]
        );
    }

    #[test]
    fn distinct_names_get_distinct_files_which_load_finds() {
        let short = (0..=u16::MAX).map(|codes| show(&codes.to_be_bytes()));
        let stems = ["CON", "", &"A".repeat(63), &"£".repeat(300)].map(String::from);
        let long = stems
            .iter()
            .flat_map(|stem| (0..=255).map(move |code| stem.clone() + &show(&[code])));
        let mut files = BTreeSet::new();
        for name in short.chain(long).chain(["CON".into()]) {
            let file = file_name(&name);
            assert!(
                file.len() < 128 && files.insert(file.to_lowercase()),
                "{name}"
            );
            assert_eq!(found(&name, &[&file]), Some(file));
        }
    }

    #[test]
    fn load_prefers_a_names_own_file_and_never_takes_an_encoded_one_of_anothers() {
        assert_eq!(found("A+", &["A-.p", "a%2b.P"]).unwrap(), "a%2b.P");
        assert_eq!(found("A 2B", &["A%2B.p"]), None);
        assert_eq!(found("A%2B", &["A%2B.p"]), None);
    }

    #[test]
    fn load_finds_what_people_and_release_0_1_have_named() {
        for (name, file) in [
            ("PART 2", "part-2.p"),
            ("PART 2", "Part 2.P"),
            ("PART 2", "part_2.81"),
            ("A+", "A-.p"),
            ("%A\\::£", "-A----.p"),
            ("CON", "CON-.p"),
            (&"A".repeat(70), &("A".repeat(64) + ".p")),
        ] {
            assert_eq!(found(name, &["OTHER.p", file]).unwrap(), file);
        }
    }
}
