//! The rows of a disassembly, for any processor.

const BYTES_IN_A_ROW: usize = 8;

pub fn row(text: &str, address: usize, comment: &str) -> String {
    let row = format!("        {text:35} ; {address:04X}  {comment}");
    format!("{}\n", row.trim_end())
}

pub fn instruction_row(text: &str, address: usize, bytes: &[u8]) -> String {
    let bytes = Vec::from_iter(bytes.iter().map(|byte| format!("{byte:02X}")));
    row(text, address, &bytes.join(" "))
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
