//! How to know a file that `--printer` wrote. It has no signature, and may look like a program.

use recomp81_basic::{code, text};
use std::collections::HashSet;

const COLUMNS: usize = 32;
/// Hardly any source for the 1802 or the Z80 lacks all of these.
const MNEMONICS: [&str; 14] = [
    "BR", "DB", "EQU", "GHI", "GLO", "IDL", "LBR", "LD", "LDI", "ORG", "PLO", "REQ", "RET", "SEQ",
];

/// Whether it is whole rows of the printer's characters, among which are no small letters.
pub fn could_be(paper: &str) -> bool {
    let is_graphic = |c| matches!(c, '\u{2580}'..='\u{259F}' | '\u{1FB00}'..='\u{1FBFF}');
    let is_printable = |c: char| is_graphic(c) || !c.is_lowercase() && code::from_char(c).is_some();
    let is_row = |row: &str| row.chars().count() <= COLUMNS && row.chars().all(is_printable);
    paper.ends_with('\n') && paper.split('\n').all(is_row)
}

/// Whether `old` has a row of BASIC, hex or assembly that `new` lacks. Only printing such a row
/// again shows that it came from the printer, and is not someone's program.
pub fn would_lose_code(old: &str, new: &str) -> bool {
    let is_code = |row: &&str| is_basic(row) || is_hex(row) || is_assembly(row);
    let mut lost: HashSet<&str> = old.lines().filter(is_code).collect();
    for row in new.lines() {
        lost.remove(row);
    }
    !lost.is_empty()
}

fn is_basic(row: &str) -> bool {
    let row = row.trim_start();
    let statement = row.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut keywords = (code::LPRINT..=code::COPY).filter_map(code::keyword);
    let is_glued = keywords.any(|keyword| statement.trim_start().starts_with(keyword));
    let is_spelt = |codes: Vec<u8>| codes.first().is_some_and(|&first| first >= code::LPRINT);
    statement.len() < row.len() && (is_glued || text::tokens(statement).is_ok_and(is_spelt))
}

/// Rows of decimal numbers are the commonest of printouts, so hex must have a letter.
fn is_hex(row: &str) -> bool {
    let bytes = row.split(';').next().unwrap_or(row);
    let digits = || bytes.chars().filter(|&c| c.is_alphanumeric() && c != 'H');
    let is_decimal = |word: &str| word.parse::<f64>().is_ok();
    digits().all(|c| c.is_ascii_hexdigit())
        && digits().any(|c| c.is_ascii_digit())
        && (bytes.split_whitespace())
            .any(|word| word.contains(char::is_alphabetic) && !is_decimal(word))
}

fn is_assembly(row: &str) -> bool {
    let words = row.split([' ', ':']).filter(|word| !word.is_empty());
    words.take(2).any(|word| MNEMONICS.contains(&word))
}
