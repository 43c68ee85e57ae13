//! What each part of the translator must not know. Inside one crate, the compiler cannot check it.

use std::fs;
use std::path::Path;

/// Each module under src, and the names that neither it nor its children may use.
const RULES: [(&str, &[&str]); 9] = [
    ("formats", &["analysis::", "emit::"]),
    ("analysis", &["emit::", "quote", "proc_macro2"]),
    ("analysis/code", MACHINES),
    ("analysis/cdp1802", MACHINES),
    ("analysis/z80", MACHINES),
    ("emit/code", MACHINES),
    ("emit/cdp1802", MACHINES),
    ("emit/z80", MACHINES),
    ("emit/rust", &["analysis::", "formats::"]),
];
const MACHINES: &[&str] = &["zx81", "recomp81_basic", "recomp81_elf", "formats::"];

/// The code of a module and its children, with no comments.
fn code(module: &Path) -> String {
    let text = fs::read_to_string(module.with_extension("rs")).unwrap();
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let children = fs::read_dir(module).into_iter().flatten();
    let children = children
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let children = children.map(|path| code(&path.with_extension("")));
    lines
        .map(|line| format!("{line}\n"))
        .chain(children)
        .collect()
}

#[test]
fn no_module_uses_what_lies_above_it() {
    for (module, names) in RULES {
        // The names and comments of a source belong to no machine and no format.
        let code = code(&Path::new("src").join(module)).replace("formats::annotations", "");
        for name in names {
            assert!(!code.contains(name), "{module} uses {name}");
        }
    }
}
