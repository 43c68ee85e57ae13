//! The recordings in each game's plays folder.

use crate::{INTERPRETED, Outcome, ROOT, TRANSLATED, command, open};
use std::path::Path;

const ACCEPT: &str = "cargo test -p recomp81-game-tests -- --accept";

/// Replays each with the game's own `main`. If it `accepts`, that first rewrites their checkpoints.
pub fn check(name: &str, accepts: bool) -> Outcome<()> {
    let plays = open(name)?.plays();
    if plays.is_empty() {
        let command = format!("cargo run -p {name} -- --record games/{name}/plays/first.replay");
        return Err(format!("it needs a recorded play: run `{command}`").into());
    }
    for path in plays {
        let path = path.strip_prefix(ROOT)?;
        let advice = |cause| format!("{cause}To accept every play as it now goes, run `{ACCEPT}`.");
        replay(TRANSLATED, name, path, accepts).map_err(advice)?;
        let blame = |cause| format!("{cause}Only the interpreter differs.");
        replay(INTERPRETED, name, path, false).map_err(blame)?;
    }
    Ok(())
}

fn replay(engine: &str, name: &str, path: &Path, accepts: bool) -> Outcome<()> {
    let output = command(engine, name)?
        .arg("--replay")
        .arg(path)
        .args(accepts.then_some("--accept"))
        .output()?;
    match output.status.success() {
        true => Ok(()),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}
