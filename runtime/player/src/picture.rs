//! What a machine shows.

use std::io::{self, Write};

/// A black and white picture, with its border.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    /// One grey level for each pixel, row by row.
    levels: Vec<u8>,
}

impl Picture {
    pub const PAPER: u8 = 255;
    pub const INK: u8 = 0;

    pub fn blank(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            levels: vec![Self::PAPER; (width * height) as usize],
        }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    pub fn levels(&self) -> &[u8] {
        &self.levels
    }

    #[cfg(feature = "window")]
    pub fn set(&mut self, x: u32, y: u32, level: u8) {
        self.levels[(y * self.width + x) as usize] = level;
    }

    /// Draws eight pixels rightwards from (`x`, `y`), in ink where `bits` are set.
    pub fn draw_byte(&mut self, x: u32, y: u32, bits: u8) {
        let pixels = &mut self.levels[(y * self.width + x) as usize..][..8];
        for (bit, pixel) in pixels.iter_mut().enumerate() {
            let inked = bits << bit & 0x80 != 0;
            *pixel = if inked { Self::INK } else { Self::PAPER };
        }
    }

    pub fn write_png(&self, file: impl Write) -> io::Result<()> {
        let (width, height) = self.size();
        let mut writer = png::Encoder::new(file, width, height).write_header()?;
        writer.write_image_data(self.levels())?;
        Ok(writer.finish()?)
    }
}
