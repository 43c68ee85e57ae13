//! Translates each program as its own binary would be, into a module named after its file.

use recomp81::{Analysis, MachineKind, Program};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const PROGRAMS: [(&str, Option<MachineKind>); 22] = [
    ("../../games/black-hole", None),
    ("../../games/breakout", None),
    ("../../games/draughts", None),
    ("../../games/teaser", None),
    ("0.1/programs/low-ram.bas", None),
    ("0.1/programs/mid-expression.bas", None),
    ("0.1/programs/own-display", None),
    ("0.1/programs/plain-basic.bas", None),
    ("0.1/programs/plain-elf.asm", Some(MachineKind::Elf)),
    ("0.1/programs/plain-z80.bas", None),
    ("0.1/programs/sixty-hz.bas", None),
    ("edited/count.hex", Some(MachineKind::Elf)),
    ("edited/sum.bas", None),
    ("../cases/display/wrx", None),
    ("sound/beep.hex", Some(MachineKind::Elf)),
    ("sound/polling", None),
    ("sound/quicksilva.bas", None),
    ("sound/quiet.bas", None),
    ("sound/samples", None),
    ("sound/slow-samples", None),
    ("sound/sync-tone", None),
    ("sound/zonx-tone", None),
];

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let mut index = String::new();
    for (path, machine) in PROGRAMS {
        println!("cargo::rerun-if-changed={path}");
        let program = Program::open_for(machine, path).inspect_err(|error| eprintln!("{error}"))?;
        let name = program.name().to_string_lossy().replace('-', "_");
        Analysis::of(&program).write_sources(&out_dir.join(&name))?;
        let (title, bytes) = (program.title(), program.content().bytes());
        writeln!(
            index,
            r#"pub mod {name} {{
                mod game {{ include!("{name}/game.rs"); }}
                pub const GAME: crate::Game<{translation}> = crate::Game {{
                    title: {title:?},
                    bytes: &{bytes:?},
                    translation: &game::TRANSLATION,
                }};
            }}"#,
            translation = match program.tape() {
                Some(_) => "recomp81_zx81::Translation",
                None => "recomp81_elf::Translation",
            }
        )?;
    }
    Ok(fs::write(out_dir.join("index.rs"), index)?)
}
