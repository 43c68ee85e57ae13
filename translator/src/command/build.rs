//! `recomp81 build`: any number of programs to binaries, in one run of cargo.

use crate::cache::Cache;
use crate::{hardware, output};
use recomp81::{Analysis, Error, Program};
use recomp81_files::output::{Kind, Output};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub fn build(programs: &[Program], out_dir: &Path, window: bool) -> Result<(), Error> {
    let destinations = destinations(programs, out_dir)?;
    let cache = Cache::open()?;
    let targets: Vec<String> = programs.iter().map(target_name).collect();
    for (program, target) in programs.iter().zip(&targets) {
        let analysis = Analysis::of(program);
        hardware::tell(program, analysis.needs());
        analysis.write_sources(&cache.sources(target))?;
    }
    cache.write_manifest(&targets, window)?;
    let executables = run_cargo(cache.folder())?;
    for (target, destination) in targets.iter().zip(&destinations) {
        let missing = || Error::new(destination.path(), "cargo made no binary for it");
        let built = executables.get(target).ok_or_else(missing)?;
        let binary = fs::read(built).map_err(|cause| Error::new(built, cause))?;
        output::write(destination, &binary)?;
    }
    Ok(())
}

/// Where each binary goes. Checked before the build, which may be long.
fn destinations(programs: &[Program], out_dir: &Path) -> Result<Vec<Output>, Error> {
    let inputs: Vec<PathBuf> = programs.iter().flat_map(Program::files).cloned().collect();
    let mut sources = HashMap::new();
    let destination = |program: &Program| {
        let mut name = program.name().to_owned();
        name.push(env::consts::EXE_SUFFIX);
        let (path, source) = (out_dir.join(name), program.files()[0].display().to_string());
        // These systems' usual file systems ignore letter case.
        let key = match cfg!(any(windows, target_os = "macos")) {
            true => path.as_os_str().to_ascii_lowercase(),
            false => path.clone().into(),
        };
        if let Some(other) = sources.insert(key, source.clone()) {
            let cause = format!("it would be the binary of both {other} and {source}");
            return Err(Error::new(&path, cause));
        }
        Ok(path)
    };
    let paths: Vec<_> = programs.iter().map(destination).collect::<Result<_, _>>()?;
    output::create_folder(out_dir)?;
    let approve = |path: &PathBuf| output::approve(&inputs, path, Kind::Executable);
    paths.iter().map(approve).collect()
}

/// A name that cargo takes whatever the file is called, and that is the same in the next build.
fn target_name(program: &Program) -> String {
    let name = program.name().to_string_lossy();
    let letters = name.chars().filter(char::is_ascii_alphanumeric);
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(program.name());
    format!("game-{}-{hash:016x}", letters.take(20).collect::<String>())
}

/// The part of a line of cargo's JSON output that tells of a finished binary.
#[derive(serde::Deserialize)]
struct Artifact {
    target: Target,
    executable: PathBuf,
}

#[derive(serde::Deserialize)]
struct Target {
    name: String,
}

/// Builds the workspace with cargo's progress on view, and returns each target's binary.
fn run_cargo(workspace: &Path) -> Result<HashMap<String, PathBuf>, Error> {
    const INSTEAD: &str = "`recomp81 run`, which needs no compiler";
    let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or("cargo".into()));
    let finished = Command::new(&cargo)
        .args(["build", "--release", "--target-dir", "target"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(workspace)
        .stderr(Stdio::inherit())
        .output()
        .map_err(|cause| {
            let cause = format!("cannot start it: {cause}. Install Rust, or use {INSTEAD}.");
            Error::new(&cargo, cause)
        })?;
    if !finished.status.success() {
        // Cargo also starts where rustup has no toolchain, or there is no linker or network.
        let cause = format!("cargo could not build the games. You can still use {INSTEAD}.");
        return Err(Error::new(workspace, cause));
    }
    let messages = finished.stdout.split(|&byte| byte == b'\n');
    let artifacts = messages.filter_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    Ok(artifacts
        .map(|built| (built.target.name, built.executable))
        .collect())
}
