//! Translates each program in golden/, for golden.rs to compile and to compare.

use crate::Outcome;
use recomp81::{MachineKind, Program};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

/// Writes a module for each, and a golden.rs whose `GOLDEN` has each one's file and text.
pub fn translate_all(out_dir: &Path) -> Outcome {
    println!("cargo::rerun-if-changed=golden");
    let (mut modules, mut table) = (String::new(), String::new());
    for (number, path) in programs()?.iter().enumerate() {
        // A game's folder names its own machine.
        let is_for_elf = path.starts_with("golden/cdp1802") && path.is_file();
        let program = Program::open_for(is_for_elf.then_some(MachineKind::Elf), path)
            .inspect_err(|error| eprintln!("{error}"))?;
        let (file, golden) = (format!("golden_{number}.rs"), path.with_extension("rs"));
        fs::write(out_dir.join(&file), crate::index::as_built(&program))?;
        writeln!(modules, "pub mod golden_{number} {{ include!({file:?}); }}")?;
        writeln!(table, "({golden:?}, include_str!({file:?})),")?;
    }
    let index = format!("{modules}static GOLDEN: &[(&str, &str)] = &[\n{table}];\n");
    Ok(fs::write(out_dir.join("golden.rs"), index)?)
}

fn programs() -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for language in fs::read_dir("golden")? {
        for entry in fs::read_dir(language?.path())? {
            paths.push(entry?.path());
        }
    }
    paths.retain(|path| path.extension().is_none_or(|extension| extension != "rs"));
    paths.sort();
    Ok(paths)
}
