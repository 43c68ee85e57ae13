//! What stands where the ROM would be: its tables, a font of our own, and noise.

mod font;
mod keys;
mod keywords;

pub use keys::{keys_for, shifted_code, table_entry};
pub use keywords::{codes as keyword_codes, spellings};

use crate::addresses::{FONT, KEY_TABLE, KEYWORD_TABLE, STACK_BC};
use font::GLYPHS;
use recomp81_basic::code::INVERSE;
use recomp81_sinclair::{ROM_SIZE, RomImage};
use std::ops::Range;

/// Compilers start a REM with `ld a,(hl)`, whose code hides a listing, and USR leaves HL at STACK-BC.
/// So a read of that byte does not count.
const GAPS: &[Range<u16>] = &[
    0..KEY_TABLE,
    KEYWORD_TABLE.end..STACK_BC,
    STACK_BC + 1..FONT,
];

pub fn image() -> RomImage {
    let mut bytes: [u8; ROM_SIZE] = std::array::from_fn(|address| noise(address as u16));
    let tables = keys::codes().chain(keyword_codes());
    for (byte, code) in bytes[KEY_TABLE.into()..].iter_mut().zip(tables) {
        *byte = code;
    }
    bytes[FONT.into()..].copy_from_slice(GLYPHS.as_flattened());
    RomImage {
        bytes: bytes.into(),
        gaps: GAPS,
    }
}

/// Games draw random numbers and scenery from the ROM's code, and zeros would give them none.
/// Replays depend on these bytes, so they never change.
fn noise(address: u16) -> u8 {
    const ODD: u32 = 0x9E37_79B1;
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(ODD);
    let [byte, ..] = mix(mix(mix(u32::from(address) + 1))).to_be_bytes();
    if lacks(address) { byte } else { 0 }
}

/// Whether the real ROM has a byte at `address` that the stand-in has nothing for.
pub fn lacks(address: u16) -> bool {
    GAPS.iter().any(|gap| gap.contains(&address))
}

/// A character's rows of dots in our own font, which can be read whatever a program has done to the
/// machine's.
pub fn glyph(code: u8) -> [u8; 8] {
    let glyph = GLYPHS[usize::from(code) % GLYPHS.len()];
    glyph.map(|dots| if code < INVERSE { dots } else { !dots })
}
