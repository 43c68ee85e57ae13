//! The CDP1861 video chip: its timing within a frame, and the bytes that it is sent.

use std::ops::Range;

/// Machine cycles in a line and in a frame.
const LINE: u64 = 14;
pub const FRAME: u64 = 262 * LINE;

const SHOWN: Range<u64> = 80 * LINE..208 * LINE;
const INTERRUPT: Range<u64> = 78 * LINE..SHOWN.start;
/// EF1 is asserted for four lines before the picture starts, and again before it ends.
const WARNINGS: [Range<u64>; 2] = [
    SHOWN.start - 4 * LINE..SHOWN.start,
    SHOWN.end - 4 * LINE..SHOWN.end,
];
/// Where in a line DMA is asked for. That leaves a handler 29 cycles before the first burst.
const BURST_AT: u64 = 2;
pub(crate) const BURST: usize = 8;
const ROWS: usize = 128;

/// Rows of 64 pixels. Bit 7 is on the left, and a set bit is lit.
pub type Raster = [[u8; BURST]; ROWS];
const DARK: Raster = [[0; BURST]; ROWS];

#[derive(Clone, Debug)]
pub(crate) struct Pixie {
    /// When the next burst of DMA is asked for, while the display is on.
    next_burst: Option<u64>,
    /// The number of the frame in `drawing`, and the picture of the one before.
    frame: u64,
    drawing: Raster,
    finished: Raster,
}

impl Default for Pixie {
    fn default() -> Self {
        Self {
            next_burst: None,
            frame: 0,
            drawing: DARK,
            finished: DARK,
        }
    }
}

/// The first time from `clock` on at which DMA is asked for.
fn burst_from(clock: u64) -> u64 {
    let (frame, within) = (clock - clock % FRAME, clock % FRAME);
    match within
        .saturating_sub(BURST_AT)
        .next_multiple_of(LINE)
        .max(SHOWN.start)
    {
        line if line < SHOWN.end => frame + line + BURST_AT,
        _ => frame + FRAME + SHOWN.start + BURST_AT,
    }
}

impl Pixie {
    pub fn switch(&mut self, is_on: bool, clock: u64) {
        self.next_burst = is_on.then(|| self.next_burst.unwrap_or(burst_from(clock)));
    }

    /// The chip as a state has it, if a run can have left it so at `clock`. A burst is never a frame
    /// early or late.
    pub fn resume(
        next_burst: Option<u64>,
        frame: u64,
        [drawing, finished]: [Raster; 2],
        clock: u64,
    ) -> Option<Self> {
        let is_near = |due: u64| due.abs_diff(clock) <= FRAME && burst_from(due) == due;
        let is_possible = frame <= clock / FRAME && next_burst.is_none_or(is_near);
        is_possible.then_some(Self {
            next_burst,
            frame,
            drawing,
            finished,
        })
    }

    /// What [`resume`](Self::resume) takes.
    pub fn parts(&self) -> (Option<u64>, u64, [&Raster; 2]) {
        (self.next_burst, self.frame, [&self.drawing, &self.finished])
    }

    /// EF1, which works with the display off too.
    pub fn is_warning(clock: u64) -> bool {
        WARNINGS
            .iter()
            .any(|lines| lines.contains(&(clock % FRAME)))
    }

    pub fn is_interrupting(&self, clock: u64) -> bool {
        self.next_burst.is_some() && INTERRUPT.contains(&(clock % FRAME))
    }

    pub fn wants_burst(&self, clock: u64) -> bool {
        self.next_burst.is_some_and(|due| clock >= due)
    }

    /// The next time after `clock` at which it may want the processor.
    pub fn next_event(&self, clock: u64) -> Option<u64> {
        let burst = self.next_burst?;
        let interrupt = burst - burst % FRAME + INTERRUPT.start;
        // Interrupts may be enabled at any moment while the request lasts.
        let is_first_row = burst % FRAME == SHOWN.start + BURST_AT;
        Some(if is_first_row {
            interrupt.max(clock + 1).min(burst)
        } else {
            burst
        })
    }

    /// Takes the burst that was asked for.
    pub fn draw(&mut self, bytes: [u8; BURST]) {
        let Some(due) = self.next_burst else { return };
        if due / FRAME != self.frame {
            (self.finished, self.drawing, self.frame) = (self.picture(due), DARK, due / FRAME);
        }
        if let Some(row) = self
            .drawing
            .get_mut(((due % FRAME).wrapping_sub(SHOWN.start) / LINE) as usize)
        {
            *row = bytes;
        }
        self.next_burst = Some(burst_from(due + 1));
    }

    /// The last whole frame before `clock`.
    pub fn picture(&self, clock: u64) -> Raster {
        match (clock / FRAME).saturating_sub(self.frame) {
            0 => self.finished,
            1 => self.drawing,
            _ => DARK,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_has_128_bursts_a_line_apart_from_30_cycles_after_the_interrupt() {
        let bursts: Vec<_> =
            std::iter::successors(Some(burst_from(0)), |&last| Some(burst_from(last + 1)))
                .take(129)
                .collect();
        assert_eq!(bursts[0], INTERRUPT.start + 30);
        assert_eq!(bursts[127], bursts[0] + 127 * 14);
        assert_eq!(bursts[128], bursts[0] + 3668);
    }
}
