//! Each program in golden/ shows one shape of code, and has its translation beside it. They are
//! compiled here too.

use similar::TextDiff;
use std::{env, fs};

include!(concat!(env!("OUT_DIR"), "/golden.rs"));

const REFRESH: &str = "REFRESH_GOLDEN=1 cargo test -p recomp81-tests --test golden";

#[test]
fn translations_are_as_committed() {
    assert!(!GOLDEN.is_empty());
    let mut differences = String::new();
    for &(path, fresh) in GOLDEN {
        let committed = fs::read_to_string(path).unwrap_or_default();
        if committed != fresh && env::var_os("REFRESH_GOLDEN").is_some() {
            fs::write(path, fresh).unwrap();
        } else {
            let diff = TextDiff::from_lines(committed.as_str(), fresh);
            differences += &diff.unified_diff().header(path, "now").to_string();
        }
    }
    assert!(
        differences.is_empty(),
        "{differences}\nIf that is right, run `{REFRESH}`."
    );
}
