//! Intel HEX.

use super::{Memory, Piece};
use crate::diagnostic::Diagnostic;

const DATA: u8 = 0;
const END: u8 = 1;
const SEGMENT: u8 = 2;
const SEGMENT_START: u8 = 3;
const UPPER_ADDRESS: u8 = 4;
const LINEAR_START: u8 = 5;

/// After the colon a typed dump has an address, and a record has a count or no space at all.
pub fn is_record(line: &Piece) -> bool {
    let word = line.text.split_whitespace().next().unwrap_or_default();
    word.starts_with(':') && (word.len() == ":10".len() || word.len() > ":0000:".len())
}

pub fn read(lines: &[Piece], memory: &mut Memory) {
    let mut has_ended = false;
    for &line in lines {
        match record(line, memory) {
            Ok(kind) => has_ended = kind == END,
            Err(error) => memory.errors.push(error),
        }
    }
    if let (false, Some(last)) = (has_ended, lines.last()) {
        let warning = last.fault("no end record follows, so the file may be cut short");
        memory.warnings.push(warning);
    }
}

/// Gives its type.
fn record(line: Piece, memory: &mut Memory) -> Result<u8, Diagnostic> {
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
    match kind {
        DATA if count == 0 => return Ok(END),
        DATA => memory.put(u16::from_be_bytes([high, low]).into(), data, line.span()),
        SEGMENT | UPPER_ADDRESS if data.iter().any(|&byte| byte != 0) => {
            return Err(line.fault("an 1802 has no extended addresses"));
        }
        END | SEGMENT | SEGMENT_START | UPPER_ADDRESS | LINEAR_START => {}
        _ => return Err(line.fault(format!("there is no record type {kind:02X}"))),
    }
    Ok(kind)
}
