//! Writes a file whole, or leaves what was there.

use std::path::Path;
use std::{fs, io, process};

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |draft| fs::write(draft, bytes))
}

/// Has `fill` make a new file, which then takes the place of `path` in one step. A link is kept,
/// and what it leads to is replaced.
pub fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    if !is_replaceable(path) {
        return fill(path);
    }
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = real.with_file_name(format!(".recomp81-{}.tmp", process::id()));
    let renamed = fill(&draft).and_then(|()| fs::rename(&draft, real));
    renamed.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Renaming would destroy a pipe or a device, and part /dev/stdout from the file that it leads to.
pub fn is_replaceable(path: &Path) -> bool {
    if path.is_symlink() {
        path.is_file() && !path.starts_with("/dev")
    } else {
        path.is_file() || !path.exists()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("dump.json");
        write(&path, b"first").unwrap();
        write(&path, b"second").unwrap();
        let run_out = |draft: &Path| fs::write(draft, "thi").and(Err(io::Error::other("no room")));

        assert_eq!(replace(&path, run_out).unwrap_err().to_string(), "no room");
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        std::os::unix::fs::symlink(&file, &link).unwrap();
        for text in ["new", "replaced"] {
            write(&link, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
}
