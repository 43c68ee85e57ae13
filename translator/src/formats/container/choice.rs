//! Which of a file's programs to start with.

use super::SavedProgram;
use super::entry::Entry;
use recomp81_basic::code::{LOAD, QUOTE, REM};
use recomp81_basic::notation;
use recomp81_basic::tape::Tape;
use std::collections::BTreeSet;
use std::path::Path;

/// Words in the names of programs that only go with a game.
const EXTRAS: [&str; 7] = [
    "INSTRUCTIONS",
    "INSTRUCTION",
    "INSTR",
    "README",
    "MANUAL",
    "HELP",
    "INFO",
];

/// A number comes before a name, so that every program can be chosen whatever the names are.
pub fn by_request(all: &[SavedProgram], choice: &str) -> Result<usize, String> {
    if let Ok(number) = choice.parse::<usize>()
        && (1..=all.len()).contains(&number)
    {
        return Ok(number - 1);
    }
    let is_choice = |name: &str| name.trim().eq_ignore_ascii_case(choice.trim());
    let is_chosen = |one: &SavedProgram| {
        let is_its_entry =
            |entry: &Entry| is_choice(entry.file_name()) || is_choice(&entry.to_string());
        one.name.as_deref().is_some_and(is_choice) || one.entry.as_ref().is_some_and(is_its_entry)
    };
    let mut named = (0..all.len()).filter(|&at| is_chosen(&all[at]));
    match (named.next(), named.next()) {
        (Some(index), None) => Ok(index),
        (Some(_), _) => Err(format!("several of its programs are named {choice:?}")),
        (None, _) => Err(format!("it has no program {choice:?}, but only")),
    }
}

/// Reasons to think that a program is not the game, the strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    /// One that is named as its archive is wanted even so, and nothing else should stand in for it.
    is_damaged_stranger: bool,
    has_no_lines: bool,
    /// It is named as instructions are, and does not go on to load anything.
    is_extra: bool,
    /// An archive has it under the name of data or of a document.
    has_odd_extension: bool,
    /// Another program loads it. On a tape the order says that already.
    is_later_part: bool,
    /// A listing beside a tape is most likely its source.
    is_listing: bool,
    is_not_named_as_archive: bool,
    is_damaged: bool,
}

/// The first program of the file at `path` that is as plainly the game as any other.
pub fn the_game(path: &Path, all: &[SavedProgram]) -> usize {
    let loads = |one: &SavedProgram| one.tape.as_ref().map(names_loaded).unwrap_or_default();
    let loads = Vec::from_iter(all.iter().map(loads));
    let names = Vec::from_iter(all.iter().map(|one| key(one.name.as_deref().unwrap_or(""))));
    let loaded = loads.iter().zip(&names);
    let loaded = loaded.flat_map(|(all, own)| all.iter().filter(move |name| *name != own));
    let loaded = BTreeSet::from_iter(loaded.filter(|name| !name.is_empty()));
    let archive = key(&path.file_stem().unwrap_or_default().to_string_lossy());
    let is_loader = |at: usize| names[at].contains("LOAD") && !loads[at].is_empty();
    let has_loader = (0..all.len()).any(is_loader);
    let doubts = |&at: &usize| {
        let (one, name) = (&all[at], &names[at]);
        let entry = one.entry.as_ref();
        let follows_a_loader = match has_loader {
            true => !is_loader(at),
            false => at > 0 && loads[at - 1].iter().any(String::is_empty),
        };
        let is_namesake = entry.is_some_and(|entry| key(entry.stem()) == archive);
        Doubts {
            is_damaged_stranger: one.tape.is_err() && !is_namesake,
            is_damaged: one.tape.is_err(),
            has_no_lines: one
                .tape
                .as_ref()
                .is_ok_and(|tape| tape.program().is_empty()),
            is_extra: !is_namesake
                && loads[at].is_empty()
                && one.name.as_deref().is_some_and(is_extra),
            has_odd_extension: entry.is_some_and(|entry| !entry.promises_a_program()),
            is_later_part: entry.is_some() && (follows_a_loader || loaded.contains(name)),
            is_listing: one.listing.is_some(),
            is_not_named_as_archive: entry.is_some() && !is_namesake,
        }
    };
    (0..all.len()).min_by_key(doubts).unwrap_or(0)
}

fn is_extra(name: &str) -> bool {
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| EXTRAS.iter().any(|extra| word.eq_ignore_ascii_case(extra)))
}

/// The [`key`] of each name that a LOAD spells out.
fn names_loaded(tape: &Tape) -> Vec<String> {
    let name = |text: &[u8]| {
        let start = text.windows(2).position(|pair| pair == [LOAD, QUOTE])? + 2;
        let name = text[start..].split(|&code| code == QUOTE).next()?;
        Some(key(&notation::show(name)))
    };
    let statements = tape.lines().filter(|line| !line.text.starts_with(&[REM]));
    statements.filter_map(|line| name(line.text)).collect()
}

/// What `PART 2`, `PART2.P` and `part-2` have in common.
fn key(name: &str) -> String {
    let name = name.to_ascii_uppercase();
    let name = name.strip_suffix(".P").unwrap_or(&name);
    name.replace(|c: char| !c.is_alphanumeric(), "")
}
