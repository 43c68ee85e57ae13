//! Translates the recorded cases and some random programs, for the tests to include.

mod awkward;
mod bare_z80;
mod elf;
mod golden;
mod hooks;
mod index;
mod random;

use index::{Outcome, files, is_benchmark, translate_all, untried};
use std::path::{Path, PathBuf};
use std::{env, fs};

const RANDOM_PROGRAMS: u64 = 48;

fn main() -> Outcome {
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rerun-if-changed=speed/programs");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);

    bare_z80::translate_all(&out_dir)?;
    elf::translate_all(&out_dir)?;
    golden::translate_all(&out_dir)?;
    hooks::translate_all(&out_dir)?;

    let cases = |folders, extension| files(Path::new("cases"), folders, extension);
    let mut tapes = cases(&["basic", "edges", "fallback", "timing", "z80"], "p")?;
    tapes.retain(|path| !is_benchmark(path));
    translate_all(&tapes, &out_dir.join("recorded"), untried)?;
    // For `cargo bench`. As in a game, they go into the binary: a library's functions are inlined less.
    let mut benchmarks = index::benchmarks(Path::new("cases"))?;
    let own = ["jump-table", "threaded"].map(|name| format!("speed/programs/z80-bench-{name}"));
    benchmarks.extend(own.map(PathBuf::from));
    translate_all(&benchmarks, &out_dir.join("benchmarks"), index::as_built)?;
    let pitfalls = cases(&["pitfalls"], "bas")?;
    translate_all(&pitfalls, &out_dir.join("pitfalls"), untried)?;
    let games = ["ports", "rom", "text", "wrx"].map(|name| Path::new("cases/display").join(name));
    translate_all(&games, &out_dir.join("display"), untried)?;

    let mut listings = Vec::new();
    for seed in 0..RANDOM_PROGRAMS {
        let path = out_dir.join(format!("random-{seed}.bas"));
        fs::write(&path, random::listing(seed))?;
        listings.push(path);
    }
    for (name, listing) in awkward::listings() {
        let path = out_dir.join(format!("awkward-{name}.bas"));
        fs::write(&path, listing)?;
        listings.push(path);
    }
    translate_all(&listings, &out_dir.join("random"), untried)
}
