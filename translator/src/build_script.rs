//! Writing a game's sources for cargo, which is the library's one documented function.

use crate::analysis::Analysis;
use crate::emit::{binary, hooks};
use crate::formats::{Error, Program};
use recomp81_files::atomic;
use recomp81_files::console::{self, escape};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// The whole of a game's build script: translates the tape, listing or game's folder at `path`
/// into `OUT_DIR`, and has cargo do so again whenever it changes.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     recomp81::build_script("my-game.bas")
/// }
/// ```
///
/// The package depends on `recomp81-player` and its machine's crate, and its main.rs is:
///
/// ```text
/// include!(concat!(env!("OUT_DIR"), "/game.rs"));
/// ```
pub fn build_script(path: impl AsRef<Path>) -> ExitCode {
    match translate_into_out_dir(path.as_ref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::tell(error);
            ExitCode::FAILURE
        }
    }
}

fn translate_into_out_dir(path: &Path) -> Result<(), Error> {
    let out_dir = env::var_os("OUT_DIR")
        .ok_or_else(|| Error::new(path, "OUT_DIR is not set, so this is no build script"))?;
    let program = Program::open(path)?;
    let mut directives = String::new();
    // Cargo would run this at every build for a path that is missing, or that holds its own output.
    let holds_output = |folder: &Path| {
        let [folder, out_dir] = [folder, out_dir.as_ref()].map(Path::canonicalize);
        folder.is_ok_and(|folder| out_dir.is_ok_and(|out_dir| out_dir.starts_with(folder)))
    };
    let plays = program.plays_folder().and_then(|plays| {
        let watched = plays.ancestors().take(2).find(|folder| folder.is_dir())?;
        (!holds_output(watched)).then(|| watched.to_owned())
    });
    let parts = program.parts_folder().map(|folder| folder.join("."));
    let folders = Vec::from_iter(
        plays
            .into_iter()
            .chain(parts.filter(|own| !holds_output(own))),
    );
    // The compiler watches the hooks, and an edit to them need not replay the plays.
    let is_translated = |file: &&PathBuf| file.extension() != Some("rs".as_ref());
    let rom = program.rom_data();
    let files = program.files().iter().filter(is_translated).chain(&folders);
    for file in files.map(PathBuf::as_path).chain(rom.map(|rom| rom.path())) {
        directives += &format!("cargo::rerun-if-changed={}\n", escape(file.display()));
    }
    let of_source = program
        .warnings()
        .unwrap_or_default()
        .lines()
        .map(String::from);
    for line in of_source
        .chain(program.symbol_warnings())
        .chain(rom.map(|rom| rom.notice()))
    {
        directives += &format!("cargo::warning={}\n", escape(line));
    }
    console::print(directives).map_err(|cause| Error::new(Path::new("standard output"), cause))?;
    Analysis::of(&program).write_sources(Path::new(&out_dir))
}

impl Analysis<'_> {
    /// Writes `game.rs` and the files that it includes into `folder`. A file that would not change is left alone,
    /// so that cargo does not compile it again.
    pub fn write_sources(&self, folder: &Path) -> Result<(), Error> {
        fs::create_dir_all(folder).map_err(|cause| Error::new(folder, cause))?;
        let (rust, prelude) = (self.to_rust(), self.hooks_prelude()?);
        let files = [
            ("game.rs", rust.as_bytes()),
            (self.content_file(), self.program().content().bytes()),
        ];
        let prelude = prelude.as_ref().map(|text| (hooks::FILE, text.as_bytes()));
        let rom = (self.program().rom_data())
            .map(|rom| (binary::ROM_FILE, rom.bytes().unwrap_or_default()));
        let named = files.into_iter().chain(prelude).chain(rom);
        let named = named.map(|(name, bytes)| (name.to_owned(), bytes));
        for (name, bytes) in named.chain(self.part_files()) {
            let path = folder.join(name);
            atomic::update(&path, bytes).map_err(|cause| Error::new(&path, cause))?;
        }
        Ok(())
    }
}
