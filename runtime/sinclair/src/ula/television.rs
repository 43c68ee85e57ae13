//! A television, which makes a picture of the ULA's dots and sync pulses.

use super::LINE;
use crate::stored::{self, Bytes, Damaged, MOST_WORK, require};

/// The usual 256 by 192 dots, with a border of 16 that a program can also draw in.
const BYTES: usize = 36;
const LINES: usize = 224;

/// Eight dots to a byte, the leftmost in bit 7, and set where they are black.
pub type Dots = [[u8; BYTES]; LINES];

/// T-states from a line's sync pulse to the left of the frame.
const LEFT: u64 = 43;
/// A pulse this long is a vertical sync.
const SHORTEST_VERTICAL_SYNC: u64 = LINE;
/// The set ignores a vertical sync that comes sooner.
const FEWEST_LINES: u16 = 200;
/// A frame with more lines than this is one of 50 Hz, and else one of 60 Hz.
const MOST_LINES_AT_60_HZ: u16 = 286;
/// Lines from the vertical sync to the top of the frame.
const TOP_AT_50_HZ: u16 = 40;
const TOP_AT_60_HZ: u16 = 16;

#[derive(Clone)]
pub(super) struct Television {
    line: u16,
    line_start: u64,
    is_at_60_hz: bool,
    drawing: Dots,
    finished: Dots,
}

impl Default for Television {
    fn default() -> Self {
        Self {
            line: 0,
            line_start: 0,
            is_at_60_hz: false,
            drawing: Self::BLANK,
            finished: Self::BLANK,
        }
    }
}

impl Television {
    const BLANK: Dots = [[0; BYTES]; LINES];
    /// With no vertical sync by this line, the set flies back by itself.
    const MOST_LINES: u16 = 400;

    /// One that is starting `line` at `time`.
    pub(super) fn at(line: u8, time: u64) -> Self {
        Self {
            line: line.into(),
            line_start: time,
            ..Self::default()
        }
    }

    pub(super) fn finished(&self) -> &Dots {
        &self.finished
    }

    pub(super) fn show(&mut self, picture: Dots) {
        self.finished = picture;
    }

    #[inline]
    pub(super) fn start_line(&mut self, time: u64) {
        self.line_start = time;
    }

    /// Hears `lines` pulses, the first at `time`.
    pub(super) fn pass_lines(&mut self, lines: u16, time: u64) {
        let is_too_soon = (self.line_start + 1..self.line_start + LINE / 2).contains(&time);
        self.line += lines - u16::from(is_too_soon && lines > 0);
        if self.line >= Self::MOST_LINES {
            self.fly_back();
        }
    }

    pub(super) fn end_sync(&mut self, length: u64) {
        if length < SHORTEST_VERTICAL_SYNC {
            return;
        }
        if self.line >= FEWEST_LINES {
            self.is_at_60_hz = self.line <= MOST_LINES_AT_60_HZ;
            self.fly_back();
        } else if self.drawing == Self::BLANK {
            self.line = 0;
        }
    }

    fn fly_back(&mut self) {
        self.finished = std::mem::replace(&mut self.drawing, Self::BLANK);
        self.line = 0;
    }

    /// Draws eight dots, two in each T-state from `time`.
    #[inline]
    pub(super) fn draw(&mut self, time: u64, dots: u8) {
        let top = if self.is_at_60_hz {
            TOP_AT_60_HZ
        } else {
            TOP_AT_50_HZ
        };
        let Some(line) = self
            .drawing
            .get_mut(usize::from(self.line.wrapping_sub(top)))
        else {
            return;
        };
        // Counted from a byte before the frame, where dots are cut off.
        let x = (time + 4)
            .wrapping_sub(self.line_start + LEFT)
            .wrapping_mul(2) as usize;
        let parts = (u16::from(dots) << (8 - x % 8)).to_be_bytes();
        for (index, part) in [(x / 8).wrapping_sub(1), x / 8].into_iter().zip(parts) {
            if let Some(byte) = line.get_mut(index) {
                *byte |= part;
            }
        }
    }

    pub(super) fn stored(&self, now: u64) -> stored::Television {
        stored::Television {
            finished: Bytes(self.finished.concat()),
            drawing: Bytes(self.drawing.concat()),
            line: self.line,
            since_line_start: now.saturating_sub(self.line_start),
            is_at_60_hz: self.is_at_60_hz,
        }
    }

    pub(super) fn restored(stored: &stored::Television, now: u64) -> Result<Self, Damaged> {
        let is_possible = stored.line < Self::MOST_LINES && stored.since_line_start < MOST_WORK;
        require(is_possible, "line of the picture")?;
        Ok(Self {
            line: stored.line,
            line_start: now - stored.since_line_start,
            is_at_60_hz: stored.is_at_60_hz,
            drawing: dots(&stored.drawing)?,
            finished: dots(&stored.finished)?,
        })
    }
}

fn dots(Bytes(bytes): &Bytes) -> Result<Dots, Damaged> {
    let mut dots = Television::BLANK;
    require(bytes.len() == dots.as_flattened().len(), "picture")?;
    dots.as_flattened_mut().copy_from_slice(bytes);
    Ok(dots)
}
