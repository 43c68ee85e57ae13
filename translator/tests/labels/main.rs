//! Labels from game.toml and from symbol files, and what they do to discovery and disassembly.

mod declared;
mod pointers;
mod symbols;

use recomp81::{Analysis, Error, Program};
use std::fs;

const IN_LINE_1: &str = "assembly = [{ source = 'a.asm', line = 1 }]";
const CALL: &str = "2 RAND USR 16514";

/// A game whose source is `main`.
fn game(settings: &str, files: &[(&str, &[u8])]) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let settings = format!("version = 1\ntitle = 'T'\nsource = 'main'\n{settings}");
    for (name, bytes) in [("game.toml", settings.as_bytes())].iter().chain(files) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    Program::open(folder.path())
}

/// The tape of `listing` with this code at 16514, and so with none of the source's labels.
fn tape_of(listing: &str, source: &str) -> Vec<u8> {
    let files = [("main", listing.as_bytes()), ("a.asm", source.as_bytes())];
    let program = game(IN_LINE_1, &files).unwrap_or_else(|error| panic!("{error}\n{source}"));
    program.content().bytes().into()
}

fn tape(source: &str) -> Vec<u8> {
    tape_of(CALL, source)
}

fn elf_image(source: &str) -> Vec<u8> {
    let program = game("machine = 'elf'", &[("main", source.as_bytes())]);
    let program = program.unwrap_or_else(|error| panic!("{error}\n{source}"));
    program.content().bytes().into()
}

fn open(settings: &str, main: &[u8]) -> Program {
    game(settings, &[("main", main)]).unwrap_or_else(|error| panic!("{error}"))
}

/// Its disassembly, which is checked to give the same bytes, with no margins or addresses.
#[track_caller]
fn disassembly(program: &Program) -> String {
    let source = program.to_assembly();
    match program.tape() {
        Some(original) => {
            let rebuilt = open("", &tape(&source));
            let code =
                |tape: &recomp81_basic::tape::Tape| tape.lines().next().unwrap().text.to_vec();
            assert_eq!(code(rebuilt.tape().unwrap()), code(original), "{source}");
        }
        None => assert_eq!(elf_image(&source), program.content().bytes(), "{source}"),
    }
    let bare = |line: &str| line.split(" ; ").next().unwrap().trim().to_owned() + "\n";
    source.lines().map(bare).collect()
}

/// The address and the name of each native routine.
fn routines(program: &Program) -> Vec<String> {
    let report = Analysis::of(program).inspect();
    let rows = report.lines().filter(|row| row.contains(" instruction"));
    Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace().take(2)).join(" ")))
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}
