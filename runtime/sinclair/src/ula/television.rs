//! A television, which makes a picture of the ULA's dots and sync pulses.

use super::{LINE, Raster, Row};
use crate::colour::{Attribute, Colour};
use crate::stored::{self, Damaged, MOST_WORK, require};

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
    drawing: Raster,
    finished: Raster,
}

impl Default for Television {
    fn default() -> Self {
        Self {
            line: 0,
            line_start: 0,
            is_at_60_hz: false,
            drawing: Raster::BLANK,
            finished: Raster::BLANK,
        }
    }
}

impl Television {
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

    pub(super) fn finished(&self) -> &Raster {
        &self.finished
    }

    pub(super) fn show(&mut self, picture: Raster) {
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
        } else if self.drawing.has_no_ink() {
            (self.line, self.drawing) = (0, Raster::BLANK);
        }
    }

    // Inlined, it would put a whole raster on the stack of every read of a port.
    #[inline(never)]
    fn fly_back(&mut self) {
        self.finished = std::mem::replace(&mut self.drawing, Raster::BLANK);
        self.line = 0;
    }

    /// Draws bytes of eight dots, two in each T-state from `time`.
    #[inline]
    pub(super) fn draw(&mut self, time: u64, dots: &Row) {
        let (line, end) = self.place_of(time);
        self.drawing.draw(line, end, dots);
    }

    pub(super) fn paint(&mut self, time: u64, attribute: Attribute, border: Colour) {
        let (line, end) = self.place_of(time);
        self.drawing.paint(line, end, attribute, border);
    }

    pub(super) fn end_border(&mut self, border: Colour) {
        let lines = self.line.saturating_sub(self.top());
        self.drawing.fill_lines(lines.into(), border);
        self.finished.fill_lines(usize::MAX, border);
    }

    /// The line of the frame, and the T-states from its left to the end of dots that start at `time`.
    /// Either is huge before the frame.
    #[inline]
    fn place_of(&self, time: u64) -> (usize, usize) {
        let end = (time + 4).wrapping_sub(self.line_start + LEFT);
        (self.line.wrapping_sub(self.top()).into(), end as usize)
    }

    #[inline]
    fn top(&self) -> u16 {
        if self.is_at_60_hz {
            TOP_AT_60_HZ
        } else {
            TOP_AT_50_HZ
        }
    }

    pub(super) fn stored(&self, now: u64) -> stored::Television {
        let (finished, finished_colours) = self.finished.stored();
        let (drawing, drawing_colours) = self.drawing.stored();
        stored::Television {
            finished,
            drawing,
            finished_colours,
            drawing_colours,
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
            drawing: Raster::restored(&stored.drawing, &stored.drawing_colours)?,
            finished: Raster::restored(&stored.finished, &stored.finished_colours)?,
        })
    }
}
