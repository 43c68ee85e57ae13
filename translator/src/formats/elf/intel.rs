//! Intel HEX.

use super::{Memory, Piece};
use crate::formats::diagnostic::Diagnostic;
use recomp81_engine::ADDRESSES;

const DATA: u8 = 0;
const END: u8 = 1;
const SEGMENT: u8 = 2;
const SEGMENT_START: u8 = 3;
const UPPER_ADDRESS: u8 = 4;
const LINEAR_START: u8 = 5;
/// The unit of a segment's address.
const PARAGRAPH: usize = 16;

/// After the colon a typed dump has an address, and a record has a count or no space at all.
pub fn is_record(line: &Piece) -> bool {
    let word = line.text.split_whitespace().next().unwrap_or_default();
    word.starts_with(':') && (word.len() == ":10".len() || word.len() > ":0000:".len())
}

/// Whether it has as many digits in a row as a record, which may be damaged.
pub fn has_record(line: &Piece) -> bool {
    let mut runs = line.text.split(|c: char| !c.is_ascii_hexdigit());
    runs.any(|digits| digits.len() >= "00000001FF".len()) || is_sound(line)
}

/// Whether it is a whole record, which no other kind of file has by chance.
pub fn is_sound(line: &Piece) -> bool {
    is_record(line) && parse(*line).is_ok()
}

pub fn read(lines: &[Piece], memory: &mut Memory) {
    let is_title = |line: &&Piece| !line.text.starts_with(':') && !has_record(line);
    let mut rest = &lines[lines.iter().take_while(is_title).count()..];
    // Files that were joined have an end each.
    let is_end = |line: &Piece| parse(*line).is_ok_and(|record| record.is_end());
    while let Some(end) = rest.iter().position(is_end) {
        read_records(&rest[..=end], memory);
        rest = &rest[end + 1..];
        rest = &rest[rest.iter().take_while(is_title).count()..];
    }
    let (cause, place) = if lines.iter().any(is_end) {
        let left_over = rest.iter().find(|line| is_sound(line));
        ("this follows the end record, and is ignored", left_over)
    } else {
        read_records(rest, memory);
        (
            "no end record follows, so the file may be cut short",
            rest.last(),
        )
    };
    memory.warnings.extend(place.map(|line| line.fault(cause)));
}

fn read_records(lines: &[Piece], memory: &mut Memory) {
    let mut base = 0;
    for &line in lines {
        let result = parse(line).and_then(|record| record.obey(line, &mut base, memory));
        memory.errors.extend(result.err());
    }
}

struct Record {
    kind: u8,
    address: usize,
    data: Vec<u8>,
}

impl Record {
    /// Under CP/M, a file ends with an empty data record.
    fn is_end(&self) -> bool {
        self.kind == END || (self.kind == DATA && self.data.is_empty())
    }

    /// `base` is added to the addresses of data, and extended address records set it.
    fn obey(&self, line: Piece, base: &mut usize, memory: &mut Memory) -> Result<(), Diagnostic> {
        let word = |high, low| usize::from(u16::from_be_bytes([high, low]));
        match (self.kind, &self.data[..]) {
            (DATA, data) => memory.put(*base + self.address, data, line.span()),
            // Some tools put the start address here, and others the first one that is free.
            (END, _) if self.address > 0 && memory.is_filled(self.address) => {
                memory.start_at(self.address, line.span());
            }
            (END, _) => {}
            (SEGMENT, &[high, low]) if word(high, low) * PARAGRAPH < ADDRESSES => {
                *base = word(high, low) * PARAGRAPH;
            }
            (UPPER_ADDRESS, [0, 0]) => *base = 0,
            (SEGMENT | UPPER_ADDRESS, [_, _]) => {
                return Err(line.fault("an 1802 has no extended addresses past its 64K"));
            }
            (SEGMENT_START, &[a, b, c, d]) => {
                memory.start_at(word(a, b) * PARAGRAPH + word(c, d), line.span());
            }
            (LINEAR_START, &[a, b, c, d]) => {
                memory.start_at(word(a, b) << 16 | word(c, d), line.span());
            }
            (kind @ SEGMENT..=LINEAR_START, _) => {
                return Err(line.fault(format!("this is the wrong length for type {kind:02X}")));
            }
            (kind, _) => return Err(line.fault(format!("there is no record type {kind:02X}"))),
        }
        Ok(())
    }
}

fn parse(line: Piece) -> Result<Record, Diagnostic> {
    let Some(digits) = line.text.strip_prefix(':') else {
        let error = line.fault("an Intel HEX record starts with a colon");
        return Err(error.help("start a comment with a semicolon"));
    };
    let is_stray = |&(_, c): &(usize, char)| !c.is_ascii_hexdigit() && !c.is_whitespace();
    if let Some((at, stray)) = digits.char_indices().find(is_stray) {
        let start = line.start + 1 + at;
        let cause = format!("{stray:?} is not a hex digit");
        return Err(Diagnostic::new(cause, start..start + stray.len_utf8()));
    }
    let mut digits = String::from_iter(digits.split_whitespace());
    // A tool that takes the sum from 256 writes a checksum of zero as 100.
    if digits.len() % 2 == 1 && digits.ends_with("100") {
        digits.remove(digits.len() - "100".len());
    }
    let bytes = hex::decode(digits);
    let bytes = bytes.map_err(|_| line.fault("this record has an odd number of digits"))?;
    let [count, high, low, kind, ref data @ .., checksum] = bytes[..] else {
        return Err(line.fault("this record is cut short"));
    };
    if data.len() != usize::from(count) {
        let cause = format!(
            "this record has {} bytes, but its count is {count}",
            data.len()
        );
        return Err(line.fault(cause));
    }
    let right = bytes
        .iter()
        .fold(checksum, |sum, &byte| sum.wrapping_sub(byte));
    // Some tools leave the end record's checksum as zero.
    if right != checksum && (kind, count, checksum) != (END, 0, 0) {
        let cause = format!("bad checksum: it is {checksum:02X}, but the bytes give {right:02X}");
        let last_digits = line.text.rmatch_indices(|c: char| c.is_ascii_hexdigit());
        let start = last_digits.take(2).last().map_or(0, |(at, _)| at);
        return Err(Diagnostic::new(cause, line.start + start..line.span().end));
    }
    Ok(Record {
        kind,
        address: u16::from_be_bytes([high, low]).into(),
        data: data.into(),
    })
}
