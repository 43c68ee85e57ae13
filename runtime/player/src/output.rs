//! Where the results of a run go.

use crate::error::Fault;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// Writes a file whole, or leaves what was there.
pub fn save(path: &Path, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<(), Fault> {
    let mut contents = Vec::new();
    write(&mut contents)
        .and_then(|()| replace(path, &contents))
        .map_err(|cause| Fault::Save {
            path: path.to_owned(),
            cause,
        })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Renaming would destroy a link, a pipe or a device such as /dev/stdout.
    if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, contents);
    }
    let folder = path.parent().unwrap_or(path);
    // Unlike a plain temporary file, this gets the user's usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(contents)?;
    draft.persist(path)?;
    Ok(())
}

/// Prints what `text` returns when told whether it may use a terminal's escape codes.
pub fn print(text: impl FnOnce(bool) -> String) -> Result<(), Fault> {
    let mut stdout = io::stdout().lock();
    let text = text(stdout.is_terminal());
    match stdout.write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Fault::Print(error)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("dump.json");
        save(&path, |file| file.write_all(b"first")).unwrap();
        save(&path, |file| file.write_all(b"second")).unwrap();
        let error = save(&path, |_| Err(io::Error::other("no room"))).unwrap_err();

        assert!(error.to_string().ends_with("dump.json: no room"));
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
