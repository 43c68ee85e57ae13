//! Runs machine code until its USR returns: translated, interpreted, or as a routine of the ROM.

use super::{Processor, frame};
use crate::addresses::RE_ENTRY;
use crate::basic::{Activity, Caller, Entered, Flow, Outcome, Stop};
use crate::display::Turn;
use crate::host::Engine;
use crate::routines::{self, After, Entry};
use crate::status::Obstacle;
use recomp81_basic::system::{CH_ADD, FLAGS, PPC, STKEND};
use recomp81_engine::{CodeMap, Dispatch, Function};
use recomp81_z80::{Cpu, Exit, Pair};

/// Where a routine of the ROM has left the innermost call.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CallState {
    Inside,
    Returned,
}

impl Processor {
    /// `Ok` says that the outermost call has returned.
    pub(super) fn run_machine_code(&mut self, until: u64) -> Flow {
        let mut exit = Exit::Due;
        loop {
            self.set_deadline(until);
            let display = self.basic.display_state();
            // Translated code leaves at places of its own, where the interpreter would not stop.
            let may_stop =
                exit == Exit::Due || matches!(display.turn(), Some(Turn::Routine { .. }));
            exit = if may_stop && display.is_routine_due(&self.basic.hw) {
                self.run_display_routine(until);
                Exit::Due
            } else {
                self.check_code();
                self.dispatch()
            };
            self.call_depth = 0;
            match self.ending.take() {
                _ if !self.basic.is_in_call() => return Err(Stop::Abandoned),
                Some(ending @ (Ok(()) | Err(Stop::Fault(_)))) => return ending,
                // After a LOAD, the dispatcher sees to the hooks and the translation.
                Some(Err(Stop::Replaced)) => return Err(Stop::Due),
                Some(Err(_)) => exit = Exit::Due,
                None => {}
            }
            if exit == Exit::Due {
                self.basic.display().catch_up();
            }
            if !matches!(self.basic.activity(), Activity::Running) {
                return Err(Stop::Waiting);
            }
            if exit == Exit::Due && self.basic.hw.clock.now() >= until {
                return Err(Stop::Due);
            }
        }
    }

    /// Machine code reads FRAMES and LAST_K unannounced, so it is stopped for each frame.
    fn set_deadline(&mut self, until: u64) {
        let (display, hw) = (self.basic.display_state(), &self.basic.hw);
        let time = match hw.clock.is_slow() {
            true => until.min(display.next_frame()),
            false => until,
        };
        let deadline = hw.clock.work_at(time).min(display.end_of_turn(hw));
        self.basic.hw.clock.set_deadline(deadline);
    }

    /// Interprets one instruction, or runs one routine of the ROM.
    fn step(&mut self) -> recomp81_z80::Flow {
        if !self.basic.hw.memory.runs_code_at(self.place()) {
            return self.run_rom();
        }
        self.basic.attribute_time(Engine::InterpretedZ80);
        self.last_place = self.place();
        routines::tell_of_instruction(&self.basic.hw, &mut self.basic.host);
        let flow = Cpu::in_place(self).step_slowly();
        // At once, so that a hook hears of it only once.
        self.step_if_intercepted();
        flow
    }

    /// Runs the routine that the ROM has at PC.
    pub(super) fn run_rom(&mut self) -> recomp81_z80::Flow {
        let (address, caller) = (self.place(), self.basic.host.accounts.engine());
        if !self.basic.hw.memory.is_rom(address) || routines::display::name(address).is_some() {
            self.basic.host.survey.jump(&self.basic.hw.memory, address);
            self.basic.display().enter_routine();
            return Err(Exit::Leave);
        }
        if self.runs_from_rom_data(address) {
            return self.step_in_rom();
        }
        self.basic.attribute_time(caller.outside_machine_code());
        self.basic.forget_variables();
        self.collect_kept();
        let mut state = self.run_routine_at(address);
        while state == Ok(CallState::Returned) && self.basic.calls().len() > 1 {
            state = self.return_to_routine();
        }
        if state == Ok(CallState::Inside) {
            self.check_code();
            self.note_return_from_rom();
            self.basic.attribute_time(caller);
            let is_due = self.basic.hw.clock.is_due();
            return if is_due { Err(Exit::Due) } else { Ok(()) };
        }
        match self.basic.is_in_call() {
            true => self.ending = Some(state.map(drop)),
            false => self.basic.note(state.map(drop)),
        }
        Err(Exit::Leave)
    }

    fn run_routine_at(&mut self, address: u16) -> Outcome<CallState> {
        let hw = &mut self.basic.hw;
        if address == RE_ENTRY && frame::is_returning_to_basic(hw) {
            hw.memory.set_word(STKEND, hw.cpu.pair(Pair::DE));
            return Ok(CallState::Returned);
        }
        let Some(entry) = routines::entry_on(hw, address) else {
            let obstacle = Obstacle::NoRoutine {
                address,
                caller: self.last_place,
                line: hw.memory.word(PPC),
            };
            return Err(self.basic.halt(obstacle));
        };
        self.basic
            .host
            .observer
            .routine(&hw.memory, address, entry.name);
        self.run_routine(entry)
    }

    fn run_routine(&mut self, entry: &Entry) -> Outcome<CallState> {
        let hw = &self.basic.hw;
        let entered = Entered {
            address: entry.address,
            stack: hw.cpu.pair(Pair::SP),
            bc: hw.cpu.pair(Pair::BC),
            ch_add: hw.memory.word(CH_ADD),
            flags: hw.memory.byte(FLAGS),
        };
        let mut flow = (entry.run)(&mut self.basic);
        if flow == Err(Stop::Call) {
            let cpu = &mut self.basic.hw.cpu;
            let caller = if entry.runs_literals() {
                let stack = cpu.pair(Pair::SP);
                Caller::Calculator { stack }
            } else {
                cpu.set_pair(Pair::SP, entered.stack);
                Caller::Routine(entered)
            };
            flow = self.begin_call(caller);
        }
        self.offer_to_handler(flow)?;
        Ok(
            match entry.after == After::Never && self.place() == RE_ENTRY {
                true => CallState::Returned,
                false => CallState::Inside,
            },
        )
    }

    /// Ends a call that was made for machine code, and goes on with the routine that made it.
    fn return_to_routine(&mut self) -> Outcome<CallState> {
        let (caller, returned) = self.end_call();
        let flow = match (&caller, returned) {
            (Caller::Routine(entered), Ok(returned)) => {
                let entry = routines::entry(entered.address).ok_or(Stop::Abandoned)?;
                let hw = &mut self.basic.hw;
                hw.cpu.set_pair(Pair::BC, entered.bc);
                hw.memory.set_word(CH_ADD, entered.ch_add);
                hw.memory.set_byte(FLAGS, entered.flags);
                *self.basic.returned() = Some(returned);
                let state = self.run_routine(entry);
                *self.basic.returned() = None;
                return state;
            }
            (_, Ok(returned)) => routines::finish_val(&mut self.basic, returned.result),
            (_, Err(stop)) => Err(stop),
        };
        let flow = self.call_if_asked(flow, caller);
        self.offer_to_handler(flow).map(|()| CallState::Inside)
    }

    /// Passes on the fault of a routine that machine code has called.
    fn offer_to_handler(&mut self, flow: Flow) -> Flow {
        let basic = &mut self.basic;
        if matches!(flow, Err(Stop::Fault(_))) && basic.is_in_call() && basic.has_error_handler() {
            basic.note(flow);
            return routines::unwind(basic);
        }
        flow
    }
}

impl Dispatch for Processor {
    fn code(&self) -> &CodeMap<Function<Self>> {
        &self.code
    }

    #[inline]
    fn place(&self) -> u16 {
        self.basic.hw.cpu.pc()
    }

    fn before_translated(&mut self) {
        self.basic.attribute_time(Engine::TranslatedZ80);
        self.last_place = self.place();
        if let Some(recorder) = &mut self.basic.host.recorder {
            recorder.lose_track();
        }
    }

    fn fall_back(&mut self) -> recomp81_z80::Flow {
        let mut last = self.place();
        if self.code.is_trap(last) {
            return self.step_hooked(Self::step);
        }
        if !self.basic.hw.memory.runs_code_at(last) || self.basic.host.follows_instructions() {
            return self.step();
        }
        self.basic.attribute_time(Engine::InterpretedZ80);
        let flow = recomp81_z80::interpret(self, &mut last);
        self.last_place = last;
        flow
    }
}
