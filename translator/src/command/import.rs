//! Makes a game's folder of any program, for `add` and `new`.

use crate::{output, windows};
use recomp81::{Content, Error, GAME_TOML, Program};
use std::fs;
use std::path::Path;
use toml::{Table, toml};

/// Cargo keeps these for its own folders.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

/// A name for the program's folder, package and binary.
pub fn package_name(program: &Program) -> String {
    let stem = program.name().to_string_lossy().to_ascii_lowercase();
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric());
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let can_lead =
        |word: &&str| word.starts_with(char::is_alphabetic) && !word.starts_with("recomp81");
    let is_reserved = |name: &str| RESERVED.contains(&name) || windows::is_device(name);
    if !words.first().is_some_and(can_lead) || is_reserved(&words.join("-")) {
        words.insert(0, "game");
    }
    words.join("-")
}

/// Makes `folder` a game's folder that holds the program, and reads it back.
pub fn import(program: &Program, folder: &Path) -> Result<Program, Error> {
    let game = import_program(program, folder)?;
    let plays = game.plays_folder().expect("it is a game's folder");
    let recordings = program.plays();
    for path in &recordings {
        let name = path.file_name().unwrap_or_default();
        output::update(&plays.join(name), &read(path)?)?;
    }
    // --record makes no folder, and git keeps none that is empty.
    if recordings.is_empty() {
        output::update(&plays.join(".gitkeep"), b"")?;
    }
    Ok(game)
}

fn import_program(program: &Program, folder: &Path) -> Result<Program, Error> {
    let files = program.files();
    if let Some(settings) = program.game_toml() {
        copy_game(program, settings, folder)?;
        return Program::open(folder);
    }
    let extension = files[0].extension().unwrap_or_default().to_string_lossy();
    let as_it_is = import_file(
        program,
        &extension,
        &read(&files[0])?,
        program.choice(),
        folder,
    );
    if let Some(game) = as_it_is.ok().filter(|game| has_same_tapes(game, program)) {
        return Ok(game);
    }
    // The file needs its old name, or options that a game.toml does not hold. So keep what they gave.
    fs::remove_dir_all(folder).map_err(|cause| Error::new(folder, cause))?;
    match program.content() {
        Content::Zx81 { .. } if program.programs_on_cassette() > 1 => {
            import_file(program, "tzx", &program.to_tzx()?, Some("1"), folder)
        }
        Content::Zx81 { tape, .. } => import_file(program, "p", tape.bytes(), None, folder),
        Content::Elf { image, .. } => import_file(program, "bin", image, None, folder),
    }
}

fn has_same_tapes(one: &Program, other: &Program) -> bool {
    let [parts, others] = [one, other].map(|program| {
        let parts = program.parts();
        (0..parts.len()).map(|index| parts.tape(index).bytes())
    });
    one.content().bytes() == other.content().bytes() && parts.eq(others)
}

fn import_file(
    program: &Program,
    extension: &str,
    bytes: &[u8],
    choice: Option<&str>,
    folder: &Path,
) -> Result<Program, Error> {
    let name = package_name(program);
    let source = Path::new(&name).with_extension(extension);
    output::update(&folder.join(&source), bytes)?;
    let title = program.title().replace(char::is_control, " ");
    let title = if title.trim().is_empty() { name } else { title };
    let machine = program.content().machine().to_string();
    let source = source.to_string_lossy().into_owned();
    let mut settings = toml! {
        machine = machine
        title = title
        source = source
    };
    settings.extend(choice.map(|choice| ("program".into(), choice.into())));
    settings.extend(
        program
            .zx81_settings()
            .ram
            .map(|ram| ("ram".into(), ram.to_string().into())),
    );
    output::update(
        &folder.join(GAME_TOML),
        format!("version = 1\n{settings}").as_bytes(),
    )?;
    Program::open(folder)
}

fn copy_game(program: &Program, settings: &Path, folder: &Path) -> Result<(), Error> {
    let old_folder = settings.parent().unwrap_or(settings);
    for file in program.files() {
        let inside = file.strip_prefix(old_folder);
        let inside = inside.map_err(|_| Error::new(file, "it is outside the game's folder"))?;
        output::update(&folder.join(inside), &read(file)?)?;
    }
    // A source that is named after the folder must be stated once the folder has another name.
    if folder.file_name() != Some(program.name())
        && let Ok(text) = recomp81::plain_text(settings, &read(settings)?)
        && text
            .parse::<Table>()
            .is_ok_and(|keys| !keys.contains_key("source"))
    {
        let source = program.files()[0].file_name().unwrap_or_default();
        let source = source.to_string_lossy().into_owned();
        let text = format!("{}{text}", toml!(source = source));
        output::update(&folder.join(GAME_TOML), text.as_bytes())?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(|cause| Error::new(path, cause))
}
