//! Runs machine code until its USR returns: translated, interpreted, or as a routine of the ROM.

use super::{Caller, Entered, RE_ENTRY, flow};
use crate::dispatch::{Engine, Flow, Outcome, Stop};
use crate::machine::{Activity, Zx81};
use crate::rom::{self, After, Entry};
use crate::status::Obstacle;
use recomp81_basic::system::{CH_ADD, FLAGS, PPC, STKEND};
use recomp81_engine::Machine;
use recomp81_engine::{CodeMap, Dispatch, Routine};
use recomp81_z80::{Cpu, Exit, Pair};

/// Where a routine of the ROM has left the innermost call.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    GoesOn,
    HasReturned,
}

impl Zx81 {
    /// `Ok` says that the outermost call has returned.
    pub(super) fn run_machine_code(&mut self) -> Flow {
        let mut exit = Exit::Due;
        loop {
            self.set_deadline();
            // Translated code leaves at places of its own, where the interpreter would not stop.
            let may_stop = exit == Exit::Due || self.is_in_display_routine();
            exit = if may_stop && self.is_display_due() {
                self.run_display_routine(self.until);
                Exit::Due
            } else {
                self.dispatch()
            };
            self.z80_depth = 0;
            let ending = self.ending.take();
            if !self.is_in_call() {
                return Err(Stop::Yield);
            }
            if exit == Exit::Due || ending == Some(Err(Stop::Yield)) {
                self.catch_up_with_frames();
            }
            let is_busy = !matches!(self.activity, Activity::Running);
            match ending {
                Some(Err(Stop::Yield)) if !is_busy => exit = Exit::Due,
                Some(ending) => return ending,
                None if is_busy => return Err(Stop::Yield),
                None if exit == Exit::Leave => continue,
                None => {}
            }
            if self.now() >= self.until {
                return Err(Stop::Yield);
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
        self.last_place = last;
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

    /// Runs the routine that the ROM has at PC.
    pub(super) fn run_rom(&mut self) -> recomp81_z80::Flow {
        let (address, caller) = (self.cpu.pc(), self.engine.0);
        if !rom::holds(self.memory.fold(address)) || rom::display::name(address).is_some() {
            self.enter_display_routine();
            return Err(Exit::Leave);
        }
        self.put_time_down_to(caller.outside_machine_code());
        self.variables.forget_all();
        let mut progress = self.run_routine_at(address);
        while progress == Ok(Progress::HasReturned) && self.calls.len() > 1 {
            progress = self.return_to_routine();
        }
        if progress == Ok(Progress::GoesOn) {
            self.put_time_down_to(caller);
            let is_due = self.meter.work >= self.deadline;
            return if is_due { Err(Exit::Due) } else { Ok(()) };
        }
        match self.is_in_call() {
            true => self.ending = Some(progress.map(drop)),
            false => self.note(progress.map(drop)),
        }
        Err(Exit::Leave)
    }

    fn run_routine_at(&mut self, address: u16) -> Outcome<Progress> {
        if address == RE_ENTRY && self.is_returning_to_basic() {
            self.memory.set_word(STKEND, self.cpu.pair(Pair::DE));
            return Ok(Progress::HasReturned);
        }
        let Some(entry) = rom::entry(address) else {
            let obstacle = Obstacle::NoRoutine {
                address,
                caller: self.last_place,
                line: self.memory.word(PPC),
            };
            return self.stick(obstacle).map(|()| Progress::GoesOn);
        };
        if self.observer.is_some() {
            self.observe_routine(entry);
        }
        self.run_routine(entry)
    }

    fn run_routine(&mut self, entry: &Entry) -> Outcome<Progress> {
        let entered = Entered {
            address: entry.address,
            stack: self.cpu.pair(Pair::SP),
            bc: self.cpu.pair(Pair::BC),
            ch_add: self.memory.word(CH_ADD),
            flags: self.memory.byte(FLAGS),
        };
        let mut flow = (entry.run)(self);
        if flow == Err(Stop::Call) {
            self.cpu.set_pair(Pair::SP, entered.stack);
            flow = self.begin_call(Caller::Routine(entered));
        }
        flow.or_else(|stop| self.offer_to_handler(stop))?;
        Ok(
            match entry.after == After::Never && self.cpu.pc() == RE_ENTRY {
                true => Progress::HasReturned,
                false => Progress::GoesOn,
            },
        )
    }

    /// Ends a call that was made for machine code, and goes on with the routine that made it.
    fn return_to_routine(&mut self) -> Outcome<Progress> {
        let (caller, returned) = self.end_call();
        let flow = match (&caller, returned) {
            (Caller::Routine(entered), Ok(returned)) => {
                self.cpu.set_pair(Pair::BC, entered.bc);
                self.memory.set_word(CH_ADD, entered.ch_add);
                self.memory.set_byte(FLAGS, entered.flags);
                self.returned = Some(returned);
                let entry = rom::entry(entered.address).ok_or(Stop::Yield);
                let progress = entry.and_then(|entry| self.run_routine(entry));
                self.returned = None;
                return progress;
            }
            (_, Ok(returned)) => rom::finish_val(self, returned.result),
            (_, Err(stop)) => Err(stop),
        };
        let flow = self.call_if_asked(flow, caller);
        flow.or_else(|stop| self.offer_to_handler(stop))?;
        Ok(Progress::GoesOn)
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
        self.last_place = self.place();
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
