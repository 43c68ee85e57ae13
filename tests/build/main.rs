//! Translates the recorded cases and some random programs, for the tests to include.

mod awkward;
mod bare_z80;
mod elf;
mod golden;
mod hooks;
mod random;

use recomp81::{Analysis, Program};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const RANDOM_PROGRAMS: u64 = 48;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rerun-if-changed=speed/programs");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);

    bare_z80::translate_all(&out_dir)?;
    elf::translate_all(&out_dir)?;
    golden::translate_all(&out_dir)?;
    hooks::translate_all(&out_dir)?;

    let tapes = cases(
        &["basic", "bench", "edges", "fallback", "timing", "z80"],
        "p",
    )?;
    translate_all(&tapes, &out_dir.join("recorded"), untried)?;
    let mut benchmarks = cases(&["bench", "z80"], "p")?;
    benchmarks.retain(|path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().contains("bench-"))
    });
    let own = ["jump-table", "threaded"].map(|name| format!("speed/programs/z80-bench-{name}"));
    benchmarks.extend(own.map(PathBuf::from));
    translate_all(&benchmarks, &out_dir.join("benchmarks"), tried)?;
    translate_all(
        &cases(&["pitfalls"], "bas")?,
        &out_dir.join("pitfalls"),
        untried,
    )?;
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

fn cases(folders: &[&str], extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(env::current_dir()?.join("cases").join(folder))? {
            paths.push(entry?.path());
        }
    }
    paths.retain(|path| path.extension().is_some_and(|e| e == extension));
    paths.sort();
    Ok(paths)
}

/// From reading the tape alone.
fn untried(program: &Program) -> String {
    recomp81::bare::zx81(program.tape().expect("it is for the ZX81"))
}

/// As `recomp81 build` would have it, less its `main`.
fn tried(program: &Program) -> String {
    let rust = Analysis::of(program).to_rust();
    let (translation, _) = rust.split_once("\nfn main()").expect("it has a main");
    translation.into()
}

/// Writes a module for each program, and an index.rs whose `PROGRAMS` lists each one's path, tape
/// and translation.
fn translate_all(paths: &[PathBuf], folder: &Path, translate: fn(&Program) -> String) -> Outcome {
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
    let index = format!("{modules}static PROGRAMS: &[{row}] = &[\n{table}];\n");
    Ok(fs::write(folder.join("index.rs"), index)?)
}
