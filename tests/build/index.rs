//! Translates a list of programs, with an index that a test can include.

use recomp81::{Analysis, Program};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub type Outcome = Result<(), Box<dyn Error>>;

/// The files with this `extension` in some folders of `cases`, in order.
pub fn files(cases: &Path, folders: &[&str], extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(std::path::absolute(cases.join(folder))?)? {
            paths.push(entry?.path());
        }
    }
    paths.retain(|path| path.extension().is_some_and(|e| e == extension));
    paths.sort();
    Ok(paths)
}

pub fn benchmarks(cases: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = files(cases, &["bench", "z80"], "p")?;
    paths.retain(|path| is_benchmark(path));
    Ok(paths)
}

pub fn is_benchmark(path: &Path) -> bool {
    (path.file_name()).is_some_and(|name| name.to_string_lossy().contains("bench-"))
}

/// From reading the tape alone.
pub fn untried(program: &Program) -> String {
    recomp81::bare::zx81(program.tape().expect("it is for the ZX81"))
}

/// As `recomp81 build` would have it, less its `main`.
pub fn as_built(program: &Program) -> String {
    let rust = Analysis::of(program).to_rust();
    let (translation, _) = rust.split_once("\nfn main()").expect("it has a main");
    translation.into()
}

/// Writes a module for each program, and an index.rs whose `PROGRAMS` lists each one's path, tape
/// and translation.
pub fn translate_all(
    paths: &[PathBuf],
    folder: &Path,
    translate: fn(&Program) -> String,
) -> Outcome {
    fs::create_dir_all(folder)?;
    let (mut modules, mut table) = (String::new(), String::new());
    for path in paths {
        let program = Program::open(path).inspect_err(|error| eprintln!("{error}"))?;
        let (tape, name) = (program.tape().unwrap(), program.title().replace('-', "_"));
        fs::write(folder.join(format!("{name}.rs")), translate(&program))?;
        fs::write(folder.join(format!("{name}.p")), tape.bytes())?;
        writeln!(modules, r#"mod r#{name} {{ include!("{name}.rs"); }}"#)?;
        writeln!(
            table,
            r#"({path:?}, include_bytes!("{name}.p"), &r#{name}::TRANSLATION),"#
        )?;
    }
    let row = "(&str, &[u8], &recomp81_zx81::Translation)";
    let index = format!("{modules}pub static PROGRAMS: &[{row}] = &[\n{table}];\n");
    Ok(fs::write(folder.join("index.rs"), index)?)
}
