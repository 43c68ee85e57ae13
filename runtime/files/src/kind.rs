//! The kinds of file that recomp81 writes, and how to know one that is already there.

use recomp81_basic::tape::Tape;
use std::fmt;
use std::path::Path;

/// All that either processor can address. No more of a file is needed to tell its kind.
pub const LARGEST_PROGRAM: usize = 1 << 16;

/// ELF, Windows, and Mach-O for one processor or several.
const EXECUTABLES: [&[u8]; 4] = [b"\x7FELF", b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
const PNG: &[u8] = b"\x89PNG\r\n\x1A\n";
/// Formats that could otherwise pass for a raw image.
const OTHER_SIGNATURES: [&[u8]; 8] = [
    b"ZXTape!",
    b"RIFF",
    b"PK\x03\x04",
    b"%PDF",
    b"GIF8",
    b"\xFF\xD8\xFF",
    b"\x1F\x8B\x08",
    b"recomp81-state",
];
/// A listing or a hex dump can look just like a printout.
const SOURCES: [&str; 9] = [
    "bas", "b81", "asm", "hex", "ihx", "toml", "json", "rs", "csv",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One ZX81 program, as in a .p file.
    Tape,
    /// An Elf's memory.
    Image,
    Executable,
    /// Rust or a manifest that `recomp81 refresh` wrote.
    Generated,
    Dump,
    Screenshot,
    Printout,
    Hints,
}

impl Kind {
    /// Whether the file at `path`, whose first bytes are `head`, is of this kind.
    pub(crate) fn matches(self, path: &Path, head: &[u8]) -> bool {
        let extension = path.extension().unwrap_or_default();
        let is_named = |wanted: &str| extension.eq_ignore_ascii_case(wanted);
        let is_text_named = |wanted| is_named(wanted) && is_text(head);
        let starts_with_any = |all: &[&[u8]]| all.iter().any(|one| head.starts_with(one));
        let text = String::from_utf8_lossy(head);
        match self {
            Self::Tape => could_be_program(head) && Tape::from_bytes(head).is_ok(),
            Self::Image => {
                let others = [Self::Tape, Self::Executable, Self::Screenshot];
                could_be_program(head)
                    && !starts_with_any(&OTHER_SIGNATURES)
                    && !others.iter().any(|other| other.matches(path, head))
            }
            Self::Executable => starts_with_any(&EXECUTABLES) && !is_text(head),
            Self::Generated => text.lines().next().is_some_and(|line| {
                line.contains("Written by `recomp81") || line.contains("Translated by recomp81")
            }),
            Self::Dump => {
                let is_dump = text.starts_with('{') && text.contains("\"interpreted_seconds\"");
                let has_other_data = text.contains(['"', ',']);
                is_dump || is_text_named("json") && !has_other_data
            }
            Self::Screenshot => head.starts_with(PNG) || is_text_named("png"),
            Self::Printout => {
                // The ZX81 has no small letters.
                let is_printable = |c: char| c == '\n' || !c.is_control() && !c.is_lowercase();
                let is_printout = text.chars().all(is_printable) && text.contains('\n');
                is_text_named("txt") || is_printout && !SOURCES.into_iter().any(is_named)
            }
            // Only reading it all can tell.
            Self::Hints => true,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Tape => "a ZX81 tape of one program",
            Self::Image => "a raw image",
            Self::Executable => "a binary",
            Self::Generated => "generated code",
            Self::Dump => "a dump",
            Self::Screenshot => "a PNG picture",
            Self::Printout => "a printout",
            Self::Hints => "hints",
        })
    }
}

fn could_be_program(head: &[u8]) -> bool {
    head.len() <= LARGEST_PROGRAM && !is_text(head)
}

/// Whether it is text as an editor saves it, or as CP/M pads it. Machine code has control codes,
/// or many bytes above ASCII.
fn is_text(head: &[u8]) -> bool {
    const UTF_16_MARKS: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];
    let text = String::from_utf8_lossy(head);
    let text = match text.contains('\n') {
        true => text.trim_end_matches(['\0', '\x1A', '\r', '\n']),
        false => &text,
    };
    let is_control = |c: char| c.is_control() && !c.is_whitespace() && c != '\x1B';
    let not_utf_8 = text.matches(char::REPLACEMENT_CHARACTER).count();
    UTF_16_MARKS.iter().any(|mark| head.starts_with(mark))
        || !text.contains(is_control) && not_utf_8 * 8 <= head.len()
}
