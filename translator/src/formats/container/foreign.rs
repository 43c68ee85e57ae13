//! Files that are easily taken for a ZX81 tape or an Elf's image.

use super::has_extension;
use recomp81_basic::system::RAM;
use std::path::Path;

pub const SPECTRUM: &str = "a ZX Spectrum file";
pub const ZX80: &str = "a ZX80 program";
pub const CHIP8: &str = "a CHIP-8 program";
pub const VIP: &str = "a COSMAC VIP program";
const EIGHTY_ONE: &str = "an EightyOne snapshot";
const ZESARUX: &str = "a ZEsarUX snapshot";

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"PLUS3DOS", SPECTRUM),
    (b"PZXT", SPECTRUM),
    (b"ZXST", "an SZX snapshot of a ZX Spectrum"),
    (b"RZX!", "an RZX recording of a ZX Spectrum"),
    (b"[MACHINE]", EIGHTY_ONE),
    (b"[CPU]", EIGHTY_ONE),
    (b"ZSF ZEsarUX", ZESARUX),
    (b"MAMESAVE", "a MAME snapshot"),
    (b"RASTATE", "a RetroArch snapshot"),
    (b"#RZIPv", "a RetroArch snapshot"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"\x1F\x8B\x08", "a gzip archive"),
    (b"%PDF-", "a PDF document"),
    (br"{\rtf", "an RTF document"),
];

/// These formats have no signature, or have not always had one.
const EXTENSIONS: &[(&[&str], &str)] = &[
    (&["o", "80"], ZX80),
    (&["tap"], SPECTRUM),
    (&["sna", "sp"], "a snapshot of a ZX Spectrum"),
    (&["z80"], "a snapshot, most likely of a ZX Spectrum"),
    (&["z81"], EIGHTY_ONE),
    (&["zsf", "zx"], ZESARUX),
    (&["ace"], "a snapshot of a Jupiter Ace"),
    (&["ch8", "c8", "c8x", "ch10", "sc8", "xo8"], CHIP8),
    (&["vip"], VIP),
    (&["st2"], "an RCA Studio II cartridge"),
];

pub fn other_machine(kind: &str) -> String {
    format!("this is {kind}, and not a ZX81 tape")
}

pub fn sound(format: &str) -> String {
    format!("this is a {format} recording of sound: convert it to a .p file first")
}

/// The kind of file that starts with these bytes.
pub fn signed_kind(bytes: &[u8]) -> Option<&'static str> {
    let (_, kind) = (SIGNATURES.iter()).find(|(signature, _)| bytes.starts_with(signature))?;
    Some(kind)
}

/// The kind of file that has such a name.
pub fn named_kind(path: &Path) -> Option<&'static str> {
    let (_, kind) = (EXTENSIONS.iter()).find(|(all, _)| has_extension(path, all))?;
    Some(kind)
}

pub fn sound_format(bytes: &[u8]) -> Option<&'static str> {
    if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE") {
        Some("WAV")
    } else {
        bytes
            .starts_with(b"Compressed Square Wave")
            .then_some("CSW")
    }
}

/// Why the file is no ZX81 tape, if its first bytes tell.
pub fn by_content(bytes: &[u8]) -> Option<String> {
    let kind = signed_kind(bytes)
        .or(is_spectrum_tap(bytes).then_some(SPECTRUM))
        .or(is_zx80(bytes).then_some(ZX80));
    sound_format(bytes).map(sound).or(kind.map(other_machine))
}

/// What a file that is no ZX81 tape claims to be.
pub fn by_extension(path: &Path) -> Option<String> {
    Some(format!("by its name {}", other_machine(named_kind(path)?)))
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
