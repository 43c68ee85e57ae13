//! `--hints`, which gives programs what runs have recorded.

use recomp81::{Error, Program};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct HintsOption {
    /// What --record-hints wrote: a file, or a folder with a NAME.toml for each program
    #[arg(long, value_name = "FILE|DIR")]
    hints: Vec<PathBuf>,
}

impl HintsOption {
    pub fn give(&self, mut program: Program) -> Result<Program, Error> {
        self.give_to_all(std::slice::from_mut(&mut program))?;
        Ok(program)
    }

    pub fn give_to_all(&self, programs: &mut [Program]) -> Result<(), Error> {
        for path in &self.hints {
            match &mut *programs {
                all if path.is_dir() => give_from_folder(path, all)?,
                [program] => program.add_hints(path)?,
                several => give_by_name(path, several)?,
            }
        }
        Ok(())
    }
}

/// A program that has no file there needs no hints, but a folder that none uses is a slip.
fn give_from_folder(folder: &Path, programs: &mut [Program]) -> Result<(), Error> {
    let mut is_used = false;
    for program in programs {
        let mut name = program.name().to_owned();
        name.push(".toml");
        if folder.join(&name).exists() {
            program.add_hints(folder.join(name))?;
            is_used = true;
        }
    }
    let cause = "it has no NAME.toml, where NAME is a program's file name without its extension";
    is_used
        .then_some(())
        .ok_or_else(|| Error::new(folder, cause))
}

fn give_by_name(file: &Path, programs: &mut [Program]) -> Result<(), Error> {
    let is_named = |program: &&mut Program| file.file_stem() == Some(program.name());
    let cause = "with several programs, name a hints file after its program: NAME.toml for NAME.p";
    let program = programs.iter_mut().find(is_named);
    program
        .ok_or_else(|| Error::new(file, cause))?
        .add_hints(file)
}
