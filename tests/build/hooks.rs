//! Translates the games in hooks/, whose own Rust is their tests.

use crate::Outcome;
use recomp81::{Analysis, Program};
use std::fs;
use std::path::Path;

/// Each becomes a game.rs with no `main`.
pub fn translate_all(out_dir: &Path) -> Outcome {
    for name in ["elf", "zx81"] {
        let program = Program::open(Path::new("hooks").join(name))
            .inspect_err(|error| eprintln!("{error}"))?;
        for file in program
            .files()
            .iter()
            .filter(|file| file.extension() != Some("rs".as_ref()))
        {
            println!("cargo::rerun-if-changed={}", file.display());
        }
        let (analysis, folder) = (Analysis::of(&program), out_dir.join("hooks").join(name));
        analysis.write_sources(&folder)?;
        let rust = analysis.to_rust();
        let (translation, _) = rust.split_once("\nfn main()").ok_or("it has no main")?;
        fs::write(folder.join("game.rs"), translation)?;
    }
    Ok(())
}
