//! Translates every game as its own binary does, and lists each one's name and `main` in `GAMES`.
//! `TRANSLATIONS` has those of the ZX81.

use recomp81::{Analysis, Program};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const FOLDER: &str = "../../games";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = Vec::from_iter(fs::read_dir(FOLDER)?.flatten().map(|entry| entry.path()));
    folders.retain(|path| path.is_dir());
    folders.sort();
    let (mut modules, mut table) = (String::new(), String::new());
    let mut translations = String::new();
    for (index, folder) in folders.iter().enumerate() {
        let program = Program::open(folder).inspect_err(|error| eprintln!("{error}"))?;
        let name = program.name().to_string_lossy();
        Analysis::of(&program).write_sources(&out_dir.join(&*name))?;
        let source = format!("{name}/game.rs");
        let mut items = String::from("pub const MAIN: super::Main = main;");
        if program.tape().is_some() {
            items += "pub static NATIVE: &recomp81_zx81::Translation = &TRANSLATION;";
            writeln!(translations, "({name:?}, game_{index}::NATIVE),")?;
        }
        writeln!(
            modules,
            "mod game_{index} {{ include!({source:?}); {items} }}"
        )?;
        writeln!(table, "({name:?}, game_{index}::MAIN),")?;
    }
    let index = format!(
        "{modules}const GAMES: &[(&str, Main)] = &[\n{table}];\n\
        static TRANSLATIONS: &[(&str, &recomp81_zx81::Translation)] = &[\n{translations}];\n"
    );
    Ok(fs::write(out_dir.join("index.rs"), index)?)
}
