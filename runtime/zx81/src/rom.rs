//! What programs find where the ROM would be: the key tables, and a font of our own.

use crate::font::GLYPHS;
use crate::keyboard::{KEY_TABLE, key_table};

pub(crate) const SIZE: usize = 0x2000;
const FONT: usize = 0x1E00;

pub(crate) fn fill(rom: &mut [u8]) {
    rom.iter_mut()
        .skip(KEY_TABLE.into())
        .zip(key_table())
        .for_each(|(byte, code)| *byte = code);
    rom[FONT..].copy_from_slice(GLYPHS.as_flattened());
}
