//! Runs a program's own display routine under the ULA, when its [`Turn`] has come.
//!
//! While interrupts are off, as they are for most of a hi-res picture, the ULA cannot affect the
//! processor. The routine then runs as any machine code does, translated if it can be, and the ULA
//! catches up only where it matters. At other times the two go an instruction at a time.

use super::Processor;
use crate::addresses::LINE_START;
use crate::basic::Stop;
use crate::display::{Turn, steers_display};
use crate::hooks::has_failed;
use crate::host::Engine;
use crate::routines::{self, After};
use crate::status::Obstacle;
use recomp81_basic::system::PPC;
use recomp81_engine::Dispatch;
use recomp81_sinclair::{System, THREE_FRAMES, is_in_rom};
use recomp81_z80::{Exit, Flow, Pair::SP};
use std::mem;

impl Processor {
    /// Runs the display routine, which is due, until it returns or the time is `limit`.
    pub(crate) fn run_display_routine(&mut self, limit: u64) {
        let basic = &mut self.basic;
        if let Some(Turn::Margin { .. }) = basic.display_state().turn() {
            let is_waiting = basic.is_waiting();
            let Some(ahead) = basic.display().end_margin(is_waiting) else {
                return;
            };
            if !basic.is_in_call() {
                basic.lend_stack_to_interrupt();
                basic.note_changes_in_own_areas();
                basic.hw.cpu.set_pc(LINE_START);
            }
            basic.display().give_turn_to_routine(ahead);
        }
        let (program, end) = (basic.host.accounts.engine(), basic.hw.clock.work_at(limit));
        // The ROM's part of the routine is native, and its time goes to whoever has come to it.
        basic.attribute_time(match self.code.is_empty() {
            true => Engine::InterpretedZ80,
            false => Engine::TranslatedZ80,
        });
        basic.hw.clock.set_deadline(end);
        // A damaged state may have it far behind.
        basic.hw.ula.advance_to(basic.hw.clock.work());
        while let Some(Turn::Routine { stack, ahead }) = self.basic.display_state().turn()
            && self.basic.hw.clock.work() < end
        {
            let goes_on = match self.can_run_undisturbed() {
                true => self.run_undisturbed(),
                false => self.serve_interrupts() || self.step_display_routine(stack),
            };
            if !goes_on {
                self.basic.display().give_turn_to_program(ahead);
                self.basic.take_stack_back();
            }
        }
        self.basic.forget_variables();
        self.basic.attribute_time(program);
    }

    #[inline(always)]
    pub(super) fn is_in_display_routine(&self) -> bool {
        matches!(
            self.basic.display_state().turn(),
            Some(Turn::Routine { .. })
        )
    }

    fn can_run_undisturbed(&self) -> bool {
        let (hw, pc) = (&self.basic.hw, self.place());
        hw.is_undisturbed() && hw.memory.runs_code_at(pc) && !has_failed(&self.basic)
    }

    /// Goes on up to a place at which both engines would stop. False if a hook has failed.
    fn run_undisturbed(&mut self) -> bool {
        self.check_code();
        loop {
            let mut flow = self.dispatch_once();
            self.call_depth = 0;
            self.step_if_intercepted();
            if flow != Err(Exit::Due) && self.is_undisturbed_above_code() {
                flow = self.run_above_code();
            }
            if flow == Err(Exit::Due) || !self.can_run_undisturbed() {
                break;
            }
        }
        if self.basic.hw.is_undisturbed() {
            self.basic.hw.finish_undisturbed();
        }
        !has_failed(&self.basic)
    }

    #[inline]
    pub(super) fn step_if_intercepted(&mut self) {
        if mem::take(&mut self.has_intercepted) {
            self.basic.hw.finish_undisturbed();
            self.basic.attribute_time(Engine::InterpretedZ80);
            self.step_on_ula();
        }
    }

    /// Whether PC is where the ULA takes characters, and the processor is undisturbed.
    #[inline]
    pub(super) fn is_undisturbed_above_code(&self) -> bool {
        let (hw, pc) = (&self.basic.hw, self.place());
        pc >= hw.memory.end_of_code() && !hw.memory.is_rom(pc) && hw.is_undisturbed()
    }

    /// Draws the characters there, and interprets the few instructions among them. It may stop after
    /// any, as a run that resumes there does.
    pub(super) fn run_above_code(&mut self) -> Flow {
        let caller = self.basic.host.accounts.engine();
        self.basic.hw.finish_undisturbed();
        while self.is_undisturbed_above_code() {
            if self.basic.hw.clock.is_due() {
                return Err(Exit::Due);
            }
            self.basic
                .attribute_time(match self.basic.hw.is_at_characters() {
                    true => caller,
                    false => Engine::InterpretedZ80,
                });
            self.step_on_ula();
        }
        self.basic.attribute_time(caller);
        match self.basic.hw.is_undisturbed() {
            true if self.basic.hw.clock.is_due() => Err(Exit::Due),
            true => Ok(()),
            false => Err(Exit::Leave),
        }
    }

    /// False if the routine is over.
    fn step_display_routine(&mut self, stack: u16) -> bool {
        let basic = &mut self.basic;
        let (pc, start) = (basic.hw.cpu.pc(), basic.hw.clock.work());
        if let Some(stage) = routines::display::stage(pc) {
            stage(basic);
            basic.hw.finish_routine(start);
            return true;
        }
        let has_data = basic.host.rom_data.is_some();
        if has_data && is_in_rom(pc) && pc != LINE_START && routines::entry(pc).is_none() {
            basic.hw.memory.note_read(pc);
        } else if basic.hw.memory.is_rom(pc) {
            return self.call_rom_from_display_routine();
        }
        if basic.hw.memory.runs_code_at(pc) {
            let is_back = basic.hw.ula.makes_nmis() && basic.hw.cpu.pair(SP) >= stack;
            if is_back && basic.is_in_call() {
                return false;
            }
            if self.code.is_trap(pc) {
                return self.step_hooked_display_routine();
            }
        }
        self.step_under_ula();
        true
    }

    fn step_under_ula(&mut self) {
        let (hw, host) = (&self.basic.hw, &mut self.basic.host);
        self.last_place = hw.cpu.pc();
        if hw.memory.runs_code_at(self.last_place) {
            host.observer.instruction(hw);
            self.basic.attribute_time(Engine::InterpretedZ80);
        }
        self.step_on_ula();
    }

    /// False if a hook has failed.
    fn step_hooked_display_routine(&mut self) -> bool {
        // The display's loop looks at the time for itself.
        let _ = self.step_hooked(|processor| {
            processor.step_under_ula();
            Ok(())
        });
        self.basic.hw.ula.advance_to(self.basic.hw.clock.work());
        !has_failed(&self.basic)
    }

    /// The dispatcher for machine code has the ROM's other routines, but runs only within a USR.
    fn call_rom_from_display_routine(&mut self) -> bool {
        let basic = &mut self.basic;
        let address = basic.hw.cpu.pc();
        if basic.is_in_call() && address < basic.hw.memory.end_of_code() || address == LINE_START {
            return false;
        }
        let (entry, line) = (
            routines::entry_on(&basic.hw, address),
            basic.hw.memory.word(PPC),
        );
        let flow = match entry.map(|entry| (entry.run)(basic)) {
            // Nothing here could run a USR that the routine has come to.
            None | Some(Err(Stop::Call)) => {
                Err(basic.halt(Obstacle::NoRoutineForDisplay { address, line }))
            }
            Some(flow) => flow,
        };
        basic.note(flow);
        basic.hw.ula.advance_to(basic.hw.clock.work());
        let returns = flow.is_ok() && entry.is_some_and(|entry| entry.after != After::Never);
        returns || basic.display_state().turn().is_none()
    }

    /// Draws the frames that show what the program has left, as it starts to wait.
    pub(crate) fn finish_own_picture(&mut self) {
        if self.basic.hw.clock.is_slow() && steers_display(&self.basic.hw) {
            self.basic.display().start_own(1);
        }
        let limit = self.basic.hw.clock.now() + THREE_FRAMES;
        while let Some(Turn::Margin { end, .. }) = self.basic.display_state().turn()
            && self.basic.hw.clock.now() < limit
        {
            let clock = &mut self.basic.hw.clock;
            clock.spend(end.saturating_sub(clock.work()));
            self.run_display_routine(limit + THREE_FRAMES);
        }
    }
}
