//! `recomp81 new`: a cargo project for one game, with its own copy of the crates that it needs.

use crate::staging::Staging;
use crate::{carried, hardware, import, output};
use recomp81::{Analysis, Error, Program};
use recomp81_files::console::{self, escape};
use std::path::Path;
use std::{fs, io};
use toml::Table;

const MANIFEST: &str = include_str!("templates/project/Cargo.toml.in");
const TEMPLATES: [(&str, &str); 10] = [
    carried::CARGO_CONFIG,
    ("README.md", include_str!("templates/project/README.md.in")),
    ("build.rs", include_str!("templates/project/build.rs.in")),
    ("src/main.rs", include_str!("templates/project/main.rs.in")),
    (
        "page/Cargo.toml",
        include_str!("templates/project/page.toml.in"),
    ),
    (
        "page/src/main.rs",
        include_str!("templates/project/page.rs.in"),
    ),
    (
        ".github/workflows/pages.yml",
        include_str!("templates/project/pages.yml.in"),
    ),
    (
        "tests/committed.rs",
        include_str!("templates/project/committed.rs.in"),
    ),
    (
        ".github/workflows/release.yml",
        include_str!("templates/project/release.yml.in"),
    ),
    // A change of line ends would damage a tape.
    (".gitattributes", "* -text\n/vendor/** linguist-vendored\n"),
];

pub fn new(program: &Program, folder: &Path) -> Result<(), Error> {
    output::create_folder(folder)?;
    let staging = Staging::new(folder)?;
    let entries = fs::read_dir(folder).map_err(|cause| Error::new(folder, cause))?;
    if entries
        .flatten()
        .any(|entry| Some(&*entry.file_name()) != staging.path().file_name())
    {
        return Err(Error::new(folder, "it is not empty; name a new folder"));
    }
    write_project(program, staging.path())?;
    staging.commit(|staged| move_entries(staged, folder))?;
    if program.rom_data().is_some() {
        console::tell(
            "note: the ROM has not been copied. Point `rom-data` in the new game.toml at it.",
        );
    }
    let folder = escape(folder.display());
    console::tell(format!(
        "Made {folder}. Play it there with `cargo run --release`."
    ));
    Ok(())
}

fn write_project(program: &Program, root: &Path) -> Result<(), Error> {
    let write = |path, text: &str| output::update(&root.join(path), text.as_bytes());
    let name = import::package_name(program);
    let game = import::import(program, &root.join("games").join(&name))?;
    let machine = game.content().machine().to_string();
    let fill = |template: &str| {
        template
            .replace("@MACHINE@", &machine)
            .replace("@NAME@", &name)
    };
    for (path, template) in TEMPLATES {
        write(path, &fill(template))?;
    }
    write(".gitignore", &ignored(&game))?;
    let analysis = Analysis::of(&game);
    hardware::tell(program, analysis.needs());
    write("src/game.rs", &analysis.to_rust())?;

    let mut workspace = carried::workspace(&name);
    let profile = Table::from_iter(workspace.remove_entry("profile"));
    write("Cargo.toml", &format!("{}\n{profile}", fill(MANIFEST)))?;
    write("Cargo.lock", carried::LOCK_FILE)?;
    write("vendor/Cargo.toml", &workspace.to_string())?;
    write("vendor/LICENSE", carried::LICENCE)?;
    carried::unpack_runtime(&root.join("vendor"))?;
    carried::unpack_translator(&root.join("vendor"))
}

/// A ROM is not the project's to share, and is not copied into it.
fn ignored(game: &Program) -> String {
    let name = game.rom_data().and_then(|rom| rom.path().file_name());
    let literal = |c: char| match c {
        _ if c.is_control() => "?".into(),
        _ if c.is_ascii() && !c.is_alphanumeric() && !"._-".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    let pattern =
        name.map(|name| String::from_iter(name.to_string_lossy().chars().map(literal)) + "\n");
    format!("/site\n/target\n*.rom\n{}", pattern.unwrap_or_default())
}

fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let entries = fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()?;
    entries
        .iter()
        .try_for_each(|entry| fs::rename(entry.path(), to.join(entry.file_name())))
}
