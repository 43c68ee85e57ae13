//! The files that ZX81 tapes come in, told apart by their content.

mod archive;
mod audio;
mod choice;
mod entry;
pub mod foreign;
mod signal;
mod t81;
#[cfg(test)]
mod tests;
mod tzx;

pub use audio::write as to_wav;
pub use entry::Entry;
pub use tzx::write as to_tzx;

use crate::formats::diagnostic::{self, Error};
use crate::formats::link::BasicFile;
use crate::formats::listing::Listing;
use crate::formats::{Dialect, text};
use recomp81_basic::code::{self, INVERSE};
use recomp81_basic::notation;
use recomp81_basic::system::{E_LINE, PROGRAM, VERSN};
use recomp81_basic::tape::{LONGEST_NAME, Tape, TapeError};
use recomp81_files::console::escape;
use recomp81_files::format::Format;
use recomp81_files::text::is_text;
use std::path::Path;

const HOW_TO_CHOOSE: &str = "choose one with `--program NUMBER` or `--program NAME`, \
    which `recomp81 pack` takes too, to write it as a tape of its own";
/// So many programs are listed in a message that was not asked for.
const MOST_MENTIONED: usize = 20;

/// One of a file's programs, or the reason that it is of no use.
struct SavedProgram {
    name: Option<String>,
    tape: Result<Tape, String>,
    /// Where an archive has it.
    entry: Option<Entry>,
    /// What it was made from, if its entry is text.
    listing: Option<Box<Listing>>,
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
        Some(Format::Tape | Format::P81 | Format::Tzx | Format::T81 | Format::Rwa)
    ) || Format::by_content(bytes).is_some()
        || ((is_binary() || foreign::by_extension(path).is_some()) && !is_listing(path, bytes))
}

/// Whether a file that starts with `head` is a recording or an archive, and so may be long.
pub fn is_bulky(path: &Path, head: &[u8]) -> bool {
    let format = Format::by_signature(head).or(Format::by_name(path).filter(|&f| f == Format::Rwa));
    matches!(
        format,
        Some(Format::Wav | Format::Rwa | Format::Zip | Format::Gzip)
    )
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
pub struct Contents {
    /// All that can be read, in the file's order.
    pub programs: Vec<NamedTape>,
    /// The index in `programs` of the one to start with.
    pub chosen: usize,
    /// What to tell the user, such as which program was chosen for them.
    warnings: Option<String>,
    /// The source of the chosen program, if that is a listing in an archive.
    listing: Option<Listing>,
}

impl Contents {
    /// The chosen program, with the file's warnings and whatever its listing declares.
    pub fn start(&self) -> BasicFile {
        let listing = self.listing.as_ref();
        BasicFile {
            tape: self.programs[self.chosen].tape.clone(),
            is_listing: listing.is_some(),
            ram: listing.and_then(|listing| listing.ram),
            annotations: listing.map_or_else(Default::default, |one| one.annotations.clone()),
            warnings: self.warnings.clone(),
        }
    }
}

/// All of a file's programs. `choice` is the number or the name of the one to start with, and it
/// is an error if that one is damaged. `dialect` is that of any listings in an archive.
pub fn read_all(
    path: &Path,
    bytes: &[u8],
    choice: Option<&str>,
    dialect: Option<Dialect>,
) -> Result<Contents, Error> {
    let all = match archive::is_archive(bytes) {
        true => archive::programs(path, bytes, dialect),
        false => tape_programs(path, bytes),
    };
    let mut all = all.map_err(|cause| Error::new(path, cause))?;
    let index = match choice {
        Some(choice) => choice::by_request(&all, choice).map_err(|cause| {
            Error::new(path, format!("{cause}:{}", rows(&all))).help(HOW_TO_CHOOSE)
        })?,
        None => choice::the_game(path, &all),
    };
    if let Err(cause) = &all[index].tape {
        return Err(Error::new(path, all[index].place() + cause));
    }
    let listing = all[index].listing.take().map(|listing| *listing);
    let notice = (choice.is_none() && all.len() > 1).then(|| notice(path, &all, index));
    let own_warnings = listing.as_ref().and_then(|one| one.warnings.clone());
    let warnings = notice.into_iter().chain(own_warnings);
    let chosen = all[..index].iter().filter(|one| one.tape.is_ok()).count();
    let readable = |SavedProgram { name, tape, .. }| tape.ok().map(|tape| NamedTape { name, tape });
    Ok(Contents {
        programs: all.into_iter().filter_map(readable).collect(),
        chosen,
        warnings: diagnostic::joined(warnings),
        listing,
    })
}

/// Says which program was chosen for the user.
fn notice(path: &Path, all: &[SavedProgram], chosen: usize) -> String {
    let mut list = rows(&all[..all.len().min(MOST_MENTIONED)]);
    if all.len() > MOST_MENTIONED {
        list += "\n      and more, which `--program 0` lists";
    }
    format!(
        "note: {}: it holds {} programs, and number {}, {}, is taken to be the game:{list}\n\
         help: choose another with `--program NUMBER` or `--program NAME`",
        escape(path.display()),
        all.len(),
        chosen + 1,
        all[chosen].title(),
    )
}

fn rows(all: &[SavedProgram]) -> String {
    String::from_iter((1..).zip(all).map(|(number, one)| one.row(number)))
}

/// At least one, from a file that is no archive.
fn tape_programs(path: &Path, bytes: &[u8]) -> Result<Vec<SavedProgram>, String> {
    match Format::by_signature(bytes) {
        Some(Format::Tzx) => return tzx::programs(bytes),
        Some(Format::T81) => return t81::programs(bytes),
        Some(Format::Wav) => return audio::wav_programs(bytes),
        None if Format::by_name(path) == Some(Format::Rwa) => return audio::rwa_programs(bytes),
        _ => {}
    }
    if let Some(cause) = foreign::by_content(bytes) {
        return Err(cause);
    }
    let flaw = match Tape::from_bytes(bytes) {
        Ok(tape) => return Ok(vec![SavedProgram::new(None, Ok(tape))]),
        Err(flaw) => flaw,
    };
    let named = named_programs(bytes);
    match (named.first(), foreign::by_extension(path)) {
        (Some(first), _) if first.tape.is_ok() => Ok(named),
        (_, Some(cause)) => Err(cause),
        (Some(_), _) if matches!(flaw, TapeError::BadPointer { .. }) => Ok(named),
        _ => Err(flaw.to_string()),
    }
}

/// Programs as SAVE sends them and a .p81 file holds them: a name, and then the image. Bytes that
/// follow and are no program are passed over.
fn named_programs(mut bytes: &[u8]) -> Vec<SavedProgram> {
    let mut found = Vec::new();
    while let Some((name, image)) = split_name(bytes) {
        let tape = match Tape::from_bytes(own_part(image)) {
            Ok(tape) => Ok(tape),
            Err(cut @ TapeError::Truncated { .. }) => Err(cut.to_string()),
            Err(_) => break,
        };
        bytes = &image[tape.as_ref().map_or(image.len(), |tape| tape.bytes().len())..];
        found.push(SavedProgram::new(Some(name), tape));
    }
    found
}

/// The name that `bytes` starts with, whose last character is inverse, and what follows it.
fn split_name(bytes: &[u8]) -> Option<(String, &[u8])> {
    let mut codes = bytes.iter().take(LONGEST_NAME);
    let (name, rest) = bytes.split_at(codes.position(|&code| code >= INVERSE)? + 1);
    let name = Vec::from_iter(name.iter().map(|code| code & !INVERSE));
    Some((notation::show(&name), rest))
}

/// The bytes up to the E_LINE of the program that starts `image`. A [`Tape`] copies all
/// that it is given, which must not be the rest of a long file.
fn own_part(image: &[u8]) -> &[u8] {
    let pointer = image.get(usize::from(E_LINE - VERSN)..);
    let pointer = pointer.and_then(<[u8]>::first_chunk).copied();
    let end = pointer.map_or(0, u16::from_le_bytes).max(PROGRAM);
    image.get(..usize::from(end - VERSN)).unwrap_or(image)
}

impl NamedTape {
    /// The name and the image, as SAVE sends them. The name loses what a ZX81 cannot spell.
    fn as_saved(&self) -> Vec<u8> {
        let name = self.name.as_deref().unwrap_or_default();
        let letter = |c: char| notation::characters(&c.to_ascii_uppercase().to_string()).ok();
        let mut codes = match notation::characters(name) {
            Ok(codes) if codes.iter().all(|&code| code < INVERSE) => codes,
            _ => name.chars().filter_map(letter).flatten().collect(),
        };
        codes.retain(|&code| code < INVERSE);
        codes.truncate(LONGEST_NAME);
        let (last, rest) = codes.split_last().unwrap_or((&code::A, &[]));
        [rest, &[last | INVERSE], self.tape.bytes()].concat()
    }
}

impl SavedProgram {
    fn new(name: Option<String>, tape: Result<Tape, String>) -> Self {
        Self {
            name,
            tape,
            entry: None,
            listing: None,
        }
    }

    fn of_listing(listing: Listing) -> Self {
        let mut saved = Self::new(None, Ok(listing.tape.clone()));
        saved.listing = Some(listing.into());
        saved
    }

    fn within(mut self, entry: &Entry) -> Self {
        self.name.get_or_insert_with(|| entry.stem().into());
        self.entry = Some(entry.clone());
        self
    }

    fn title(&self) -> String {
        match (&self.name, &self.entry) {
            (Some(name), Some(entry)) if name != entry.stem() => {
                format!("\"{}\" in {entry}", escape(name))
            }
            (_, Some(entry)) => entry.to_string(),
            (Some(name), None) => format!("\"{}\"", escape(name)),
            (None, None) => "no name".into(),
        }
    }

    /// What to say before the cause of its damage.
    fn place(&self) -> String {
        match (&self.name, &self.entry) {
            (_, Some(_)) => format!("{}: ", self.title()),
            (Some(_), None) => format!("in the program {}, ", self.title()),
            (None, None) => String::new(),
        }
    }

    fn row(&self, number: usize) -> String {
        let state = match &self.tape {
            Ok(tape) => format!("{} bytes", tape.bytes().len()),
            Err(cause) => format!("damaged: {}", cause.lines().next().unwrap_or_default()),
        };
        format!("\n{number:>4}  {}, {state}", self.title())
    }
}
