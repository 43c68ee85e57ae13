//! `--hints`, `--replay`, `--symbols` and `--rom-data`, which give the translator what a program's own
//! file does not hold.

use recomp81::{Error, Program};
use recomp81_files::console;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Aids {
    /// What --record-hints wrote: a file, or a folder with a NAME.toml for each program
    #[arg(long, value_name = "FILE|DIR")]
    hints: Vec<PathBuf>,
    /// What --record wrote, to make what was played native: a file, or a folder with a NAME.replay
    /// for each program
    #[arg(long, value_name = "FILE|DIR")]
    replay: Vec<PathBuf>,
    /// Names from pasmo, sjasmplus or z88dk: a file, or a folder with a NAME.sld, .map, .sym or .exp
    /// for each program
    #[arg(long, value_name = "FILE|DIR")]
    symbols: Vec<PathBuf>,
    /// An 8K ROM of your own, from which the binary takes bytes and any routine that is lacking
    #[arg(long, value_name = "FILE")]
    rom_data: Option<PathBuf>,
}

/// One of those kinds of file.
struct Aid {
    noun: &'static str,
    /// Those that are looked for in a folder, best first.
    extensions: &'static [&'static str],
    add: fn(&mut Program, &Path) -> Result<(), Error>,
}

const HINTS: Aid = Aid {
    noun: "hints file",
    extensions: &[".toml"],
    add: |program, path| program.add_hints(path),
};

const REPLAY: Aid = Aid {
    noun: "recording",
    extensions: &[".replay"],
    add: |program, path| {
        let warning = program.add_replay(path)?;
        warning.into_iter().for_each(console::tell);
        Ok(())
    },
};

const SYMBOLS: Aid = Aid {
    noun: "symbol file",
    extensions: &[".sld", ".map", ".sym", ".exp"],
    add: |program, path| program.add_symbols(path),
};

impl Aids {
    pub fn give(&self, mut program: Program) -> Result<Program, Error> {
        self.give_to_all(std::slice::from_mut(&mut program))?;
        Ok(program)
    }

    pub fn give_to_all(&self, programs: &mut [Program]) -> Result<(), Error> {
        for (aid, paths) in [
            (HINTS, &self.hints),
            (REPLAY, &self.replay),
            (SYMBOLS, &self.symbols),
        ] {
            for path in paths {
                match &mut *programs {
                    all if path.is_dir() => aid.give_from_folder(path, all)?,
                    [program] => (aid.add)(program, path)?,
                    several => aid.give_by_name(path, several)?,
                }
            }
        }
        if let Some(path) = &self.rom_data {
            (programs.iter_mut()).try_for_each(|program| program.set_rom_data(path))?;
        }
        let warnings = programs.iter().flat_map(Program::symbol_warnings);
        warnings.for_each(console::tell);
        Ok(())
    }
}

impl Aid {
    /// A program that has no file there needs none, but a folder that none uses is a slip.
    fn give_from_folder(&self, folder: &Path, programs: &mut [Program]) -> Result<(), Error> {
        let mut is_used = false;
        for program in programs {
            let mut paths = self.extensions.iter().map(|extension| {
                let mut name = program.name().to_owned();
                name.push(extension);
                folder.join(name)
            });
            if let Some(path) = paths.find(|path| path.exists()) {
                (self.add)(program, &path)?;
                is_used = true;
            }
        }
        let names = self.names();
        let cause =
            format!("it has no {names}, where NAME is a program's file name without its extension");
        is_used
            .then_some(())
            .ok_or_else(|| Error::new(folder, cause))
    }

    fn give_by_name(&self, file: &Path, programs: &mut [Program]) -> Result<(), Error> {
        let is_named = |program: &&mut Program| file.file_stem() == Some(program.name());
        let (noun, names) = (self.noun, self.names());
        let cause =
            format!("with several programs, name a {noun} after its program: {names} for NAME.p");
        let program = programs.iter_mut().find(is_named);
        (self.add)(program.ok_or_else(|| Error::new(file, cause))?, file)
    }

    fn names(&self) -> String {
        format!("NAME{}", self.extensions.join(" or "))
    }
}
