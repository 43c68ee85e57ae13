//! Makes tapes for the tests.

use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::{D_FILE, DF_SZ, E_LINE, NXTLIN, PROGRAM, VARS, VERSN};
use recomp81_basic::{editor, text};

/// A REM that holds `code`. As the first line, it puts that at 16514.
pub fn rem(code: &[u8]) -> String {
    let escapes = code.iter().map(|byte| format!("\\{byte:02X}"));
    format!("REM {}", String::from_iter(escapes))
}

/// A tape of these statements, numbered from 1.
pub fn tape_of(statements: &[String]) -> Vec<u8> {
    let mut bytes = vec![0; usize::from(PROGRAM - VERSN)];
    for (number, statement) in (1u16..).zip(statements) {
        let mut codes = text::tokens(statement).unwrap();
        if !statement.starts_with("REM") {
            codes = editor::accept(&codes).unwrap();
        }
        if codes.last() != Some(&NEWLINE) {
            codes.push(NEWLINE);
        }
        bytes.extend(number.to_be_bytes());
        bytes.extend((codes.len() as u16).to_le_bytes());
        bytes.extend(codes);
    }
    let display = VERSN + bytes.len() as u16;
    bytes.extend([NEWLINE; 25].into_iter().chain([0x80]));
    let words = [
        (D_FILE, display),
        (NXTLIN, display),
        (VARS, display + 25),
        (E_LINE, display + 26),
        (DF_SZ, 2),
    ];
    for (variable, value) in words {
        bytes[usize::from(variable - VERSN)..][..2].copy_from_slice(&value.to_le_bytes());
    }
    bytes
}
