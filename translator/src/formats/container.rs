//! The files that ZX81 tapes come in, told apart by their content.

pub mod foreign;
#[cfg(test)]
mod tests;
mod tzx;

use crate::formats::diagnostic::Error;
use crate::formats::text;
use recomp81_basic::code::INVERSE;
use recomp81_basic::notation;
use recomp81_basic::system::{E_LINE, PROGRAM, VERSN};
use recomp81_basic::tape::{LONGEST_NAME, Tape, TapeError};
use recomp81_files::format::Format;
use recomp81_files::text::is_text;
use std::path::Path;

const HOW_TO_CHOOSE: &str = "choose one with `--program NUMBER` or `--program NAME`, \
    which `recomp81 pack` takes too, to write it as a tape of its own";

/// One of a file's programs, or the reason that it is of no use.
struct Recording {
    name: Option<String>,
    tape: Result<Tape, String>,
}

/// Whether a file is for this module to read or refuse, and is no listing. One named as a tape
/// gets a tape's messages. Otherwise the sign is a zero byte, which every tape has.
pub fn is_tape(path: &Path, bytes: &[u8]) -> bool {
    let is_binary = || {
        let is_in_text = |byte: &u8| *byte >= b' ' || b"\0\t\n\r\x1A".contains(byte);
        let has_lines = bytes.iter().all(is_in_text) && bytes.iter().any(|b| b"\n\r".contains(b));
        bytes.contains(&0) && !has_lines
    };
    matches!(
        Format::by_name(path),
        Some(Format::Tape | Format::P81 | Format::Tzx)
    ) || Format::by_content(bytes).is_some()
        || ((is_binary() || foreign::by_extension(path).is_some()) && !is_listing(path, bytes))
}

fn is_listing(path: &Path, bytes: &[u8]) -> bool {
    let is_clean = |text: String| !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    is_text(bytes)
        || (foreign::by_extension(path).is_none() && text::plain(path, bytes).is_ok_and(is_clean))
}

/// One program of a file or an archive.
#[derive(Clone, Debug)]
pub struct NamedTape {
    /// Its name on the tape as a listing writes it, or else the stem of its entry in an archive.
    /// This is text from the file, and must never be used as a path. A .p file has none.
    pub name: Option<String>,
    pub tape: Tape,
}

/// What a file or an archive holds.
#[derive(Clone, Debug)]
pub struct Contents {
    /// All that can be read, in the file's order.
    pub programs: Vec<NamedTape>,
    /// The index in `programs` of the one to start with.
    pub chosen: usize,
    /// What to tell the user, such as which program was chosen for them.
    pub warnings: Option<String>,
}

/// The file's only program, or the one whose number or name is `choice`.
pub fn read(path: &Path, bytes: &[u8], choice: Option<&str>) -> Result<Tape, Error> {
    let mut contents = read_all(path, bytes, choice)?;
    Ok(contents.programs.swap_remove(contents.chosen).tape)
}

/// All of a file's programs. `choice` is the number or the name of the one to start with, and it
/// is an error if that one is damaged.
pub fn read_all(path: &Path, bytes: &[u8], choice: Option<&str>) -> Result<Contents, Error> {
    let all = recordings(path, bytes).map_err(|cause| Error::new(path, cause))?;
    let index = choose(&all, choice).map_err(|cause| {
        let list = String::from_iter((1..).zip(&all).map(|(number, one)| one.row(number)));
        Error::new(path, format!("{cause}:{list}")).help(HOW_TO_CHOOSE)
    })?;
    if let Err(cause) = &all[index].tape {
        return Err(match &all[index].name {
            Some(name) => Error::new(path, format!("in the program \"{name}\", {cause}")),
            None => Error::new(path, cause),
        });
    }
    let chosen = all[..index].iter().filter(|one| one.tape.is_ok()).count();
    let readable = |Recording { name, tape }| tape.ok().map(|tape| NamedTape { name, tape });
    Ok(Contents {
        programs: all.into_iter().filter_map(readable).collect(),
        chosen,
        warnings: None,
    })
}

/// At least one.
fn recordings(path: &Path, bytes: &[u8]) -> Result<Vec<Recording>, String> {
    if Format::by_signature(bytes) == Some(Format::Tzx) {
        return tzx::recordings(bytes);
    }
    if let Some(cause) = foreign::by_content(bytes) {
        return Err(cause);
    }
    let flaw = match Tape::from_bytes(bytes) {
        Ok(tape) => {
            let (name, tape) = (None, Ok(tape));
            return Ok(vec![Recording { name, tape }]);
        }
        Err(flaw) => flaw,
    };
    let named = named_recordings(bytes);
    match (named.first(), foreign::by_extension(path)) {
        (Some(first), _) if first.tape.is_ok() => Ok(named),
        (_, Some(cause)) => Err(cause),
        (Some(_), _) if matches!(flaw, TapeError::BadPointer { .. }) => Ok(named),
        _ => Err(flaw.to_string()),
    }
}

/// Programs as SAVE sends them and a .p81 file holds them: a name whose last character is
/// inverse, and then the image. Bytes that follow and are no program are passed over.
fn named_recordings(mut bytes: &[u8]) -> Vec<Recording> {
    let mut found = Vec::new();
    let is_last = |&code: &u8| code >= INVERSE;
    while let Some(last) = bytes.iter().take(LONGEST_NAME).position(is_last) {
        let (name, image) = bytes.split_at(last + 1);
        let tape = match Tape::from_bytes(own_part(image)) {
            Ok(tape) => Ok(tape),
            Err(cut @ TapeError::Truncated { .. }) => Err(cut.to_string()),
            Err(_) => break,
        };
        bytes = &image[tape.as_ref().map_or(image.len(), |tape| tape.bytes().len())..];
        let name = Vec::from_iter(name.iter().map(|code| code & !INVERSE));
        let name = Some(notation::show(&name));
        found.push(Recording { name, tape });
    }
    found
}

/// The bytes up to and at the E_LINE of the program that starts `image`. A [`Tape`] copies all
/// that it is given, which must not be the rest of a long file.
fn own_part(image: &[u8]) -> &[u8] {
    let pointer = image.get(usize::from(E_LINE - VERSN)..);
    let pointer = pointer.and_then(<[u8]>::first_chunk).copied();
    let end = pointer.map_or(0, u16::from_le_bytes).max(PROGRAM);
    image.get(..=usize::from(end - VERSN)).unwrap_or(image)
}

/// A number comes before a name, so that every program can be chosen whatever the names are.
fn choose(all: &[Recording], choice: Option<&str>) -> Result<usize, String> {
    let Some(choice) = choice else {
        return Ok(all.iter().position(|one| one.tape.is_ok()).unwrap_or(0));
    };
    if let Ok(number) = choice.parse::<usize>()
        && (1..=all.len()).contains(&number)
    {
        return Ok(number - 1);
    }
    let is_chosen = |name: &String| name.trim().eq_ignore_ascii_case(choice.trim());
    let mut named = (0..all.len()).filter(|&at| all[at].name.as_ref().is_some_and(is_chosen));
    match (named.next(), named.next()) {
        (Some(index), None) => Ok(index),
        (Some(_), _) => Err(format!("several of its programs are named {choice:?}")),
        (None, _) => Err(format!("it has no program {choice:?}, but only")),
    }
}

impl Recording {
    fn row(&self, number: usize) -> String {
        let name = match &self.name {
            Some(name) => format!("\"{name}\""),
            None => "no name".into(),
        };
        match &self.tape {
            Ok(tape) => format!("\n{number:>4}  {name}, {} bytes", tape.bytes().len()),
            Err(_) => format!("\n{number:>4}  {name}, damaged"),
        }
    }
}
