//! Machine code: USR, and the dispatcher that runs until it returns.

mod bus;
mod calculator_stack;
mod flow;
mod frame;
mod handler;

pub use calculator_stack::Stackable;
pub use flow::continuations;

use crate::dispatch::{Engine, Flow, Outcome, Stop};
use crate::machine::{Activity, Zx81};
use crate::memory::WATCHED_BY_CODE;
use crate::rom::{self, After};
use crate::status::{Obstacle, Status};
use recomp81_basic::number::Number;
use recomp81_basic::system::{D_FILE, ERR_NR, PPC, PROGRAM, RAM, STKEND};
use recomp81_code::{ADDRESSES, CodeMap, Dispatch, Routine};
use recomp81_z80::{Bus, Cpu, Exit, Pair, Register};

/// USR leaves these two addresses on the stack. The first takes BC as the result, and the second
/// goes back to the expression.
pub(crate) const STACK_BC: u16 = 0x1520;
pub(crate) const RE_ENTRY: u16 = 0x19A7;
/// The least that a running line has on the machine stack.
pub(crate) const STACK_IN_USE: u16 = 10;
/// What I holds for the display.
const FONT_PAGE: u8 = 0x1E;
/// How long machine code may run in a line that cannot be resumed, and so cannot be interrupted.
const LONGEST_UNINTERRUPTED: u64 = 60 * crate::CLOCK_HZ;

/// A USR that has not returned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    /// The calling line's address, and how many calls that line had made before this.
    pub line: u16,
    pub ordinal: u8,
    /// Whether BASIC can go on from here after the dispatcher has had control.
    pub is_in_line: bool,
    pub started: u64,
    /// The last instruction interpreted, or the last place at which translated code was entered.
    pub last_place: u16,
    /// How the ROM routine that has just run wants the call to end.
    pub ending: Option<Flow>,
}

impl Zx81 {
    pub(crate) fn reset_processor(&mut self) {
        self.cpu.set_pair(Pair::IX, rom::display::PICTURE);
        self.cpu.set_pair(Pair::IY, RAM);
        (self.cpu.i, self.cpu.interrupt_mode) = (FONT_PAGE, 1);
    }

    pub(crate) fn watch_code(&mut self) {
        for address in self.code.guarded() {
            self.memory.watch(address, 1, WATCHED_BY_CODE);
        }
        self.check_code(0, u16::MAX);
    }

    /// Compares the blocks from `first` through `last` with memory.
    pub(crate) fn check_code(&mut self, first: u16, last: u16) {
        self.code.check(
            first.into()..usize::from(last) + 1,
            &self.memory.bytes[..ADDRESSES],
        );
    }

    /// BASIC changes its own areas without telling anyone, and they may hold code.
    pub(crate) fn check_basics_areas(&mut self) {
        self.check_code(RAM, PROGRAM - 1);
        self.check_code(self.memory.word(D_FILE), self.memory.word(STKEND));
    }

    pub(crate) fn usr(&mut self, address: Number) -> Outcome<Number> {
        let address = address.to_word()?;
        self.catch_up_with_frames();
        let is_in_line = self.call.is_none() && !self.readings.is_evaluating();
        let call = Call {
            line: self
                .call
                .map_or_else(|| self.running_line(), |outer| outer.line),
            ordinal: if is_in_line {
                self.workspace.count_call()
            } else {
                0
            },
            is_in_line,
            started: self.now(),
            last_place: address,
            ending: None,
        };
        let caller = (self.engine.0, self.cpu.pc(), self.cpu.pair(Pair::SP));
        self.lay_frame(call);
        let outer = self.call.replace(call);
        self.cpu.set_pair(Pair::BC, address);
        self.cpu.set_pair(Pair::DE, self.memory.word(STKEND));
        self.cpu.set_pair(Pair::HL, STACK_BC);
        self.cpu.set(Register::A, address as u8);
        self.cpu.set_f(0);
        self.cpu.set_zero(true);
        self.cpu.set_pc(address);
        self.check_basics_areas();

        let (result, has_moved) = self.finish_call()?;
        let call = std::mem::replace(&mut self.call, outer).unwrap_or(call);
        self.cpu.set_pc(caller.1);
        self.cpu.set_pair(Pair::SP, caller.2);
        // The code may have asked for a report, and only the dispatcher looks for one.
        if self.memory.byte(ERR_NR) == u8::MAX {
            self.set_deadline()
        } else {
            self.deadline = 0
        }
        if has_moved && self.can_resume(call) {
            self.put_time_down_to(Engine::INTERPRETER);
            self.resume_line(call, result)?;
            return Err(Stop::YIELD);
        }
        self.put_time_down_to(caller.0);
        Ok(result)
    }

    /// Goes on with the machine code that was interrupted, and then with its line.
    pub(crate) fn resume_call(&mut self) -> Flow {
        let (result, _) = self.finish_call()?;
        let Some(call) = self.call.take() else {
            return Ok(());
        };
        self.put_time_down_to(Engine::INTERPRETER);
        self.resume_line(call, result)
    }

    /// Gives the call's result, and whether the line is to be read on from another place.
    fn finish_call(&mut self) -> Outcome<(Number, bool)> {
        let flow = self.run_machine_code();
        self.variables.forget_all();
        if flow.is_err() && flow != Err(Stop::YIELD) {
            self.abandon_line().ok();
        }
        flow?;
        self.observe_return();
        self.find_line_stack();
        let has_moved = self.lift_frame() && self.note_detour();
        Ok((Number::pop(self, false), has_moved))
    }

    fn run_machine_code(&mut self) -> Flow {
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
                if call.is_handler() || self.can_resume(call) {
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
    fn run_rom(&mut self) -> recomp81_z80::Flow {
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

    pub(crate) fn stick(&mut self, obstacle: Obstacle) -> Flow {
        self.activity = Activity::Ended(Status::Stuck(obstacle));
        Err(Stop::YIELD)
    }

    /// Ends the machine code and drops the rest of the line that called it.
    pub(crate) fn abandon_line(&mut self) -> Flow {
        self.call = None;
        self.select_screen();
        self.set_last_value_numeric(true);
        self.clear_calculator();
        Err(Stop::YIELD)
    }

    /// Abandons the calling line, and has the statement at `address` run as the next.
    pub(crate) fn run_text_as_line(&mut self, address: u16) -> Flow {
        self.activity = Activity::Entering(address);
        self.abandon_line()
    }

    pub(crate) fn z80_push(&mut self, value: u16) {
        let top = self.cpu.pair(Pair::SP).wrapping_sub(2);
        self.cpu.set_pair(Pair::SP, top);
        self.write(top, value as u8);
        self.write(top.wrapping_add(1), (value >> 8) as u8);
    }

    pub(crate) fn z80_pop(&mut self) -> u16 {
        let top = self.cpu.pair(Pair::SP);
        self.cpu.set_pair(Pair::SP, top.wrapping_add(2));
        u16::from_le_bytes([self.read(top), self.read(top.wrapping_add(1))])
    }

    pub(crate) fn z80_return(&mut self) {
        let address = self.z80_pop();
        self.cpu.set_pc(address);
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
