//! Programs that draw their own picture, with no ROM.
//!
//! Such a program points IX at its routine, which the NMI at the end of each margin then runs. That
//! routine is interpreted under the ULA. In the margins the rest of the program runs as it usually
//! does, and is given the time that the NMIs there would leave it.

use crate::dispatch::Engine;
use crate::load::LINE_START;
use crate::machine::Zx81;
use crate::machine_code::STACK_IN_USE;
use crate::rom::{self, After, display};
use crate::status::Obstacle;
use crate::ula::{LINE, USUAL_LOOKS};
use recomp81_basic::system::{MARGIN, PPC};
use recomp81_engine::Machine;
use recomp81_z80::Pair::{IX, SP};

/// What is left of a blank line after its NMI.
pub(crate) const WORK_PER_LINE: u64 = 149;
/// A program may leave some frames to the ROM's routine, and yet not be done with its own.
const USUAL_MARGINS_TO_END: u8 = 16;
/// Time for a whole frame, wherever in one it starts.
pub(crate) const THREE_FRAMES: u64 = 3 * 312 * LINE;

/// Who has the processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The program, in a margin of `lines` that ends when its work reaches `end`.
    Margin { lines: u8, end: u64 },
    /// The program, with no NMIs to interrupt it.
    Unbroken,
    /// The display routine, until the stack is back at `stack`. A line of BASIC is never
    /// interrupted, so the program may be `ahead` by the work of several margins.
    Routine { stack: u16, ahead: u64 },
}

impl Zx81 {
    pub(crate) fn has_moved_ix(&self) -> bool {
        ![display::PICTURE, display::SYNC].contains(&self.cpu.pair(IX))
    }

    /// Whether the NMIs are on.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.clock.is_slow() || self.own_display.is_some() && self.ula.makes_nmis
    }

    /// Hands the frames over to the ULA, in a margin that has `lines` to go.
    pub(crate) fn start_own_display(&mut self, lines: u8) {
        (*self.ula, self.usual_margins) = Default::default();
        self.ula.television.line_start = self.meter.work;
        self.ula.next_pulse = self.meter.work + LINE;
        self.ula.makes_nmis = self.clock.is_slow();
        if self.ula.makes_nmis {
            self.set_lines_to_go(lines);
            self.ula.television.line = self.memory.byte(MARGIN).saturating_sub(lines).into();
        }
        self.clock.set_slow(self.meter.work, false);
        self.give_turn_to_program(0);
    }

    /// The ROM's own display routine is back, or there is none.
    fn end_own_display(&mut self) {
        if self.own_display.take().is_some() {
            self.set_pace(self.ula.makes_nmis);
            self.set_deadline();
        }
    }

    /// The NMIs count up to zero in A'.
    fn set_lines_to_go(&mut self, lines: u8) {
        let shadow = &mut self.cpu.shadows[3];
        *shadow = *shadow & 0xFF | u16::from(lines.wrapping_neg()) << 8;
    }

    fn give_turn_to_program(&mut self, ahead: u64) {
        let lines = ((self.cpu.shadows[3] >> 8) as u8).wrapping_neg().max(1);
        let end = (self.meter.work + u64::from(lines) * WORK_PER_LINE).saturating_sub(ahead);
        self.own_display = Some(match self.ula.makes_nmis {
            true => Turn::Margin { lines, end },
            false => Turn::Unbroken,
        });
        self.deadline = self.deadline.min(self.end_of_turn());
    }

    /// The work at which the program has to give way to its display routine.
    pub(crate) fn end_of_turn(&self) -> u64 {
        match self.own_display {
            Some(Turn::Margin { end, .. }) => end,
            Some(Turn::Routine { .. }) => 0,
            _ if self.clock.is_slow() && self.has_moved_ix() => self.clock.work_at(self.next_frame),
            _ => u64::MAX,
        }
    }

    pub(crate) fn is_in_display_routine(&self) -> bool {
        matches!(self.own_display, Some(Turn::Routine { .. }))
    }

    pub(crate) fn is_display_due(&self) -> bool {
        self.own_display.is_some() && self.meter.work >= self.end_of_turn()
    }

    /// Ends the program's turn, up to `lines_short` before the end of any margin, and says how far
    /// it has gone past that end.
    fn end_turn(&mut self, lines_short: u8) -> u64 {
        let Some(Turn::Margin { lines, end }) = self.own_display else {
            return 0;
        };
        let left = end.saturating_sub(self.meter.work).div_ceil(WORK_PER_LINE);
        let left = (left.min(lines.into()) as u8).max(lines_short);
        let waited = u64::from(lines - left) * (LINE - WORK_PER_LINE);
        self.clock.wait_until(self.meter.work, self.now() + waited);
        self.ula
            .skip_margin(lines - left + lines_short, self.meter.work);
        self.ula.is_nmi_due = lines_short > 0;
        self.set_lines_to_go(left);
        self.own_display = Some(Turn::Unbroken);
        self.meter.work.saturating_sub(end)
    }

    /// An OUT in the program's turn.
    pub(crate) fn output_in_own_turn(&mut self, port: u16) {
        if self.ula.makes_nmis && self.ula.makes_nmis_after(port) {
            return;
        }
        let ahead = self.end_turn(0);
        self.ula.output(port, self.meter.work);
        self.give_turn_to_program(ahead);
    }

    /// Machine code has jumped above 32K, or into the ROM's display routine.
    pub(crate) fn enter_display_routine(&mut self) {
        if self.own_display.is_none() {
            self.start_own_display(self.memory.byte(MARGIN));
        }
        let (ahead, stack) = (self.end_turn(0), self.cpu.pair(SP));
        self.ula.advance_to(self.meter.work);
        self.own_display = Some(Turn::Routine { stack, ahead });
    }

    /// Runs the display routine, which is due, until it returns or the time is `limit`.
    pub(crate) fn run_display_routine(&mut self, limit: u64) {
        if matches!(self.own_display, Some(Turn::Margin { .. })) {
            let ahead = self.end_turn(1);
            self.usual_margins = if self.has_moved_ix() {
                0
            } else {
                self.usual_margins.saturating_add(1)
            };
            let is_settled = self.usual_margins >= USUAL_MARGINS_TO_END || self.is_waiting();
            if is_settled && self.cpu.pair(IX) == display::PICTURE {
                return self.end_own_display();
            }
            if !self.is_in_call() {
                // The routine may point ERR_SP at a handler.
                self.stack_apart = Some(self.line_stack());
                let stack = self.line_stack().wrapping_sub(STACK_IN_USE);
                self.cpu.set_pair(SP, stack);
                self.cpu.set_pc(LINE_START);
            }
            let stack = self.cpu.pair(SP);
            self.own_display = Some(Turn::Routine { stack, ahead });
        }
        let program = self.engine.0;
        self.put_time_down_to(Engine::INTERPRETED_CODE);
        let end = self.clock.work_at(limit);
        while let Some(Turn::Routine { stack, ahead }) = self.own_display
            && self.meter.work < end
        {
            if !self.serve_interrupts() && !self.step_display_routine(stack) {
                self.give_turn_to_program(ahead);
                self.stack_apart = self.stack_apart.filter(|_| self.has_error_handler());
            }
        }
        self.variables.forget_all();
        self.put_time_down_to(program);
    }

    /// False if the routine is over.
    fn step_display_routine(&mut self, stack: u16) -> bool {
        let (pc, start) = (self.cpu.pc(), self.meter.work);
        if let Some(stage) = display::stage(pc) {
            stage(self);
            self.finish_cycles(start, USUAL_LOOKS);
            return true;
        }
        if rom::holds(self.memory.fold(pc)) {
            return self.call_rom_from_display_routine();
        }
        let is_back = self.ula.makes_nmis && self.cpu.pair(SP) >= stack;
        if is_back && self.is_in_call() && self.memory.runs_code_at(pc) {
            return false;
        }
        if self.observer.is_some() && self.memory.runs_code_at(pc) {
            self.observe_instruction();
        }
        self.last_place = pc;
        self.run_on_ula();
        true
    }

    /// The dispatcher for machine code has the ROM's other routines, but runs only within a USR.
    fn call_rom_from_display_routine(&mut self) -> bool {
        let address = self.cpu.pc();
        if self.is_in_call() && address < 0x8000 || address == LINE_START {
            return false;
        }
        let entry = rom::entry(address);
        let flow = match entry {
            Some(entry) => (entry.run)(self),
            None => self.stick(Obstacle::NoRoutineForDisplay {
                address,
                line: self.memory.word(PPC),
            }),
        };
        self.note(flow);
        self.ula.advance_to(self.meter.work);
        let returns = flow.is_ok() && entry.is_some_and(|entry| entry.after != After::Never);
        returns || self.own_display.is_none()
    }

    /// Draws the frames that show what the program has left, as it starts to wait.
    pub(crate) fn finish_own_picture(&mut self) {
        if self.clock.is_slow() && self.has_moved_ix() {
            self.start_own_display(1);
        }
        let limit = self.now() + THREE_FRAMES;
        while let Some(Turn::Margin { end, .. }) = self.own_display
            && self.now() < limit
        {
            self.meter.work = self.meter.work.max(end);
            self.run_display_routine(limit + THREE_FRAMES);
        }
    }
}
