//! What a machine shows.

use std::io::{self, Write};

/// A picture, with its border.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    /// One level for each pixel, row by row.
    levels: Vec<u8>,
    /// The colours of the lowest levels. The others are greys.
    palette: &'static [[u8; 3]],
}

impl Picture {
    pub const PAPER: u8 = 255;
    pub const INK: u8 = 0;

    pub fn blank(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            levels: vec![Self::PAPER; (width * height) as usize],
            palette: &[],
        }
    }

    /// A picture that is all in the first colour of `palette`.
    pub fn in_colour((width, height): (u32, u32), palette: &'static [[u8; 3]]) -> Self {
        let levels = vec![0; (width * height) as usize];
        Self {
            width,
            height,
            levels,
            palette,
        }
    }

    /// The red, green and blue of each level.
    pub fn colours(&self) -> [[u8; 3]; 256] {
        std::array::from_fn(|level| *self.palette.get(level).unwrap_or(&[level as u8; 3]))
    }

    /// The level of whatever surrounds it.
    #[cfg(feature = "window")]
    pub fn background(&self) -> u8 {
        if self.palette.is_empty() {
            Self::PAPER
        } else {
            0
        }
    }

    pub fn fill(&mut self, (left, top): (u32, u32), (width, height): (u32, u32), level: u8) {
        for y in top..top + height {
            self.levels[(y * self.width + left) as usize..][..width as usize].fill(level);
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
        let mut encoder = png::Encoder::new(file, width, height);
        if !self.palette.is_empty() {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(self.colours().concat());
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.levels())?;
        Ok(writer.finish()?)
    }
}
