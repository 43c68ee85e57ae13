//! FILE and the options that say how to read it, which most commands take.

use crate::bundled;
use recomp81::{Dialect, Error, MachineKind, Program};
use recomp81_files::console;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Input {
    /// A program's file, a game's folder, or a name from `recomp81 games`
    file: PathBuf,
    #[command(flatten)]
    machine: MachineOption,
}

impl Input {
    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn machine(&self) -> &MachineOption {
        &self.machine
    }

    pub fn open(&self) -> Result<Program, Error> {
        open(&self.machine, &self.file)
    }
}

#[derive(clap::Args, Default)]
pub struct MachineOption {
    /// The machine that a file is for; if absent, the ZX81. A game's folder names its own
    #[arg(long)]
    machine: Option<MachineKind>,
    /// Which program to take from a tape that holds several
    #[arg(long, value_name = "NUMBER|NAME", conflicts_with = "machine")]
    program: Option<String>,
    /// The notation that a ZX81 listing is in; if absent, it is told from the text
    #[arg(long, conflicts_with = "program")]
    dialect: Option<Dialect>,
}

/// All that went wrong, which may be in several files.
pub struct Failure(pub Vec<Error>);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(vec![error])
    }
}

pub fn open(option: &MachineOption, path: &Path) -> Result<Program, Error> {
    let bundled = bundled::find(path)?;
    let path = bundled.as_deref().unwrap_or(path);
    let program = match (&option.program, option.machine, option.dialect) {
        (Some(choice), ..) => Program::open_from_tape(path, choice)?,
        (_, None | Some(MachineKind::Zx81), Some(dialect)) => Program::open_in(dialect, path)?,
        (_, machine, _) => Program::open_for(machine, path)?,
    };
    if let Some(warnings) = program.warnings() {
        console::tell(warnings);
    }
    Ok(program)
}

pub fn open_all(machine: &MachineOption, paths: &[PathBuf]) -> Result<Vec<Program>, Failure> {
    let (mut programs, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        match open(machine, path) {
            Ok(program) => programs.push(program),
            Err(error) => errors.push(error),
        }
    }
    errors.is_empty().then_some(programs).ok_or(Failure(errors))
}
