//! Runs machine code until its USR returns: translated, interpreted, or as a routine of the ROM.

use super::{RE_ENTRY, flow};
use crate::dispatch::{Engine, Flow, Stop};
use crate::machine::{Activity, Zx81};
use crate::rom::{self, After};
use crate::status::{Obstacle, Status};
use recomp81_basic::system::{PPC, STKEND};
use recomp81_code::{CodeMap, Dispatch, Routine};
use recomp81_z80::{Cpu, Exit, Pair};

/// How long machine code may run in a line that cannot be resumed, and so cannot be interrupted.
const LONGEST_UNINTERRUPTED: u64 = 60 * crate::CLOCK_HZ;

impl Zx81 {
    pub(super) fn run_machine_code(&mut self) -> Flow {
        // A call that is inside another has that one's routines on the host's stack.
        let (mut limit, depth) = (self.until, self.z80_depth);
        loop {
            self.set_deadline_for_machine_code(limit);
            let exit = if self.is_display_due() {
                self.run_display_routine(limit);
                Exit::Due
            } else {
                self.dispatch()
            };
            self.z80_depth = depth;
            let Some(call) = &mut self.call else {
                return Err(Stop::YIELD);
            };
            let (call, ending) = (*call, call.ending.take());
            if exit == Exit::Due || ending == Some(Err(Stop::YIELD)) {
                self.catch_up_with_frames();
            }
            let is_busy = !matches!(self.activity, Activity::Running);
            match ending {
                Some(Err(Stop::YIELD)) if !is_busy => {}
                Some(ending) => return ending,
                None if is_busy => return Err(Stop::YIELD),
                None if exit == Exit::Leave => continue,
                None => {}
            }
            if self.now() >= limit {
                if call.is_handler() || self.can_resume(call) || self.has_lost_its_line(call) {
                    return Err(Stop::YIELD);
                }
                if self.now() >= self.last_moment {
                    self.activity = Activity::Ended(Status::Running);
                    return Err(Stop::YIELD);
                }
                limit = self.last_moment.min(call.started + LONGEST_UNINTERRUPTED);
                if self.now() >= limit {
                    return self.stick(Obstacle::Uninterruptible {
                        line: self.memory.word(PPC),
                    });
                }
            }
        }
    }

    fn interpret_machine_code(&mut self) -> recomp81_z80::Flow {
        let mut last = self.cpu.pc();
        let flow = if self.recorder.is_some() || self.observer.is_some() {
            self.step_observed()
        } else {
            recomp81_z80::interpret(self, &mut last)
        };
        self.note_place(last);
        flow
    }

    /// Interprets one instruction, for those who want to hear of each.
    fn step_observed(&mut self) -> recomp81_z80::Flow {
        self.tell_of_instruction();
        Cpu::in_place(self).step_slowly()
    }

    pub(crate) fn tell_of_instruction(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            let pc = self.cpu.pc();
            recorder.visit_quickly(pc, self.memory.array(pc), |address| {
                flow::shape_at(&self.memory, address)
            });
        }
        if self.observer.is_some() {
            self.observe_instruction();
        }
    }

    #[inline]
    pub(crate) fn note_place(&mut self, address: u16) {
        if let Some(call) = &mut self.call {
            call.last_place = address;
        }
    }

    /// Runs the routine that the ROM has at PC.
    pub(super) fn run_rom(&mut self) -> recomp81_z80::Flow {
        let (address, caller) = (self.cpu.pc(), self.engine.0);
        if !rom::holds(self.memory.fold(address)) || rom::display::name(address).is_some() {
            self.enter_display_routine();
            return Err(Exit::Leave);
        }
        self.put_time_down_to(caller.outside_machine_code());
        self.variables.forget_all();
        let is_return = address == RE_ENTRY && self.is_returning_to_basic();
        let entry = rom::entry(address).filter(|_| !is_return);
        if let Some(entry) = entry.filter(|_| self.observer.is_some()) {
            self.observe_routine(entry);
        }
        let ending = match entry {
            _ if is_return => {
                self.memory.set_word(STKEND, self.cpu.pair(Pair::DE));
                Ok(())
            }
            Some(entry) => match (entry.run)(self).or_else(|stop| self.offer_to_handler(stop)) {
                Ok(()) if entry.after == After::Never && self.cpu.pc() == RE_ENTRY => Ok(()),
                Ok(()) => {
                    self.put_time_down_to(caller);
                    return if self.meter.work >= self.deadline {
                        Err(Exit::Due)
                    } else {
                        Ok(())
                    };
                }
                stopped => stopped,
            },
            None => {
                let caller = self.call.map_or(0, |call| call.last_place);
                self.stick(Obstacle::NoRoutine {
                    address,
                    caller,
                    line: self.memory.word(PPC),
                })
            }
        };
        match &mut self.call {
            Some(call) => call.ending = Some(ending),
            None => self.note(ending),
        }
        Err(Exit::Leave)
    }
}

impl Dispatch for Zx81 {
    fn code(&self) -> &CodeMap<Routine<Self>> {
        &self.code
    }

    fn place(&self) -> u16 {
        self.cpu.pc()
    }

    fn before_translated(&mut self) {
        self.put_time_down_to(Engine::TRANSLATED_CODE);
        self.note_place(self.place());
        if let Some(recorder) = &mut self.recorder {
            recorder.lose_track();
        }
    }

    fn fall_back(&mut self) -> recomp81_z80::Flow {
        if !self.memory.runs_code_at(self.place()) {
            return self.run_rom();
        }
        self.put_time_down_to(Engine::INTERPRETED_CODE);
        self.interpret_machine_code()
    }
}
