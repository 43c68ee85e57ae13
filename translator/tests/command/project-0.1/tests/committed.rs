//! src/game.rs is the committed copy of the Rust that build.rs writes.

use std::{env, fs};

const COMPILED: &str = include_str!(concat!(env!("OUT_DIR"), "/game.rs"));
const COMMITTED: &str = "src/game.rs";

#[test]
fn the_committed_rust_is_fresh() {
    if env::var_os("REFRESH").is_some() {
        fs::write(COMMITTED, COMPILED).unwrap();
    }
    let committed = fs::read_to_string(COMMITTED).unwrap_or_default();
    assert!(
        committed.lines().eq(COMPILED.lines()),
        "{COMMITTED} is stale; run `REFRESH=1 cargo test`"
    );
}
