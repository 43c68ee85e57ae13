//! Programs for the Elf II's relatives, which would leave its screen dark.

use super::Piece;
use recomp81_files::format::Format;
use std::path::Path;

/// CHIP-8's instruction to clear the screen. An 1802 that starts so waits for ever.
const CLEAR_SCREEN: [u8; 2] = [0x00, 0xE0];
/// Points R1 at the display handler in the VIP's ROM, as its CHIP-8 interpreter and most of its
/// other programs do.
const USE_VIP_HANDLER: [u8; 6] = [0xF8, 0x81, 0xB1, 0xF8, 0x46, 0xA1];
const VIP_ROM: usize = 0x8000;

pub fn file_kind(path: &Path, bytes: &[u8]) -> Option<Format> {
    // Other names, such as .o and .tap, are given to an Elf's files too.
    let named = Format::by_name(path).filter(|kind| matches!(kind, Format::Chip8 | Format::Vip));
    Format::by_signature(bytes).or(named)
}

pub fn image_kind(image: &[u8]) -> Option<Format> {
    let mut stretches = image.windows(USE_VIP_HANDLER.len());
    if image.len() <= VIP_ROM && stretches.any(|code| code == USE_VIP_HANDLER) {
        Some(Format::Vip)
    } else {
        image.starts_with(&CLEAR_SCREEN).then_some(Format::Chip8)
    }
}

pub fn is_s_record(line: &Piece) -> bool {
    const SHORTEST: usize = "9030000FC".len();
    (line.text.strip_prefix('S')).is_some_and(|digits| {
        digits.len() >= SHORTEST && digits.chars().all(|c| c.is_ascii_hexdigit())
    })
}
