//! The rows of a disassembly, for any processor.

const BYTES_IN_A_ROW: usize = 8;
const CHARACTERS_IN_A_ROW: usize = 32;

pub fn row(text: &str, address: usize, comment: &str) -> String {
    let row = format!("        {text:35} ; {address:04X}  {comment}");
    format!("{}\n", row.trim_end())
}

pub fn instruction_row(text: &str, address: usize, bytes: &[u8]) -> String {
    let bytes = Vec::from_iter(bytes.iter().map(|byte| format!("{byte:02X}")));
    row(text, address, &bytes.join(" "))
}

/// A comment for an instruction that starts inside the one in the row above.
pub fn overlap_row(text: &str, address: usize) -> String {
    row(&format!("; {text}"), address, "overlaps the above")
}

/// Defines a name for the place `offset` bytes into the next row.
pub fn label_row(name: &str, offset: usize) -> String {
    match offset {
        0 => format!("{name}:\n"),
        _ => format!("{name} equ $+{offset}\n"),
    }
}

/// One row from the start of `bytes`, and how many of them it takes.
pub fn data_row(bytes: &[u8], address: usize, to_char: fn(u8) -> Option<char>) -> (String, usize) {
    let run = bytes
        .iter()
        .take(u16::MAX.into())
        .take_while(|&&byte| byte == bytes[0])
        .count();
    if run > BYTES_IN_A_ROW {
        return (
            row(&format!("ds {run},${:02X}", bytes[0]), address, ""),
            run,
        );
    }
    let bytes = &bytes[..bytes.len().min(BYTES_IN_A_ROW)];
    let hex = Vec::from_iter(bytes.iter().map(|byte| format!("${byte:02X}")));
    let shown = String::from_iter(bytes.iter().map(|&byte| to_char(byte).unwrap_or('.')));
    (
        row(&format!("db {}", hex.join(",")), address, &shown),
        bytes.len(),
    )
}

/// One row of text from the start of `bytes`, and how many of them it takes. `spell` gives a
/// character as it is written between double quotes, if it can be.
pub fn text_row(bytes: &[u8], address: usize, spell: fn(u8) -> Option<String>) -> (String, usize) {
    let is_string = spell(bytes[0]).is_some();
    let longest = if is_string {
        CHARACTERS_IN_A_ROW
    } else {
        BYTES_IN_A_ROW
    };
    let run = bytes
        .iter()
        .take(longest)
        .take_while(|&&byte| spell(byte).is_some() == is_string);
    let bytes = &bytes[..run.count()];
    if !is_string {
        return data_row(bytes, address, |_| None);
    }
    let string = String::from_iter(bytes.iter().copied().filter_map(spell));
    (row(&format!("db \"{string}\""), address, ""), bytes.len())
}
