//! The files that hold the states of any machine, which docs/states.md describes.

use recomp81_files::atomic;
use serde::{Serialize, de::DeserializeOwned};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const SIGNATURE: &str = "recomp81-state";
const VERSION: u32 = 1;
const ROOT_VARIABLE: &str = "RECOMP81_DATA";
/// Far more than any state takes.
const LARGEST_FILE: u64 = 4 << 20;
const LONGEST_NAME: usize = 48;

/// Which game a state belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    folder_name: String,
    fingerprint: String,
}

impl Identity {
    pub fn new(title: &str, program: &[u8]) -> Self {
        Self {
            folder_name: safe_name(title),
            fingerprint: checksum(program),
        }
    }

    /// Programs that share a title share a folder, but not a file.
    fn file_under(&self, root: &Path) -> PathBuf {
        root.join(&self.folder_name)
            .join(format!("{}.state", self.fingerprint))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no data folder: set {ROOT_VARIABLE} to one")]
    NoFolder,
    #[error("no state of this game has been saved")]
    NoState,
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{cause}: {}", path.display())]
    Refused { path: PathBuf, cause: Refusal },
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the state cannot be read ({0})")]
    Unreadable(#[from] io::Error),
    #[error("the state is damaged")]
    Damaged,
    #[error("the state is another game's")]
    Foreign,
    #[error("the state needs a newer recomp81")]
    Newer,
}

/// The folder for the game's files, which is made if need be.
pub fn folder(identity: &Identity) -> Result<PathBuf, Error> {
    let path = root()?.join(&identity.folder_name);
    match fs::create_dir_all(&path) {
        Ok(()) => Ok(path),
        Err(cause) => Err(Error::Write { path, cause }),
    }
}

/// Replaces the game's saved state, and says where that is.
pub fn save(identity: &Identity, state: &impl Serialize) -> Result<PathBuf, Error> {
    let path = identity.file_under(&root()?);
    match write(&path, identity, state) {
        Ok(()) => Ok(path),
        Err(cause) => Err(Error::Write { path, cause }),
    }
}

pub fn load<State: DeserializeOwned>(identity: &Identity) -> Result<State, Error> {
    let path = identity.file_under(&root()?);
    read(&path, identity).map_err(|cause| match cause {
        Refusal::Unreadable(cause) if cause.kind() == io::ErrorKind::NotFound => Error::NoState,
        cause => Error::Refused { path, cause },
    })
}

fn root() -> Result<PathBuf, Error> {
    let chosen = std::env::var_os(ROOT_VARIABLE).filter(|path| !path.is_empty());
    let usual = || Some(dirs::data_dir()?.join("recomp81"));
    chosen
        .map(PathBuf::from)
        .or_else(usual)
        .ok_or(Error::NoFolder)
}

fn write(path: &Path, identity: &Identity, state: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_string(state)? + "\n";
    let (game, sum) = (&identity.fingerprint, checksum(body.as_bytes()));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    atomic::replace(path, |draft| {
        let mut file = File::create(draft)?;
        write!(file, "{SIGNATURE} {VERSION} {game} {sum}\n{body}")?;
        file.sync_all()
    })
}

fn read<State: DeserializeOwned>(path: &Path, identity: &Identity) -> Result<State, Refusal> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LARGEST_FILE)
        .read_to_end(&mut bytes)?;
    let end = bytes.iter().position(|&byte| byte == b'\n');
    let (header, body) = bytes.split_at(end.ok_or(Refusal::Damaged)? + 1);
    let header = String::from_utf8_lossy(header);
    let words = Vec::from_iter(header.trim_end_matches('\n').split(' '));
    let [SIGNATURE, version, rest @ ..] = &words[..] else {
        return Err(Refusal::Damaged);
    };
    match (version.parse::<u32>(), rest) {
        (Ok(version), _) if version > VERSION => Err(Refusal::Newer),
        (Ok(VERSION), [game, sum]) if *sum == checksum(body) => {
            if *game != identity.fingerprint {
                return Err(Refusal::Foreign);
            }
            // It is as it was written, so the machine's own form is a later one.
            serde_json::from_slice(body).map_err(|_| Refusal::Newer)
        }
        _ => Err(Refusal::Damaged),
    }
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

/// Small letters, digits and hyphens, and none of the names that Windows keeps for devices.
fn safe_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    name.make_ascii_lowercase();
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

    /// The checksums are those of `123456789` and of the second line.
    const VERSION_1: &str = "recomp81-state 1 cbf43926 ebfc31fc\n[1,2,3]\n";

    fn identity() -> Identity {
        Identity::new("A game", b"123456789")
    }

    fn read_back(contents: &[u8], identity: &Identity) -> Result<Vec<u8>, Refusal> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, contents).unwrap();
        read(file.path(), identity)
    }

    #[test]
    fn version_1_is_written_and_read() {
        let root = tempfile::tempdir().unwrap();
        write(&identity().file_under(root.path()), &identity(), &[1, 2, 3]).unwrap();
        let written = fs::read_to_string(root.path().join("a-game/cbf43926.state"));
        assert_eq!(written.unwrap(), VERSION_1);
        assert_eq!(
            read_back(VERSION_1.as_bytes(), &identity()).unwrap(),
            [1, 2, 3]
        );
    }

    #[test]
    fn a_file_that_is_cut_short_or_has_a_wrong_bit_is_refused() {
        for place in 0..VERSION_1.len() {
            let cut = read_back(&VERSION_1.as_bytes()[..place], &identity());
            assert!(matches!(cut, Err(Refusal::Damaged)), "cut at {place}");
            for bit in 0..8 {
                let mut bytes = Vec::from(VERSION_1);
                bytes[place] ^= 1 << bit;
                assert!(
                    read_back(&bytes, &identity()).is_err(),
                    "bit {bit} of {place}"
                );
            }
        }
    }

    #[test]
    fn a_foreign_or_newer_state_is_called_so() {
        let foreign = read_back(VERSION_1.as_bytes(), &Identity::new("A game", b"other"));
        assert!(matches!(foreign, Err(Refusal::Foreign)));
        let newer = read_back(b"recomp81-state 2\n\xFF", &identity());
        assert!(matches!(newer, Err(Refusal::Newer)));
    }

    #[test]
    fn any_title_gives_a_safe_name() {
        let names = ["../Black  Hole!", "..", "COM1", "2048"].map(safe_name);
        assert_eq!(names, ["black-hole", "game", "com1-game", "2048"]);
        assert_eq!(safe_name(&"x".repeat(999)).len(), LONGEST_NAME);
    }
}
