//! Programs that draw their own picture, with no ROM.
//!
//! Such a program points IX at its routine, which the NMI at the end of each margin then runs. That
//! routine runs under the ULA. In the margins the rest of the program runs as it usually
//! does, and is given the time that the NMIs there would leave it.

use super::{Display, Driver, margin};
use crate::addresses::{PICTURE, SYNC};
use recomp81_basic::system::{MARGIN, RAM};
use recomp81_sinclair::{Hardware, LINE, WORK_PER_LINE, switches_nmis};
use recomp81_z80::Pair::{IX, IY, SP};

/// A program may leave some frames to the usual routine, and yet not be done with its own.
const USUAL_MARGINS_TO_END: u8 = 16;

/// Who has the processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The program, in a margin of `lines` that ends when its work reaches `end`.
    Margin { lines: u8, end: u64 },
    /// The program, with no NMIs to interrupt it.
    Unbroken,
    /// The display routine, until the stack is back at `stack`. A line of BASIC is never
    /// interrupted, so the program may be `ahead` by the work of several margins.
    Routine { stack: u16, ahead: u64 },
}

pub fn has_moved_ix(hw: &Hardware) -> bool {
    ![PICTURE, SYNC].contains(&hw.cpu.pair(IX))
}

/// Whether the program has moved a register that the display routine goes by. That jumps to IX, and
/// finds MARGIN and CDFLAG through IY.
pub fn steers_display(hw: &Hardware) -> bool {
    has_moved_ix(hw) || hw.cpu.pair(IY) != RAM
}

impl Display {
    #[inline]
    pub fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// The work at which the program has to give way to its display routine.
    pub fn end_of_turn(&self, hw: &Hardware) -> u64 {
        match self.turn {
            Some(Turn::Margin { end, .. }) => end,
            Some(Turn::Routine { .. }) => 0,
            _ if hw.clock.is_slow() && steers_display(hw) => hw.clock.work_at(self.next_frame),
            _ => u64::MAX,
        }
    }

    pub fn is_routine_due(&self, hw: &Hardware) -> bool {
        self.turn.is_some() && hw.clock.work() >= self.end_of_turn(hw)
    }
}

impl Driver<'_> {
    /// Hands the frames over to the ULA, in a margin that has `lines` to go.
    pub fn start_own(&mut self, lines: u8) {
        if self.hw.clock.is_slow() {
            self.set_lines_to_go(lines);
        }
        self.hw
            .start_ula(self.hw.memory.byte(MARGIN).saturating_sub(lines));
        self.state.usual_margins = 0;
        self.give_turn_to_program(0);
    }

    pub(super) fn stop_ula(&mut self) {
        self.state.turn = None;
        self.hw.ula.stop();
    }

    /// The NMIs count up to zero in A'.
    fn set_lines_to_go(&mut self, lines: u8) {
        let shadow = &mut self.hw.cpu.shadows[3];
        *shadow = *shadow & 0xFF | u16::from(lines.wrapping_neg()) << 8;
    }

    fn lines_to_go(&self) -> u8 {
        ((self.hw.cpu.shadows[3] >> 8) as u8).wrapping_neg().max(1)
    }

    /// Brings A' up to date with the NMIs since they were started, under the usual routine. Each
    /// time that it reaches zero, another margin begins.
    fn count_nmis(&mut self) {
        let passed = self.hw.clock.work_at_this_pace() / WORK_PER_LINE;
        let (first, later) = (self.lines_to_go(), margin(self.hw.clock.hz()) - 1);
        self.set_lines_to_go(match passed.checked_sub(first.into()) {
            None => first - passed as u8,
            Some(beyond) => later - (beyond % u64::from(later)) as u8,
        });
    }

    pub fn give_turn_to_program(&mut self, ahead: u64) {
        let lines = self.lines_to_go();
        let hw = &mut *self.hw;
        let end = (hw.clock.work() + u64::from(lines) * WORK_PER_LINE).saturating_sub(ahead);
        self.state.turn = Some(match hw.ula.makes_nmis() {
            true => Turn::Margin { lines, end },
            false => Turn::Unbroken,
        });
        let deadline = hw.clock.deadline().min(self.state.end_of_turn(hw));
        hw.clock.set_deadline(deadline);
    }

    pub fn give_turn_to_routine(&mut self, ahead: u64) {
        let stack = self.hw.cpu.pair(SP);
        self.state.turn = Some(Turn::Routine { stack, ahead });
    }

    /// Ends the program's turn, up to `lines_short` before the end of any margin, and says how far
    /// it has gone past that end.
    fn end_turn(&mut self, lines_short: u8) -> u64 {
        let Some(Turn::Margin { lines, end }) = self.state.turn else {
            return 0;
        };
        let (clock, ula) = (&mut self.hw.clock, &mut self.hw.ula);
        let work = clock.work();
        let left = end.saturating_sub(work).div_ceil(WORK_PER_LINE);
        let left = (left.min(lines.into()) as u8).max(lines_short);
        clock.wait_until(clock.now() + u64::from(lines - left) * (LINE - WORK_PER_LINE));
        ula.skip_margin(lines - left + lines_short, work, lines_short > 0);
        self.set_lines_to_go(left);
        self.state.turn = Some(Turn::Unbroken);
        work.saturating_sub(end)
    }

    /// Ends a margin with its last NMI due, and says how far the program is ahead. Gives `None` if
    /// the usual routine has taken over again, as it does at once if the program `is_waiting`.
    pub fn end_margin(&mut self, is_waiting: bool) -> Option<u64> {
        let ahead = self.end_turn(1);
        let usual_margins = &mut self.state.usual_margins;
        *usual_margins = match steers_display(self.hw) {
            true => 0,
            false => usual_margins.saturating_add(1),
        };
        let is_settled = *usual_margins >= USUAL_MARGINS_TO_END || is_waiting;
        if is_settled && self.hw.cpu.pair(IX) == PICTURE {
            self.stop_ula();
            self.set_pace(self.hw.ula.makes_nmis());
            return None;
        }
        Some(ahead)
    }

    /// Machine code has jumped above 32K, or into the ROM's display routine.
    pub fn enter_routine(&mut self) {
        if self.state.turn.is_none() {
            self.start_own(self.hw.memory.byte(MARGIN));
        }
        let ahead = self.end_turn(0);
        self.hw.ula.advance_to(self.hw.clock.work());
        self.give_turn_to_routine(ahead);
    }

    /// An OUT by the program, outside any display routine.
    pub fn write_port(&mut self, port: u16, value: u8) {
        self.catch_up();
        let (is_own, switch) = (self.state.turn.is_some(), switches_nmis(port));
        let keeps_nmis = self.hw.ula.keeps_nmis(switch);
        let ahead = (is_own && !keeps_nmis).then(|| self.end_turn(0));
        self.hw.write_port(port, value);
        match (ahead, switch) {
            (Some(ahead), _) => self.give_turn_to_program(ahead),
            (None, Some(is_on)) if !is_own => {
                if !is_on && self.hw.clock.is_slow() {
                    self.count_nmis();
                }
                self.set_pace(is_on);
            }
            (None, _) => {}
        }
    }

    /// A HALT lasts until the next line's NMI. Says whether there will be one.
    pub fn halt(&mut self) -> bool {
        let clock = &mut self.hw.clock;
        if let Some(Turn::Margin { end, .. }) = self.state.turn {
            clock.spend(end.saturating_sub(clock.work() + 1) % WORK_PER_LINE + 1);
        } else if clock.is_slow() {
            clock.spend(WORK_PER_LINE - clock.work_at_this_pace() % WORK_PER_LINE);
        }
        self.hw.is_interrupted()
    }
}
