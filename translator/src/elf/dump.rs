//! Hex dumps as people type them: addresses, each followed by bytes.

use super::{Memory, Piece};
use crate::diagnostic::Diagnostic;

enum Word {
    Address(u16),
    Bytes(Vec<u8>),
}

fn words<'a>(line: &Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
    let words = line.split(|c| c.is_whitespace() || c == ',');
    // There may be no space after an address's colon.
    words.flat_map(|word| {
        let colon = word.text.rfind(':').filter(|&at| at > 0);
        let (head, tail) = word.text.split_at(colon.map_or(0, |at| at + 1));
        let parts = [(head, word.start), (tail, word.start + head.len())];
        let parts = parts.map(|(text, start)| Piece { text, start });
        parts
            .into_iter()
            .filter(|part| !matches!(part.text, "" | ":"))
    })
}

/// An unmarked word is an address if it is the first of its line and has one of these lengths.
fn parse(word: Piece, address_lengths: &[usize]) -> Result<Word, Diagnostic> {
    let bare = word
        .text
        .trim_start_matches(['@', ':'])
        .trim_end_matches(':');
    let prefixes = ["$", "0x", "0X"];
    let digits = prefixes.iter().find_map(|sign| bare.strip_prefix(sign));
    let digits = digits.unwrap_or(bare);
    if digits.is_empty() || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
        let error = word.fault(format!("`{}` is not in hex", word.text));
        return Err(error.help("start a comment with a semicolon"));
    }
    if bare != word.text || address_lengths.contains(&digits.len()) {
        let address = u16::from_str_radix(digits, 16).map(Word::Address);
        return address.map_err(|_| word.fault("this address is past the end of memory"));
    }
    let bytes = hex::decode(digits).map(Word::Bytes);
    bytes.map_err(|_| word.fault("each byte needs two digits"))
}

/// Whether most of it is addresses and bytes.
pub fn is_row(line: &Piece) -> bool {
    let (mut good, mut bad) = (0, 0);
    for word in words(line) {
        match parse(word, &[4]) {
            Ok(_) => good += 1,
            Err(_) => bad += 1,
        }
    }
    good > bad && !super::intel::is_record(line)
}

/// Whether there are bytes, and nothing but them and addresses, with none marked as a number.
pub fn is_bare_hex(lines: &[Piece]) -> bool {
    let all = || lines.iter().flat_map(words);
    let is_bare = |word: Piece| !word.text.contains(['$', 'x', 'X']) && parse(word, &[3]).is_ok();
    all().all(is_bare) && all().any(|word| matches!(parse(word, &[3]), Ok(Word::Bytes(_))))
}

/// Listings for 256 bytes of RAM have addresses of two digits, which show by counting the bytes.
fn has_short_addresses(lines: &[Piece]) -> bool {
    let first_word = |line| words(line).next().map_or("", |word| word.text);
    let [first, second, ..] = lines else {
        return false;
    };
    let count = words(first).count().saturating_sub(1);
    first_word(first) == "00" && first_word(second).eq_ignore_ascii_case(&format!("{count:02x}"))
}

pub fn read(lines: &[Piece], memory: &mut Memory) {
    let lengths: &[usize] = if has_short_addresses(lines) {
        &[2, 3, 4]
    } else {
        &[3, 4]
    };
    let mut next = 0;
    for line in lines {
        for (index, word) in words(line).enumerate() {
            match parse(word, if index == 0 { lengths } else { &[] }) {
                Ok(Word::Address(address)) => next = address.into(),
                Ok(Word::Bytes(bytes)) => {
                    memory.put(next, &bytes, word.span());
                    next += bytes.len();
                }
                Err(error) => {
                    memory.errors.push(error);
                    break;
                }
            }
        }
    }
}
