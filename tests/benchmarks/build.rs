//! Translates the benchmarks among the recorded cases.

#[expect(dead_code, reason = "the tests' own build script uses the rest")]
#[path = "../build/index.rs"]
mod index;

use std::env;

fn main() -> index::Outcome {
    println!("cargo::rerun-if-changed=../cases");
    let paths = index::benchmarks("../cases".as_ref())?;
    index::translate_all(&paths, env::var("OUT_DIR")?.as_ref(), index::untried)
}
