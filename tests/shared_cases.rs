//! Tables of cases, which may come from another folder.

use std::path::PathBuf;
use std::{env, fs};

/// The rows of a file in `RECOMP81_CASES`, or else in cases/, less its comments.
pub fn rows(name: &str) -> Vec<String> {
    let own = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("cases");
    let path = env::var_os("RECOMP81_CASES")
        .map_or_else(own, PathBuf::from)
        .join(name);
    let table =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let rows: Vec<_> = table
        .lines()
        .filter(|row| !row.is_empty() && !row.starts_with('#'))
        .map(String::from)
        .collect();
    assert!(!rows.is_empty(), "{} has no rows", path.display());
    rows
}
