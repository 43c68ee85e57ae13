//! The one place that decides whether a path may be written.
//!
//! An output never replaces an input, another output, a read-only file or a file of another kind.
//! Files are compared by identity, so that no link or spelling of a path gets round that.

mod hints_file;

pub use crate::kind::Kind;
pub use hints_file::add_hints;

use crate::console::escape;
use crate::destination::{Destination, is_same_file};
use crate::format::Format;
use crate::kind::LARGEST_PROGRAM;
use crate::{atomic, printout};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Why a path is not written. It displays as a cause, to follow the path in a message.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("will not write over an input")]
    Input,
    #[error("{0} and {1} both name it")]
    Shared(&'static str, &'static str),
    #[error("what it holds is not {0}; delete it, or choose another name")]
    OtherKind(Kind),
    #[error("that name is for {0}; choose another")]
    OtherName(Format),
    #[error("it may hold a program, as it has lines of code that this run did not print{}",
        .0.as_ref().map(|path| format!("; the printout is in {}", escape(path.display())))
            .unwrap_or_default())]
    Program(Option<PathBuf>),
    #[error("what it holds is not hints: {0}")]
    NotHints(String),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// The files that a command or a run has a use for.
#[derive(Clone, Debug, Default)]
pub struct Guard {
    inputs: Vec<PathBuf>,
    /// Each with the option or the statement that names it.
    reserved: Vec<(&'static str, PathBuf)>,
}

impl Guard {
    pub fn new(inputs: &[PathBuf]) -> Self {
        Self {
            inputs: inputs.to_vec(),
            reserved: Vec::new(),
        }
    }

    /// Keeps `path` from every writer but `owner`.
    pub fn reserve(&mut self, owner: &'static str, path: &Path) {
        self.reserved.push((owner, path.into()));
    }

    /// Finds out whether `writer` may put a file of this kind at `path`, and changes nothing.
    pub fn approve(
        &self,
        writer: &'static str,
        path: &Path,
        kind: Kind,
    ) -> Result<Output, Refusal> {
        self.approve_bytes(writer, path, kind, &[])
    }

    /// The same for `bytes` that are known already. A file that holds just those loses nothing.
    pub fn approve_bytes(
        &self,
        writer: &'static str,
        path: &Path,
        kind: Kind,
        bytes: &[u8],
    ) -> Result<Output, Refusal> {
        // Hints are added to and not replaced, so they may be the game's own.
        if kind != Kind::Hints && self.inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(Refusal::Input);
        }
        let mut others = self.reserved.iter().filter(|(owner, _)| *owner != writer);
        if let Some((owner, _)) = others.find(|(_, reserved)| is_same_file(reserved, path)) {
            return Err(Refusal::Shared(owner, writer));
        }
        let output = Output {
            path: path.into(),
            kind,
        };
        if let Destination::File(file) = Destination::of(path)? {
            if kind == Kind::Printout && Format::by_name(path) == Some(Format::Source) {
                return Err(Refusal::OtherName(Format::Source));
            }
            output.check_kind(&file, bytes)?;
            atomic::draft(&file)?;
        }
        Ok(output)
    }
}

/// A path that has been approved.
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    kind: Kind,
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a pipe or a device, for which a write may have to wait.
    pub fn is_stream(&self) -> bool {
        matches!(Destination::of(&self.path), Ok(Destination::Stream(_)))
    }

    /// The file is checked again, since a game may have gone on for hours.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Refusal> {
        if let Destination::File(file) = Destination::of(&self.path)? {
            self.check_kind(&file, bytes)?;
            if self.kind == Kind::Printout {
                spare_program(&file, bytes)?;
            }
        }
        atomic::write(&self.path, bytes)?;
        #[cfg(unix)]
        if self.kind == Kind::Executable {
            make_executable(&self.path)?;
        }
        Ok(())
    }

    /// A nameless file in which a long output can grow, on the disk that it is meant for.
    pub fn spool(&self) -> io::Result<File> {
        match Destination::of(&self.path)? {
            Destination::File(file) => tempfile::tempfile_in(file.parent().unwrap_or(&file)),
            Destination::Stream(_) => tempfile::tempfile(),
        }
    }

    /// As [`write`](Self::write), for the rest of a [`spool`](Self::spool).
    pub fn write_from(&self, mut spool: File) -> Result<(), Refusal> {
        match Destination::of(&self.path)? {
            Destination::File(file) => {
                self.check_kind(&file, &[])?;
                let copy = |draft: &Path| io::copy(&mut spool, &mut File::create(draft)?).map(drop);
                atomic::replace(&file, copy)?;
            }
            Destination::Stream(stream) => stream.write(spool)?,
        }
        Ok(())
    }

    /// Copies the file to the first free name that adds a number to its own, unless it is absent,
    /// empty or the same as `new`.
    pub fn back_up(&self, new: &[u8]) -> io::Result<Option<PathBuf>> {
        let Destination::File(file) = Destination::of(&self.path)? else {
            return Ok(None);
        };
        let head = read_head(&file, new.len() + 1)?;
        if head.is_empty() || head == new {
            return Ok(None);
        }
        let mut names = (1_u64..).map(|number| {
            let mut name = self.path.clone().into_os_string();
            name.push(format!(".{number}"));
            PathBuf::from(name)
        });
        let free = names.find(|name| name.symlink_metadata().is_err());
        free.map(|copy| std::fs::copy(&file, &copy).map(|_| copy))
            .transpose()
    }

    fn check_kind(&self, file: &Path, new: &[u8]) -> Result<(), Refusal> {
        if self.kind == Kind::Hints {
            return hints_file::read_file(file).map(drop);
        }
        let head = read_head(file, LARGEST_PROGRAM + 1)?;
        // Any bytes may be a program's data, and it mostly saves as many as it did before.
        let is_alike = self.kind == Kind::Data && head.len() == new.len()
            || self.kind.has_placeholder(file, &head)
            || self.kind.matches(file, &head);
        // So only its name tells a ROM.
        let is_rom = self.kind == Kind::Data && Format::by_name(file) == Some(Format::Rom);
        match head.is_empty() || head == new || is_alike && !is_rom {
            true => Ok(()),
            false => Err(Refusal::OtherKind(self.kind)),
        }
    }
}

/// Fails if `paper` would replace what may be a program. That is known only once the run is over,
/// so the printout is kept beside the file.
fn spare_program(file: &Path, paper: &[u8]) -> Result<(), Refusal> {
    let head = read_head(file, LARGEST_PROGRAM)?;
    let whole_rows = head.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let [old, new] = [&head[..whole_rows], paper].map(String::from_utf8_lossy);
    if !printout::would_lose_code(&old, &new) {
        return Ok(());
    }
    let Some(folder) = file.parent().filter(|_| !paper.is_empty()) else {
        return Err(Refusal::Program(None));
    };
    let mut names = tempfile::Builder::new();
    let mut spare = (names.prefix("printout-").suffix(".txt")).tempfile_in(folder)?;
    spare.write_all(paper)?;
    let (_, path) = spare.keep().map_err(io::Error::from)?;
    Err(Refusal::Program(Some(path)))
}

/// Up to `limit` bytes, and none if there is no such file.
fn read_head(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        file => drop(file?.take(limit as u64).read_to_end(&mut head)?),
    }
    Ok(head)
}

/// Lets whoever may read the file run it, unless its mode already says who may.
#[cfg(unix)]
fn make_executable(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let file = path.metadata()?;
    let mode = file.permissions().mode();
    if file.is_file() && mode & 0o111 == 0 {
        let execute = (mode & 0o444) >> 2;
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode | execute))?;
    }
    Ok(())
}
