//! What a path leads to, once its links are followed.

use crate::console;
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

/// Linux's own limit.
const MOST_LINKS: usize = 40;

pub enum Destination {
    /// A regular file, which need not exist yet. The path is absolute, and has no link in it.
    File(PathBuf),
    /// Something that is added to, and never replaced.
    Stream(Stream),
}

pub enum Stream {
    Stdout,
    Stderr,
    /// A pipe, a device, or another descriptor that the process was started with.
    Other(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path::absolute(path)?;
        // Windows' devices, such as NUL, are in no folder.
        if cfg!(windows) && path.to_string_lossy().starts_with(r"\\.\") {
            return Ok(Self::Stream(Stream::Other(path)));
        }
        for _ in 0..MOST_LINKS {
            let (folder, name) = split(&path)?;
            path = folder.join(&name);
            // /dev/stdout leads here. To open it afresh would undo the shell's `>>`.
            if folder.ends_with("fd") && (folder.starts_with("/proc") || folder == *"/dev/fd") {
                return Ok(Self::Stream(match name.to_str() {
                    Some("1") => Stream::Stdout,
                    Some("2") => Stream::Stderr,
                    _ => fs::metadata(&path).map(|_| Stream::Other(path))?,
                }));
            }
            if !path.is_symlink() {
                return Self::at(path);
            }
            path = folder.join(fs::read_link(&path)?);
        }
        Err(io::Error::other("it is a loop of links"))
    }

    fn at(path: PathBuf) -> io::Result<Self> {
        let file_type = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::File(path)),
            found => found?.file_type(),
        };
        if file_type.is_dir() {
            return Err(is_a_folder());
        }
        #[cfg(unix)]
        if std::os::unix::fs::FileTypeExt::is_block_device(&file_type) {
            return Err(io::Error::other("it is a disk"));
        }
        if !file_type.is_file() {
            return Ok(Self::Stream(Stream::Other(path)));
        }
        // If the shell has redirected a stream here, a new file would miss what is printed later.
        let file = Handle::from_path(&path).ok();
        Ok(match file {
            Some(_) if file == Handle::stdout().ok() => Self::Stream(Stream::Stdout),
            Some(_) if file == Handle::stderr().ok() => Self::Stream(Stream::Stderr),
            _ => Self::File(path),
        })
    }
}

impl Stream {
    pub fn write(&self, bytes: impl Read) -> io::Result<()> {
        match self {
            Self::Stdout => console::send(io::stdout().lock(), bytes),
            Self::Stderr => console::send(io::stderr(), bytes),
            Self::Other(path) => console::send(File::options().append(true).open(path)?, bytes),
        }
    }
}

/// Whether both lead to one regular file, by any links, or would once it is made.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Identity comes from opening a file, and opening a pipe could block.
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    match (Destination::of(one), Destination::of(other)) {
        (Ok(Destination::File(one)), Ok(Destination::File(other))) => one == other,
        _ => false,
    }
}

/// The real path of its folder, and its own name.
fn split(path: &Path) -> io::Result<(PathBuf, PathBuf)> {
    let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
    let parts = path.parent().zip(path.file_name());
    let (folder, name) = parts.filter(|_| !names_a_folder).ok_or_else(is_a_folder)?;
    match folder.canonicalize() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(io::Error::new(error.kind(), "its folder does not exist"))
        }
        folder => Ok((folder?, name.into())),
    }
}

fn is_a_folder() -> io::Error {
    io::Error::new(io::ErrorKind::IsADirectory, "it is a folder")
}
