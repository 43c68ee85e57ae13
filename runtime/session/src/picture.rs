//! What a machine shows.

use std::io;

/// A picture, with its border.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    /// One level for each pixel, row by row.
    levels: Vec<u8>,
    /// The colours of the lowest levels. The others are greys, for a host's own words.
    palette: Vec<[u8; 3]>,
}

impl Picture {
    /// The level of a blank picture, and of any picture's border.
    pub const BACKGROUND: u8 = 0;

    pub fn blank((width, height): (u32, u32), palette: &[[u8; 3]]) -> Self {
        let levels = vec![Self::BACKGROUND; (width * height) as usize];
        Self::from_levels(width, levels, palette)
    }

    pub(crate) fn from_levels(width: u32, levels: Vec<u8>, palette: &[[u8; 3]]) -> Self {
        Self {
            width,
            height: levels.len() as u32 / width,
            levels,
            palette: palette.to_vec(),
        }
    }

    /// The red, green and blue of each level.
    pub fn colours(&self) -> [[u8; 3]; 256] {
        std::array::from_fn(|level| *self.palette.get(level).unwrap_or(&[level as u8; 3]))
    }

    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    pub fn levels(&self) -> &[u8] {
        &self.levels
    }

    pub fn fill(&mut self, (left, top): (u32, u32), (width, height): (u32, u32), level: u8) {
        for y in top..top + height {
            self.levels[(y * self.width + left) as usize..][..width as usize].fill(level);
        }
    }

    pub fn set(&mut self, x: u32, y: u32, level: u8) {
        self.levels[(y * self.width + x) as usize] = level;
    }

    /// A greyscale file if the palette has no colour, and else an indexed one.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let (colours, mut file) = (self.colours(), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        let is_grey = self.palette.iter().all(|&colour| colour == [colour[0]; 3]);
        let samples = if is_grey {
            let grey = |&level: &u8| colours[usize::from(level)][0];
            &Vec::from_iter(self.levels.iter().map(grey))
        } else {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(colours.concat());
            &self.levels
        };
        let mut writer = encoder.write_header()?;
        writer.write_image_data(samples)?;
        writer.finish()?;
        Ok(file)
    }
}
