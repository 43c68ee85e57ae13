//! Writes a file whole, or leaves what was there.
//!
//! This serves files that recomp81 names itself. A path that a user or a program has chosen goes
//! through [`output`](crate::output).

use crate::destination::Destination;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use tempfile::NamedTempFile;

/// How the name of every unfinished file or folder starts.
pub const DRAFT_PREFIX: &str = ".recomp81-";

/// Replaces a file, or sends the bytes to a pipe or a device.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match Destination::of(path)? {
        Destination::File(file) => replace(&file, |draft| fs::write(draft, bytes)),
        Destination::Stream(stream) => stream.write(bytes),
    }
}

/// The same, but a file that already holds `bytes` keeps its date, so that cargo rebuilds nothing.
pub fn update(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::read(path).is_ok_and(|old| old == bytes) {
        true => Ok(()),
        false => write(path, bytes),
    }
}

/// Has `fill` make a new file, which then takes the place of `path` in one step, with the old
/// one's mode. A link is kept, and what it leads to is replaced.
pub fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let Destination::File(path) = Destination::of(path)? else {
        return Err(io::Error::other("it is not a regular file"));
    };
    let draft = draft(&path)?;
    fill(draft.path())?;
    if let Ok(old) = fs::metadata(&path) {
        inherit(draft.as_file(), &old);
        // Otherwise a power cut could leave neither the old contents nor the new.
        draft.as_file().sync_all()?;
    }
    Ok(draft.into_temp_path().persist(path)?)
}

/// Waits for other processes that work in `folder`, where the system lets a folder be locked.
/// They then wait for as long as the result lives.
#[must_use]
pub fn lock_folder(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|file| file.lock().is_ok())
}

/// An empty file beside `path`, if `path` may be replaced.
pub(crate) fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    check_permissions(path, folder)?;
    let mut builder = tempfile::Builder::new();
    // A draft is private. A new file is to have the usual mode, less the umask.
    #[cfg(unix)]
    if !path.exists() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let draft = builder.prefix(DRAFT_PREFIX).tempfile_in(folder);
    // tempfile's message would name the draft, which means nothing to the user.
    draft.map_err(|error| error.kind().into())
}

/// A rename asks nothing of the file that it replaces, and root may write anywhere.
fn check_permissions(path: &Path, folder: &Path) -> io::Result<()> {
    let is_read_only = |path| fs::metadata(path).is_ok_and(|old| old.permissions().readonly());
    let denied = |cause| Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
    if is_read_only(path) {
        return denied("it is read-only");
    }
    // On Windows a folder's read-only mark does not concern the files in it.
    if cfg!(unix) && is_read_only(folder) {
        return denied("its folder is read-only");
    }
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Err(error),
        // A running binary cannot be opened so, and can still be replaced.
        _ => Ok(()),
    }
}

/// Only root can give a file away, and some file systems have no modes, so each step may fail.
fn inherit(draft: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(draft, None, Some(old.gid()));
        let _ = fchown(draft, Some(old.uid()), None);
    }
    let _ = draft.set_permissions(old.permissions());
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
        std::os::unix::fs::symlink("file", &link).unwrap();
        for text in ["new", "replaced"] {
            write(&link, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_new_file_has_the_usual_mode() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, usual] = ["ours", "usual"].map(|name| folder.path().join(name));
        write(&ours, b"").unwrap();
        fs::write(&usual, b"").unwrap();
        let [ours, usual] = [ours, usual].map(|path| path.metadata().unwrap().permissions());
        assert_eq!(ours, usual);
    }
}
