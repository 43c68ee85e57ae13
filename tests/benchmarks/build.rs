//! Translates the benchmarks among the recorded cases, and those of programs/.

#[path = "../build/index.rs"]
mod index;

use std::env;
use std::path::{Path, PathBuf};

fn main() -> index::Outcome {
    println!("cargo::rerun-if-changed=../cases");
    println!("cargo::rerun-if-changed=programs");
    let mut paths = index::files(Path::new("../cases"), &["bench", "z80"], "p")?;
    paths.retain(|path| index::is_benchmark(path));
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    index::translate_all(&paths, &out_dir.join("untried"), index::untried)?;
    let own = ["jump-table", "threaded"];
    paths.extend(own.map(|name| format!("programs/z80-bench-{name}").into()));
    index::translate_all(&paths, &out_dir.join("built"), index::as_built)
}
