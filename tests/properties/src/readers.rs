//! A reader gives a message that names the file, or else a program that survives being written out.

use crate::running::{assert_translates, run_elf};
use recomp81::{Dialect, Error, MachineKind, Program};
use recomp81_basic::system::VERSN;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// In the input of [`game`], this and a line with its name come before each file but game.toml.
pub const NEXT_FILE: u8 = 0x0C;

/// Calls into the ROM and its own REM, so that hints and symbols have code to apply to.
const HINTED: &str = "1 REM [HEX:21,8A,40,CD,2A,0A,E9,00,01,2A,00,C9]\n2 PRINT USR 16514";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    /// A refusal must name the folder or a file in it.
    pub fn accepted<T>(&self, result: Result<T, Error>) -> Option<T> {
        let name = self.0.path().file_name().unwrap().to_str().unwrap();
        let check = |error: &Error| assert!(error.to_string().contains(name), "{error}");
        result.inspect_err(check).ok()
    }

    fn assert_lists_and_packs(&self, program: &Program) {
        let listing = program.to_listing();
        let packed = Program::open(self.write("listed.bas", &listing));
        let packed = packed.unwrap_or_else(|error| panic!("{error}\n{listing}"));
        assert!(packed.tape() == program.tape(), "{listing}");
    }

    fn assert_lists_and_assembles(&self, program: &Program) {
        let listing = program.to_listing();
        let assembled = open_elf(&self.write("listed.asm", &listing));
        let assembled = assembled.unwrap_or_else(|error| panic!("{error}\n{listing}"));
        let images = [program, &assembled].map(|one| one.content().bytes());
        assert!(images[0] == images[1], "{listing}");
    }
}

fn open_elf(path: &Path) -> Result<Program, Error> {
    Program::open_for(Some(MachineKind::Elf), path)
}

/// A .p, .p81, .tzx or .t81 file.
pub fn tape(bytes: &[u8]) -> bool {
    container("input.p", bytes)
}

/// A ZIP or gzip file. The name promises nothing, so that it may hold a listing.
pub fn archive(bytes: &[u8]) -> bool {
    container("input", bytes)
}

/// A WAV file. Any other bytes are taken for raw audio, by the name.
pub fn audio(bytes: &[u8]) -> bool {
    container("input.rwa", bytes)
}

/// The game and the second program are asked for.
fn container(name: &str, bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let path = folder.write(name, bytes);
    let opened = [Program::open(&path), Program::open_from_tape(&path, "2")];
    let programs = Vec::from_iter(opened.into_iter().filter_map(|one| folder.accepted(one)));
    for program in &programs {
        assert!(program.content().bytes().len() <= usize::from(u16::MAX - VERSN));
        folder.assert_lists_and_packs(program);
    }
    !programs.is_empty()
}

/// A listing, read in the dialect that it seems to be in and then in each of the others.
pub fn listing(bytes: &[u8]) -> bool {
    use Dialect::{P2txt, Typed, Zmakebas, Zxtext2p, Zxtoken};
    let folder = Folder::new();
    let path = folder.write("input.bas", bytes);
    let named = [Zxtext2p, Zmakebas, Zxtoken, P2txt, Typed];
    let named = named.map(|dialect| Program::open_in(dialect, &path));
    let opened = [Program::open(&path)].into_iter().chain(named);
    let mut programs = Vec::from_iter(opened.filter_map(|one| folder.accepted(one)));
    programs.dedup_by(|one, other| one.tape() == other.tape());
    for program in &programs {
        folder.assert_lists_and_packs(program);
    }
    !programs.is_empty()
}

/// A game's folder: game.toml, and then each other file after [`NEXT_FILE`].
pub fn game(bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let mut files = bytes.split(|&byte| byte == NEXT_FILE);
    let settings = files.next().unwrap_or_default();
    for file in files {
        let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
        let (name, rest) = file.split_at(file.iter().take(40).take_while(is_in_name).count());
        if name.first().is_some_and(u8::is_ascii_alphanumeric) {
            folder.write(str::from_utf8(name).unwrap(), rest.get(1..).unwrap_or(&[]));
        }
    }
    let Some(program) = folder.accepted(Program::open(folder.write("game.toml", settings))) else {
        return false;
    };
    if program.tape().is_some() {
        folder.assert_lists_and_packs(&program);
        folder.accepted(program.to_tape());
        assert_translates(&program);
    }
    true
}

/// A hints file, which need not be true of the program that it is given with.
pub fn hints(bytes: &[u8]) -> bool {
    use recomp81_files::hints::{parse, to_text};
    let folder = Folder::new();
    let mut program = Program::open(folder.write("hinted.bas", HINTED)).unwrap();
    let added = program.add_hints(folder.write("input.toml", bytes));
    if folder.accepted(added).is_none() {
        return false;
    }
    if let Ok(hints) = parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(parse(&to_text(&hints)).unwrap(), hints);
    }
    assert_translates(&program);
    true
}

/// A symbol file, whose names may be anything and need not be those of the program.
pub fn symbols(bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let mut program = Program::open(folder.write("named.bas", HINTED)).unwrap();
    let added = program.add_symbols(folder.write("input.sym", bytes));
    if folder.accepted(added).is_none() {
        return false;
    }
    assert!(program.symbol_warnings().len() <= 1);
    assert_translates(&program);
    let source = program.to_assembly();
    folder.write("named.asm", &source);
    let settings = "version = 1\ntitle = 'A'\nsource = 'named.bas'\n\
                    assembly = [{ source = 'named.asm', line = 1 }]";
    let assembled = Program::open(folder.write("game.toml", settings));
    let assembled = assembled.unwrap_or_else(|error| panic!("{error}\n{source}"));
    assert!(assembled.tape() == program.tape(), "{source}");
    true
}

/// An Elf's program: raw bytes, Intel hex, a dump or assembly source.
pub fn elf(bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let Some(program) = folder.accepted(open_elf(&folder.write("input", bytes))) else {
        return false;
    };
    run_elf(program.content().bytes(), recomp81_elf::Ram::default());
    true
}

/// The same. It is apart because listing and translation each start with a long trial run.
pub fn translate_elf(bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let Some(program) = folder.accepted(open_elf(&folder.write("input", bytes))) else {
        return false;
    };
    folder.assert_lists_and_assembles(&program);
    assert_translates(&program);
    true
}
