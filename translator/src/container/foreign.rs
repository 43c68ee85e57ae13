//! Files that are easily taken for ZX81 tapes.

use super::has_extension;
use recomp81_basic::system::RAM;
use std::path::Path;

pub const SPECTRUM: &str = "a ZX Spectrum file";
pub const ZX80: &str = "a ZX80 program";

pub fn other_machine(kind: &str) -> String {
    format!("this is {kind}, and not a ZX81 tape")
}

pub fn sound(format: &str) -> String {
    format!("this is a {format} recording of sound: convert it to a .p file first")
}

/// What the file is, if its first bytes tell.
pub fn by_content(bytes: &[u8]) -> Option<String> {
    let starts = |signature: &str| bytes.starts_with(signature.as_bytes());
    if starts("RIFF") && bytes.get(8..12) == Some(b"WAVE") {
        Some(sound("WAV"))
    } else if starts("Compressed Square Wave") {
        Some(sound("CSW"))
    } else if ["PLUS3DOS", "ZXST", "PZXT"].into_iter().any(starts) || is_spectrum_tap(bytes) {
        Some(other_machine(SPECTRUM))
    } else {
        is_zx80(bytes).then(|| other_machine(ZX80))
    }
}

/// What a file that is no ZX81 tape claims to be. These formats have no signature.
pub fn by_extension(path: &Path) -> Option<String> {
    let kinds: [(&[&str], _); 3] = [
        (&["o", "80"], ZX80),
        (&["tap", "sna"], SPECTRUM),
        (&["z80"], "a snapshot, most likely of a ZX Spectrum"),
    ];
    let (_, kind) = kinds.iter().find(|(all, _)| has_extension(path, all))?;
    Some(format!("by its name {}", other_machine(kind)))
}

/// It starts with a header block: a length of 19, a flag of 0, and a checksum that holds.
fn is_spectrum_tap(bytes: &[u8]) -> bool {
    let sum = |block: &[u8]| block.iter().fold(0, |sum, byte| sum ^ byte);
    bytes.starts_with(&[19, 0, 0]) && bytes.get(2..21).map(sum) == Some(0)
}

/// A ZX80 saves from the start of RAM. Its ERR_NR comes first, and VARS and E_LINE are at byte 8.
pub fn is_zx80(bytes: &[u8]) -> bool {
    const PROGRAM: usize = 40;
    const END_OF_VARIABLES: u8 = 0x80;
    let offset = |at: usize| {
        let address = u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?);
        address.checked_sub(RAM).map(usize::from)
    };
    let (Some(variables), Some(end)) = (offset(8), offset(10)) else {
        return false;
    };
    // Machine code may overwrite the marker, but SAVE is nearly always a command, as PPC shows.
    let was_typed = bytes[2..4] == [0xFE, 0xFF];
    bytes[0] == u8::MAX
        && (PROGRAM..end).contains(&variables)
        && bytes
            .get(end - 1)
            .is_some_and(|&last| last == END_OF_VARIABLES || was_typed)
}
