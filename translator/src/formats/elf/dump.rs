//! Hex dumps as people type them and monitors print them: addresses, each followed by bytes.

use super::{Memory, Piece};
use crate::formats::diagnostic::Diagnostic;

/// The row by which `hexdump` and `od` show that the one above repeats, up to the next address.
const REPEAT: &str = "*";

const ANY_LENGTH: &[usize] = &[1, 2, 3, 4];

enum Word {
    Address(u16),
    Bytes(Vec<u8>),
    /// The command that runs the program from an address.
    Run(u16),
}

fn words<'a>(line: &Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
    let words = line.split(|c| c.is_whitespace() || c == ',');
    // UT4's `?M` asks for the rows that follow it.
    let is_query = line.text.trim_start_matches('*').starts_with("?M");
    let words = words.filter(move |_| !is_query);
    // There may be no space after an address's colon.
    words.flat_map(|word| {
        let colon = word.text.rfind(':').filter(|&at| at > 0);
        let (head, tail) = word.text.split_at(colon.map_or(0, |at| at + 1));
        let parts = [(head, word.start), (tail, word.start + head.len())];
        let parts = parts.map(|(text, start)| Piece { text, start });
        parts.into_iter().filter(|part| {
            !matches!(
                part.text,
                "" | ":" | "-" | "=" | "|" | "!M" | "*!M" | REPEAT
            )
        })
    })
}

/// An unmarked word is an address if it is the first of its line and has one of these lengths.
fn parse(word: Piece, address_lengths: &[usize]) -> Result<Word, Diagnostic> {
    // RCA's monitor UT4 has the prompt `*`, `!M` to store and `$P` to run.
    let command = word.text.trim_start_matches('*');
    if let Some(digits) = command.strip_prefix("$P") {
        let address = u16::from_str_radix(&format!("0{digits}"), 16).map(Word::Run);
        return address.map_err(|_| word.fault("expected an address after $P"));
    }
    let bare = command.strip_prefix("!M").unwrap_or(word.text);
    let bare = bare.trim_start_matches(['@', ':', '>']);
    let bare = bare.trim_end_matches([':', '-', '=', '>']);
    let prefixes = ["$", "0x", "0X", "&H", "&h"];
    let digits = prefixes.iter().find_map(|sign| bare.strip_prefix(sign));
    let digits = digits.or(bare.strip_suffix(['h', 'H'])).unwrap_or(bare);
    if digits.is_empty() || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
        let error = word.fault(format!("`{}` is not in hex", word.text));
        return Err(error.help("start a comment with a semicolon"));
    }
    let is_suffixed_byte = digits.len() == 3 && bare.ends_with(['h', 'H']);
    if bare != word.text || (address_lengths.contains(&digits.len()) && !is_suffixed_byte) {
        let address = u16::from_str_radix(digits, 16).map(Word::Address);
        return address.map_err(|_| word.fault("this address is past the end of memory"));
    }
    // An assembler needs a zero before a letter, as in 0F8h.
    let digits = digits
        .strip_prefix('0')
        .filter(|_| is_suffixed_byte)
        .unwrap_or(digits);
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
    (good > bad || good + bad == 0) && !super::intel::is_record(line)
}

/// Whether it is a row with too many digits to be machine code by chance.
pub fn has_bytes(line: &Piece) -> bool {
    is_row(line) && words(line).count() >= 2 && line.text.len() >= "00 00".len()
}

/// The lines from the first row on, if that starts as no line of assembly does.
pub fn without_title<'l, 'a>(lines: &'l [Piece<'a>]) -> &'l [Piece<'a>] {
    let has_digit = |word: Piece| word.text.contains(|c: char| c.is_ascii_digit());
    // A first row with a slip in it, such as `0000 3O`, must not pass for a title.
    let may_be_row = |line: &Piece| {
        let is_number = |word| has_digit(word) && parse(word, &[3]).is_ok();
        is_row(line) || (words(line).any(is_number) && !has_word(line))
    };
    let body = &lines[lines.iter().take_while(|line| !may_be_row(line)).count()..];
    let is_start = |c: char| c.is_ascii_digit() || "@:!?*$>".contains(c);
    match body.first() {
        Some(first) if first.text.starts_with(is_start) => body,
        _ => lines,
    }
}

/// Whether it has a word that is no number, even with O for 0 or I for 1, and no address before it.
fn has_word(line: &Piece) -> bool {
    let is_foreign = |c: char| c.is_alphabetic() && !c.is_ascii_hexdigit() && !"OoIlxh".contains(c);
    let is_word = |word: Piece| word.text.len() > 2 && word.text.contains(is_foreign);
    !line.text.starts_with(['0', '@', ':', '!', '$']) && words(line).any(is_word)
}

/// Whether there are bytes, and nothing but them and addresses, with none marked as a number.
pub fn is_bare_hex(lines: &[Piece]) -> bool {
    let all = || lines.iter().flat_map(words);
    let is_bare = |word: Piece| {
        !word.text.contains(['$', 'x', 'X', 'h', 'H', '&']) && parse(word, &[3]).is_ok()
    };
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

/// The tools of today write addresses of six or eight digits.
fn long_address_length(first: &Piece) -> Option<usize> {
    let mut words = words(first).map(|word| word.text);
    let (address, bytes) = (words.next()?, words.next()?);
    let is_long = matches!(address.len(), 6 | 8) && bytes.len() < address.len();
    let is_in_memory = || u16::from_str_radix(address, 16).is_ok();
    (is_long && is_in_memory()).then_some(address.len())
}

fn address_lengths(lines: &[Piece]) -> Vec<usize> {
    match lines.first().and_then(long_address_length) {
        Some(length) => vec![length],
        None if has_short_addresses(lines) => vec![2, 3, 4],
        None => vec![3, 4],
    }
}

fn is_store_command(line: &Piece) -> bool {
    line.text.trim_start_matches('*').starts_with("!M")
}

/// In UT4's `!M`, a comma at the end of a line promises more bytes, and a semicolon a new address.
fn lengths_after_store(text: &str, above: &Piece) -> Option<&'static [usize]> {
    let end = text[above.span().end..].lines().next().unwrap_or_default();
    if above.text.ends_with(',') {
        Some(&[])
    } else {
        (end.trim() == ";").then_some(ANY_LENGTH)
    }
}

/// `lines` are those of `text`.
pub fn read(text: &str, lines: &[Piece], memory: &mut Memory) {
    let usual_lengths = address_lengths(lines);
    let (is_ut4, mut promised) = (lines.iter().any(is_store_command), None);
    let (mut next, mut row, mut repeated) = (0, Vec::new(), Vec::new());
    for line in lines {
        if line.text == REPEAT {
            repeated = std::mem::take(&mut row);
        }
        row.clear();
        let own = is_store_command(line).then_some(ANY_LENGTH);
        let lengths = own.or(promised).unwrap_or(&usual_lengths);
        promised = lengths_after_store(text, line).filter(|_| is_ut4);
        for (index, word) in words(line).enumerate() {
            match parse(word, if index == 0 { lengths } else { &[] }) {
                Ok(Word::Address(address)) => {
                    let gap = usize::from(address).saturating_sub(next);
                    let gap = if memory.errors.is_empty() { gap } else { 0 };
                    let filler = Vec::from_iter(repeated.iter().copied().cycle().take(gap));
                    memory.put(next, &filler, word.span());
                    repeated.clear();
                    next = address.into();
                }
                Ok(Word::Bytes(bytes)) => {
                    memory.put(next, &bytes, word.span());
                    next += bytes.len();
                    row.extend(bytes);
                }
                Ok(Word::Run(address)) => memory.start_at(address.into(), word.span()),
                Err(error) => {
                    memory.errors.push(error);
                    break;
                }
            }
        }
    }
}
