//! The ULA, to the T-state: its sync pulses, its NMI and WAIT, and the dots that it shifts out.
//!
//! It runs with a fitted ROM, and for a program that has its own display routine. Its times are
//! those of the processor's work.

mod cycle;
mod patterns;
mod television;

pub use television::Dots;
pub(crate) use television::Television;

/// T-states from one sync pulse to the next, and the length of each.
pub(crate) const LINE: u64 = 207;
const PULSE: u64 = 16;
/// From the acknowledgement of an INT, which restarts the line, to the next pulse.
const PULSE_AFTER_INT: u64 = 20;
/// The picture is gone after this many lines with no frame drawn.
const LINES_TO_FADE: u64 = 700;

/// A bit for each T-state of an instruction in which the processor looks at WAIT: the second of
/// each machine cycle.
pub(crate) type Looks = u64;
/// For a routine whose single cycles are not known.
pub(crate) const USUAL_LOOKS: Looks = 0x2222_2222_2222_2222;

#[derive(Clone, Default)]
pub(crate) struct Ula {
    pub next_pulse: u64,
    /// The row of dots in each character that this line shows.
    pub row: u8,
    /// When the long pulse began that the program is holding, if it is.
    pub held_sync: Option<u64>,
    pub makes_nmis: bool,
    pub is_nmi_due: bool,
    /// INT is wired to bit 6 of the refresh address, and is heard only if interrupts are enabled.
    pub is_int_due: bool,
    pub is_halted: bool,
    pub television: Television,
}

impl Ula {
    #[inline]
    pub fn advance_to(&mut self, time: u64) {
        if time >= self.next_pulse {
            self.pass_pulses(time);
        }
    }

    fn pass_pulses(&mut self, time: u64) {
        let lines = (time - self.next_pulse) / LINE + 1;
        self.is_nmi_due |= self.makes_nmis;
        self.pass_lines(lines);
        self.next_pulse += lines * LINE;
        self.television.line_start = self.next_pulse - LINE;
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
    pub fn skip_margin(&mut self, lines: u8, time: u64) {
        self.next_pulse = time;
        self.pass_lines(lines.into());
        (self.television.line_start, self.next_pulse) = (time, time + LINE);
    }

    /// A read of any even port starts the vertical sync, unless NMIs are on. Then it must pass
    /// no lines, since [`skip_margin`](Self::skip_margin) is yet to count those of a program's turn.
    pub fn input(&mut self, time: u64) {
        if !self.makes_nmis {
            self.advance_to(time);
            self.held_sync.get_or_insert(time);
            self.row = 0;
        }
    }

    /// Any write ends the vertical sync.
    pub fn output(&mut self, port: u16, time: u64) {
        self.advance_to(time);
        if let Some(start) = self.held_sync.take() {
            self.television.end_sync(time - start);
        }
        let were_on = self.makes_nmis;
        self.makes_nmis = self.makes_nmis_after(port);
        self.is_nmi_due |= self.makes_nmis && !were_on && time < self.end_of_pulse();
    }

    /// Bit 0 of the port starts the NMIs, and bit 1 stops them.
    pub fn makes_nmis_after(&self, port: u16) -> bool {
        port & 1 == 0 || self.makes_nmis && port & 2 != 0
    }

    fn end_of_pulse(&self) -> u64 {
        (self.next_pulse + PULSE).saturating_sub(LINE)
    }

    /// How long WAIT holds up the machine cycles from `start`. It lasts as long as the NMI does,
    /// and so a HALT ends at the same point of every line.
    #[inline]
    fn wait_during(&self, start: u64, looks: Looks) -> u64 {
        let release = self.end_of_pulse();
        if !self.makes_nmis || start >= release {
            return 0;
        }
        let onset = release.saturating_sub(PULSE + start);
        let later_looks = looks.checked_shr(onset as u32).unwrap_or(0);
        release.saturating_sub(start + onset + u64::from(later_looks.trailing_zeros()))
    }

    fn acknowledge_int(&mut self, time: u64) {
        self.next_pulse = time + PULSE_AFTER_INT;
    }
}
