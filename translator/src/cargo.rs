//! Runs cargo, with its progress on view.

use crate::formats::Error;
use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const WEB_TARGET: &str = "wasm32-unknown-unknown";
const INSTEAD: &str = "`recomp81 run`, which needs no compiler";

/// Each target's binary, by its name.
pub type Binaries = HashMap<String, PathBuf>;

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

/// The user's folder and cargo's, whose paths the compiler would put into a game for its panics.
pub fn homes() -> impl Iterator<Item = PathBuf> {
    let cargos = env::var_os("CARGO_HOME").map(PathBuf::from);
    let homes = env::home_dir().into_iter().chain(cargos);
    // The path of a game's hooks has its links resolved.
    let homes = homes.flat_map(|home| home.canonicalize().into_iter().chain([home]));
    homes.filter(|folder| can_hide(folder))
}

/// Not the root or a relative path, which would match paths that are nobody's own.
pub(crate) fn can_hide(folder: &Path) -> bool {
    folder.is_absolute() && folder.parent().is_some()
}

pub fn build(workspace: &Path) -> Result<Binaries, Error> {
    run(workspace, &["--release"])
}

pub fn build_for_web(workspace: &Path) -> Result<Binaries, Error> {
    check_web_target(workspace)?;
    run(workspace, &["--profile", "web", "--target", WEB_TARGET])
}

/// Cargo itself would say so only among many errors. If rustc does not answer, cargo will say why.
fn check_web_target(workspace: &Path) -> Result<(), Error> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--print", "target-libdir", "--target", WEB_TARGET]);
    match rustc.current_dir(workspace).output() {
        Ok(answer) if answer.status.success() => {
            let libraries = String::from_utf8_lossy(&answer.stdout);
            let cause = format!(
                "a page needs this target of Rust's. Add it with `rustup target add {WEB_TARGET}`."
            );
            let is_there = Path::new(libraries.trim_end()).is_dir();
            is_there
                .then_some(())
                .ok_or_else(|| Error::new(Path::new(WEB_TARGET), cause))
        }
        _ => Ok(()),
    }
}

fn run(workspace: &Path, options: &[&str]) -> Result<Binaries, Error> {
    let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or("cargo".into()));
    let finished = Command::new(&cargo)
        .args(["build", "--target-dir", "target"])
        .arg("--message-format=json-render-diagnostics")
        .args(options)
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
