//! The ULA, to the T-state: its sync pulses, its NMI and WAIT, and the dots that it shifts out.
//!
//! It runs with a fitted ROM, and for a program that has its own display routine. Its times are
//! those of the processor's work.

mod raster;
mod television;

pub use raster::Raster;
pub(crate) use raster::{LONGEST_ROW, Row};

use crate::colour::{Attribute, Colour};
use crate::stored::{self, Damaged, MOST_WORK, require};
use television::Television;

/// T-states from one sync pulse to the next, and the length of each.
pub const LINE: u64 = 207;
const PULSE: u64 = 16;
/// Time for a whole frame, wherever in one it starts.
pub const THREE_FRAMES: u64 = 3 * 312 * LINE;
/// From the acknowledgement of an INT, which restarts the line, to the next pulse.
const PULSE_AFTER_INT: u64 = 20;
/// The picture is gone after this many lines with no frame drawn.
const LINES_TO_FADE: u64 = 700;

/// A bit for each T-state of an instruction in which the processor samples WAIT: the second of each
/// machine cycle.
pub(crate) type WaitSamples = u64;

pub(crate) enum Interrupt {
    Nmi,
    Int,
}

#[derive(Clone, Default)]
pub struct Ula {
    is_running: bool,
    next_pulse: u64,
    /// The row of dots in each character that this line shows.
    row: u8,
    /// When the long pulse began that the program is holding, if it is.
    held_sync: Option<u64>,
    makes_nmis: bool,
    is_nmi_due: bool,
    /// INT is wired to bit 6 of the refresh address, and is heard only if interrupts are enabled.
    is_int_due: bool,
    is_halted: bool,
    television: Television,
    /// Since the speaker last asked.
    has_drawn: bool,
}

impl Ula {
    /// As at switching on.
    pub fn switch_on(&mut self) {
        self.is_running = true;
    }

    /// One that takes over at `time`, in a `blank_line` with the NMIs on or else with them off.
    pub(crate) fn started(time: u64, blank_line: Option<u8>) -> Self {
        Self {
            is_running: true,
            next_pulse: time + LINE,
            makes_nmis: blank_line.is_some(),
            television: Television::at(blank_line.unwrap_or(0), time),
            ..Self::default()
        }
    }

    pub fn stop(&mut self) {
        self.is_running = false;
    }

    #[inline]
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn makes_nmis(&self) -> bool {
        self.makes_nmis
    }

    /// The last whole frame.
    pub(crate) fn finished(&self) -> &Raster {
        self.television.finished()
    }

    pub(crate) fn show(&mut self, picture: Raster) {
        self.television.show(picture);
    }

    #[inline]
    pub(crate) fn draw(&mut self, time: u64, dots: &Row) {
        self.has_drawn = true;
        self.television.draw(time, dots);
    }

    /// Colours the dots that are drawn from `time`.
    pub(crate) fn paint(&mut self, time: u64, attribute: Attribute, border: Colour) {
        self.television.paint(time, attribute, border);
    }

    /// Says that the `border` has had its colour up to this line.
    pub(crate) fn end_border(&mut self, border: Colour) {
        if self.is_running {
            self.television.end_border(border);
        }
    }

    pub(crate) fn take_has_drawn(&mut self) -> bool {
        std::mem::take(&mut self.has_drawn)
    }

    #[inline]
    pub(crate) fn row(&self) -> u8 {
        self.row
    }

    /// The processor has reached a HALT.
    #[inline]
    pub fn halt(&mut self) {
        self.is_halted = true;
    }

    #[inline]
    pub(crate) fn is_halted(&self) -> bool {
        self.is_halted
    }

    #[inline]
    pub(crate) fn set_int(&mut self, is_due: bool) {
        self.is_int_due = is_due;
    }

    /// The interrupt that the processor acknowledges at `time`, if one is due.
    #[inline]
    pub(crate) fn take_interrupt(&mut self, is_int_enabled: bool, time: u64) -> Option<Interrupt> {
        let interrupt = if self.is_nmi_due {
            self.is_nmi_due = false;
            Interrupt::Nmi
        } else if self.is_int_due && is_int_enabled {
            self.next_pulse = time + PULSE_AFTER_INT;
            Interrupt::Int
        } else {
            return None;
        };
        self.is_halted = false;
        Some(interrupt)
    }

    #[inline]
    pub fn advance_to(&mut self, time: u64) {
        if time >= self.next_pulse {
            self.pass_pulses(time);
        }
    }

    /// The same a line at a time, as if it had been told of each instruction.
    #[inline]
    pub fn advance_by_lines_to(&mut self, time: u64) {
        while time >= self.next_pulse {
            self.pass_pulses(self.next_pulse);
        }
    }

    /// Whether it can neither interrupt the processor nor hold it up, unless INT is enabled.
    #[inline]
    pub(crate) fn is_quiet(&self) -> bool {
        !(self.makes_nmis || self.is_nmi_due || self.is_halted)
    }

    #[inline]
    pub(crate) fn time_to_pulse(&self, now: u64) -> u64 {
        self.next_pulse.saturating_sub(now)
    }

    fn pass_pulses(&mut self, time: u64) {
        let lines = (time - self.next_pulse) / LINE + 1;
        self.is_nmi_due |= self.makes_nmis;
        self.pass_lines(lines);
        self.next_pulse += lines * LINE;
        self.television.start_line(self.next_pulse - LINE);
    }

    fn pass_lines(&mut self, lines: u64) {
        self.row = match self.held_sync {
            Some(_) => 0,
            None => self.row.wrapping_add(lines as u8) % 8,
        };
        self.television
            .pass_lines(lines.min(LINES_TO_FADE) as u16, self.next_pulse);
    }

    /// Skips blank lines in which the program has run elsewhere. The last one starts at `time`.
    pub fn skip_margin(&mut self, lines: u8, time: u64, is_nmi_due: bool) {
        self.next_pulse = time;
        self.pass_lines(lines.into());
        self.television.start_line(time);
        (self.next_pulse, self.is_nmi_due) = (time + LINE, is_nmi_due);
    }

    /// A read of any even port starts the vertical sync, unless NMIs are on. Then it must pass
    /// no lines, since [`skip_margin`](Self::skip_margin) is yet to count those of a program's turn.
    pub(crate) fn input(&mut self, time: u64) {
        if !self.makes_nmis {
            self.advance_to(time);
            self.held_sync.get_or_insert(time);
            self.row = 0;
        }
    }

    /// Whether the NMIs are on, and stay so after a write that `switches_nmis` in this way.
    pub fn keeps_nmis(&self, switches_nmis: Option<bool>) -> bool {
        self.makes_nmis && switches_nmis != Some(false)
    }

    /// Any write ends the vertical sync. One that leaves the NMIs on passes no lines, as for a read.
    pub(crate) fn output(&mut self, switches_nmis: Option<bool>, time: u64) {
        if self.keeps_nmis(switches_nmis) {
            return;
        }
        self.advance_to(time);
        if let Some(start) = self.held_sync.take() {
            self.television.end_sync(time - start);
        }
        self.makes_nmis = switches_nmis == Some(true);
        self.is_nmi_due |= self.makes_nmis && time < self.end_of_pulse();
    }

    fn end_of_pulse(&self) -> u64 {
        (self.next_pulse + PULSE).saturating_sub(LINE)
    }

    /// How long WAIT holds up the machine cycles from `start`. It lasts as long as the NMI does,
    /// and so a HALT ends at the same point of every line.
    #[inline]
    pub(crate) fn wait_during(&self, start: u64, samples: WaitSamples) -> u64 {
        let release = self.end_of_pulse();
        if !self.makes_nmis || start >= release {
            return 0;
        }
        let onset = release.saturating_sub(PULSE + start);
        let later = samples.checked_shr(onset as u32).unwrap_or(0);
        release.saturating_sub(start + onset + u64::from(later.trailing_zeros()))
    }

    /// `now` is the processor's work.
    pub(crate) fn stored(&self, now: u64) -> Option<stored::Ula> {
        self.is_running.then(|| stored::Ula {
            to_next_pulse: self.next_pulse.wrapping_sub(now) as i64,
            since_sync: self.held_sync.map(|start| now.saturating_sub(start)),
            row: self.row,
            makes_nmis: self.makes_nmis,
            is_nmi_due: self.is_nmi_due,
            is_int_due: self.is_int_due,
            is_halted: self.is_halted,
            television: self.television.stored(now),
        })
    }

    pub(crate) fn restored(stored: &stored::Ula, now: u64) -> Result<Self, Damaged> {
        let is_pulse_near = (1 - MOST_WORK as i64..=LINE as i64).contains(&stored.to_next_pulse);
        require(
            stored.since_sync < Some(MOST_WORK) && is_pulse_near,
            "ULA's time",
        )?;
        require(stored.row < 8, "row of a character")?;
        Ok(Self {
            is_running: true,
            next_pulse: now.wrapping_add_signed(stored.to_next_pulse),
            row: stored.row,
            held_sync: stored.since_sync.map(|since| now - since),
            makes_nmis: stored.makes_nmis,
            is_nmi_due: stored.is_nmi_due,
            is_int_due: stored.is_int_due,
            is_halted: stored.is_halted,
            television: Television::restored(&stored.television, now)?,
            has_drawn: false,
        })
    }
}
