//! ZIP and gzip archives, which are unpacked in memory and within limits.

mod gzip;
#[cfg(test)]
mod tests;

use super::entry::Entry;
use super::{SavedProgram, foreign, is_bulky, is_tape, tape_programs};
use crate::formats::file::LARGEST_FILE;
use crate::formats::{Dialect, game_toml, listing};
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use recomp81_files::format::Format;
use recomp81_files::text::{decode, is_text};
use std::io::Read;
use std::path::Path;

/// The limits are for an archive together with all those inside it.
const MOST_ENTRIES: usize = 10_000;
const DEEPEST: usize = 3;
/// Bytes of recordings and archives, and of all else, which is far slower to read.
const MOST_BULK: u64 = 256 << 20;
const MOST_OTHER: u64 = 16 << 20;
/// Enough of an entry to show its signature.
const HEAD: u64 = 32;
/// That of one program, which has no signature.
const LARGEST_TAPE: u64 = 1 << 16;

pub fn is_archive(bytes: &[u8]) -> bool {
    matches!(
        Format::by_signature(bytes),
        Some(Format::Zip | Format::Gzip)
    )
}

fn is_media(head: &[u8]) -> bool {
    !is_text(head) && Format::by_signature(head).is_none_or(foreign::is_foreign)
}

/// The programs of all entries, in order of the entries' names.
pub fn programs(
    path: &Path,
    bytes: &[u8],
    dialect: Option<Dialect>,
) -> Result<Vec<SavedProgram>, String> {
    let mut unpacker = Unpacker {
        path,
        dialect,
        entries: 0,
        bulk: 0,
        other: 0,
        found: Vec::new(),
        passed_over: Vec::new(),
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match unpacker.archive(&Entry::new(&name), bytes, 1) {
        Ok(()) => unpacker.finish(),
        Err(Failure::Damaged(cause) | Failure::OverLimit(cause)) => Err(cause),
    }
}

enum Failure {
    /// This spares the other entries.
    Damaged(String),
    OverLimit(String),
}

fn damaged(cause: impl std::fmt::Display) -> Failure {
    Failure::Damaged(format!("the archive is damaged: {cause}"))
}

struct Unpacker<'a> {
    /// That of the outermost archive.
    path: &'a Path,
    dialect: Option<Dialect>,
    entries: usize,
    bulk: u64,
    other: u64,
    found: Vec<SavedProgram>,
    /// Entries that promised no program and held none, each with the reason.
    passed_over: Vec<(Entry, String)>,
}

impl Unpacker<'_> {
    fn archive(&mut self, own: &Entry, bytes: &[u8], depth: usize) -> Result<(), Failure> {
        if depth > DEEPEST {
            let cause = format!("it has archives within archives, more than {DEEPEST} deep");
            return Err(Failure::OverLimit(cause));
        }
        if Format::by_signature(bytes) == Some(Format::Zip) {
            return self.zip(bytes, depth);
        }
        // A gzip file says its size only at its end, and only in part.
        self.entry(&own.without_gz(), 0, gzip::Members::of(bytes), depth)
    }

    fn zip(&mut self, bytes: &[u8], depth: usize) -> Result<(), Failure> {
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let mut headers = Vec::new();
        for header in archive.entries() {
            let header = header.map_err(damaged)?;
            self.entries += 1;
            if self.entries > MOST_ENTRIES {
                let cause = format!("the archive has over {MOST_ENTRIES} entries");
                return Err(Failure::OverLimit(cause));
            }
            headers.push((Entry::new(&decode(header.file_path().as_ref())), header));
        }
        // Entries that shared their bytes would have them unpacked again and again.
        let packed = headers
            .iter()
            .map(|(_, header)| header.compressed_size_hint());
        if packed.fold(0, u64::saturating_add) > bytes.len() as u64 {
            return Err(damaged("its entries are longer than the file"));
        }
        headers.retain(|(entry, _)| !entry.is_clutter());
        headers.sort_by_cached_key(|(entry, _)| entry.order());
        for (entry, header) in headers {
            match self.zip_entry(&archive, &entry, &header, depth) {
                Err(Failure::Damaged(cause)) => self.reject(&entry, cause),
                outcome => outcome?,
            }
        }
        Ok(())
    }

    fn zip_entry(
        &mut self,
        archive: &ZipSliceArchive<&[u8]>,
        entry: &Entry,
        header: &ZipFileHeaderRecord,
        depth: usize,
    ) -> Result<(), Failure> {
        let unreadable = |why| Failure::Damaged(format!("it {why}: unpack it first"));
        if header.flags().is_encrypted() {
            return Err(unreadable("has a password"));
        }
        let packed = archive.get_entry(header.wayfinder()).map_err(damaged)?;
        let reader: Box<dyn Read> = match header.compression_method() {
            CompressionMethod::STORE => Box::new(packed.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.data())),
            _ => return Err(unreadable("is packed by a method other than Deflate")),
        };
        let size = header.uncompressed_size_hint();
        self.entry(entry, size, packed.verifying_reader(reader), depth)
    }

    /// `size` is what the archive claims, which serves only to refuse an entry sooner.
    fn entry(
        &mut self,
        entry: &Entry,
        size: u64,
        reader: impl Read,
        depth: usize,
    ) -> Result<(), Failure> {
        let bytes = self.unpack(entry, size, reader)?;
        if is_archive(&bytes) {
            return self.archive(entry, &bytes, depth + 1);
        }
        match self.programs(entry, &bytes) {
            Ok(all) => (self.found).extend(all.into_iter().map(|one| one.within(entry))),
            Err(cause) => self.reject(entry, cause),
        }
        Ok(())
    }

    fn unpack(&mut self, entry: &Entry, size: u64, reader: impl Read) -> Result<Vec<u8>, Failure> {
        let (mut bytes, mut reader) = (Vec::new(), reader.take(HEAD));
        reader.read_to_end(&mut bytes).map_err(damaged)?;
        if !entry.promises_a_program() && size > LARGEST_TAPE && is_media(&bytes) {
            return Err(Failure::Damaged("it is neither a tape nor text".into()));
        }
        let (used, most, largest, what) = if is_bulky(entry.file_name().as_ref(), &bytes) {
            (
                &mut self.bulk,
                MOST_BULK,
                MOST_BULK,
                "recordings and archives",
            )
        } else {
            (&mut self.other, MOST_OTHER, LARGEST_FILE, "tapes and text")
        };
        let room = largest.min(most - *used);
        if size <= room {
            reader.set_limit(room + 1);
            let outcome = reader.read_to_end(&mut bytes);
            *used = most.min(*used + bytes.len() as u64);
            outcome.map_err(damaged)?;
        }
        match size.max(bytes.len() as u64) {
            size if size <= room => Ok(bytes),
            size if size > largest && largest < most => Err(Failure::Damaged(format!(
                "it is too big for a program: it unpacks to over {largest} bytes"
            ))),
            _ => Err(Failure::OverLimit(format!(
                "the archive unpacks to over {} MiB of {what}: unpack it first",
                most >> 20
            ))),
        }
    }

    fn programs(&self, entry: &Entry, bytes: &[u8]) -> Result<Vec<SavedProgram>, String> {
        let name = Path::new(entry.file_name());
        if is_tape(name, bytes) {
            let all = tape_programs(name, bytes)?;
            // Data that only starts like a tape is no damaged program.
            return match &all[0].tape {
                Err(cause) if all.len() == 1 && !entry.promises_a_program() => Err(cause.clone()),
                _ => Ok(all),
            };
        }
        let label = format!("{} ({entry})", self.path.display());
        let listing = listing::read(label.as_ref(), bytes, self.dialect, None)
            .map_err(|error| format!("it cannot be read as a listing\n\n{error}"))?;
        if listing.tape.program().is_empty() && !entry.promises_a_program() {
            return Err("it has no lines of BASIC".into());
        }
        Ok(vec![SavedProgram::of_listing(listing)])
    }

    fn reject(&mut self, entry: &Entry, cause: String) {
        if entry.promises_a_program() {
            let saved = SavedProgram::new(None, Err(cause));
            self.found.push(saved.within(entry));
        } else {
            self.passed_over.push((entry.clone(), cause));
        }
    }

    fn finish(mut self) -> Result<Vec<SavedProgram>, String> {
        let is_game = |(entry, _): &(Entry, _)| entry.file_name() == game_toml::FILE_NAME;
        if self.passed_over.iter().any(is_game) {
            // Such a listing is only a part of its game.
            self.found
                .retain(|one| one.tape.is_ok() && one.listing.is_none());
            if self.found.is_empty() {
                return Err("the archive holds a game's folder: unpack it first".into());
            }
        }
        const NOTHING: &str = "the archive holds no ZX81 program";
        const MOST_SHOWN: usize = 10;
        match &self.passed_over[..] {
            _ if !self.found.is_empty() => Ok(self.found),
            [(name, cause)] => Err(format!("{NOTHING}\n{name}: {cause}")),
            all => {
                let rows = all.iter().take(MOST_SHOWN).map(|(name, cause)| {
                    format!("\n{name}: {}", cause.lines().next().unwrap_or_default())
                });
                Err(NOTHING.to_owned() + &String::from_iter(rows))
            }
        }
    }
}
