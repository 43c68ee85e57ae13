//! Follows docs/modding.md to the letter.

use crate::{Folder, expect};
use std::path::Path;
use std::{env, fs};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const EXAMPLE: &str = "docs/examples/catch";

/// The same command, but for a build that needs no window.
const PREAMBLE: &str = r#"recomp81() {
    if [ "$1" = build ]; then "$0" "$@" --no-window; else "$0" "$@"; fi
}
"#;

#[test]
fn the_page_on_modding_does_what_it_shows() {
    let (folder, root) = (Folder::new(), Path::new(ROOT));
    for file in root.join(EXAMPLE).read_dir().unwrap().flatten() {
        let name = format!("{EXAMPLE}/{}", file.file_name().display());
        folder.write(&name, fs::read(file.path()).unwrap());
    }
    let page = fs::read_to_string(root.join("docs/modding.md")).unwrap();
    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "console" {
            for step in format!("\n{text}").split("\n$ ").skip(1) {
                run(&folder, step);
                commands += 1;
            }
            continue;
        }
        // The first line is a comment that names the file.
        let (comment, rest) = text.split_once('\n').unwrap();
        let name = comment.trim_start_matches(['#', '/', ' ']);
        match language {
            "diff" => folder.write(name, patched(&folder.text(name), rest)),
            _ => folder.write(name, text),
        }
    }
    assert_eq!(commands, page.matches("\n$ ").count());
}

/// A `step` is a command, and then what it prints.
fn run(folder: &Folder, step: &str) {
    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
    let mut shell = folder.shell(&format!("{PREAMBLE}{command}"));
    let printed = expect(0, shell.env("RECOMP81_CACHE", *crate::CACHE));
    assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
}

/// Each line of `diff` is kept or added.
fn patched(text: &str, diff: &str) -> String {
    let lines = |signs: &[char]| {
        let chosen = diff.lines().filter_map(|line| line.strip_prefix(signs));
        Vec::from_iter(chosen).join("\n")
    };
    assert!(text.contains(&lines(&[' '])));
    text.replacen(&lines(&[' ']), &lines(&[' ', '+']), 1)
}
