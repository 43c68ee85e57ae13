//! `recomp81 build`: any number of programs to binaries, in one run of cargo.

use crate::cache::{Cache, Player};
use crate::{hardware, output, windows};
use recomp81::cargo::{self, Binaries};
use recomp81::{Analysis, Error, Program};
use recomp81_files::output::{Kind, Output};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn build(programs: &[Program], out_dir: &Path, window: bool) -> Result<(), Error> {
    let approve = |suffix: &str| destinations(programs, out_dir, suffix, Kind::Executable);
    let mut destinations = approve(env::consts::EXE_SUFFIX)?;
    let cache = Cache::open()?;
    let binaries = compile(programs, &cache, Player::Desktop { window }, cargo::build)?;
    // Cargo's own settings may have it build for another system.
    let extension = binaries.first().and_then(|built| built.extension());
    let suffix = extension.map_or(String::new(), |own| format!(".{}", own.display()));
    if suffix != env::consts::EXE_SUFFIX {
        destinations = approve(&suffix)?;
    }
    for (built, destination) in binaries.iter().zip(&destinations) {
        let binary = fs::read(built).map_err(|cause| Error::new(built, cause))?;
        output::write(destination, &binary)?;
    }
    Ok(())
}

/// Translates each program into the `cache`, and gives what cargo has made of it there.
pub fn compile(
    programs: &[Program],
    cache: &Cache,
    player: Player,
    run_cargo: fn(&Path) -> Result<Binaries, Error>,
) -> Result<Vec<PathBuf>, Error> {
    let targets: Vec<String> = programs.iter().map(target_name).collect();
    for (program, target) in programs.iter().zip(&targets) {
        let analysis = Analysis::of(program);
        hardware::tell(program, analysis.needs());
        analysis.write_sources(&cache.sources(target))?;
    }
    cache.write_manifest(&targets, player)?;
    let mut binaries = run_cargo(cache.folder())?;
    let binary = |(program, target): (&Program, &String)| {
        let missing = || Error::new(&program.files()[0], "cargo made no binary for it");
        binaries.remove(target).ok_or_else(missing)
    };
    programs.iter().zip(&targets).map(binary).collect()
}

/// Where each program's file goes. Checked before the build, which may be long.
pub fn destinations(
    programs: &[Program],
    out_dir: &Path,
    suffix: &str,
    kind: Kind,
) -> Result<Vec<Output>, Error> {
    let inputs: Vec<PathBuf> = programs.iter().flat_map(Program::files).cloned().collect();
    let mut sources = HashMap::new();
    let destination = |program: &Program| {
        let mut name = program.name().to_owned();
        name.push(suffix);
        if (cfg!(windows) || suffix == ".exe") && windows::is_device(&name.to_string_lossy()) {
            let cause = format!(
                "Windows would take {} for a device; rename it",
                name.display()
            );
            return Err(Error::new(&program.files()[0], cause));
        }
        let (path, source) = (out_dir.join(name), program.files()[0].display().to_string());
        // These systems' usual file systems ignore letter case.
        let key = match cfg!(any(windows, target_os = "macos")) {
            true => path.as_os_str().to_ascii_lowercase(),
            false => path.clone().into(),
        };
        if let Some(other) = sources.insert(key, source.clone()) {
            let noun = if kind == Kind::Page { "page" } else { "binary" };
            let cause = format!("it would be the {noun} of both {other} and {source}");
            return Err(Error::new(&path, cause));
        }
        Ok(path)
    };
    let paths: Vec<_> = programs.iter().map(destination).collect::<Result<_, _>>()?;
    output::create_folder(out_dir)?;
    let approve = |path: &PathBuf| output::approve(&inputs, path, kind);
    paths.iter().map(approve).collect()
}

/// A name that cargo takes whatever the file is called, and that is the same in the next build.
fn target_name(program: &Program) -> String {
    let name = program.name().to_string_lossy();
    let letters = name.chars().filter(char::is_ascii_alphanumeric);
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(program.name());
    format!("game-{}-{hash:016x}", letters.take(20).collect::<String>())
}
