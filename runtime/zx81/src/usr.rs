//! Machine code: how a USR starts, runs and ends.

mod bus;
mod frame;
mod hooked;
mod own_display;
mod parts;
mod rom_code;
mod running;

use crate::addresses::STACK_BC;
use crate::basic::{Answer, Basic, Call, Caller, Entered, Flow, Outcome, Returned};
use crate::basic::{Site, Stop, Suspension};
use crate::host::Engine;
use crate::routines;
pub(crate) use hooked::Hooked;
use parts::PartsCode;
use recomp81_basic::system::STKEND;
use recomp81_basic::tape::Tape;
use recomp81_engine::CodeMap;
use recomp81_sinclair::Watcher;
use recomp81_z80::{Function, Pair, Register};

pub type Routine = recomp81_engine::Routine<Function<Processor>>;
pub type Layer = recomp81_engine::Layer<Function<Processor>>;

/// All that generated machine code sees: a Z80 whose ROM is our BASIC.
pub struct Processor {
    basic: Basic,
    code: CodeMap<Function<Self>>,
    parts: PartsCode,
    /// How many of the Z80's calls are running on the host's own stack.
    call_depth: u8,
    /// The last instruction interpreted, or the last place at which translated code was entered.
    last_place: u16,
    /// How the ROM routine that has just run wants the machine code to end.
    ending: Option<Flow>,
    /// Whether a display routine has come to an instruction that must be run under the ULA.
    has_intercepted: bool,
    hooked: Option<Box<Hooked>>,
}

impl Processor {
    /// `layers` are the translation of `tape`.
    #[inline(never)]
    pub(crate) fn new(mut basic: Box<Basic>, tape: &Tape, layers: &'static [Layer]) -> Box<Self> {
        let code = CodeMap::new(layers, |address| tape.word(address) as u8);
        for address in code.guarded() {
            basic.hw.memory.watch(address, 1, Watcher::Code);
        }
        Box::new(Self {
            basic: *basic,
            code,
            parts: PartsCode::default(),
            call_depth: 0,
            last_place: 0,
            ending: None,
            has_intercepted: false,
            hooked: None,
        })
    }

    pub(crate) fn basic(&self) -> &Basic {
        &self.basic
    }

    pub(crate) fn basic_mut(&mut self) -> &mut Basic {
        &mut self.basic
    }

    pub(crate) fn last_place(&self) -> u16 {
        self.last_place
    }

    pub(crate) fn set_last_place(&mut self, address: u16) {
        self.last_place = address;
    }

    /// Compares translated code with the bytes that BASIC has changed. Says whether there were any.
    #[inline]
    fn check_code(&mut self) -> bool {
        let mut has_checked = false;
        while let Some(changed) = self.basic.take_stale_code() {
            self.code
                .check(changed, self.basic.hw.memory.up_to_end_of_code());
            has_checked = true;
        }
        has_checked
    }

    /// Sees to the way in which BASIC has stopped: it makes a call, or notes a fault and starts any
    /// handler that machine code has left for one.
    pub(crate) fn end_statement(&mut self, mut flow: Flow) {
        if flow == Err(Stop::Call) {
            let line = self.basic.calling_line();
            flow = self.begin_call(Caller::Line(line));
            self.basic.abandon_line_on_fault(flow);
        }
        self.basic.note(flow);
        if let Err(Stop::Fault(_)) = flow
            && let Some(handler) = self.basic.take_error_handler()
        {
            self.basic.push_call(Call {
                caller: Caller::Nobody,
                suspension: Suspension::at(Site::Usr(0)),
            });
            self.last_place = handler;
            self.basic.note_changes_in_own_areas();
            let flow = routines::unwind(&mut self.basic);
            self.basic.note(flow);
        }
    }

    /// The same for the evaluation of an `answer`.
    pub(crate) fn end_answer(&mut self, answer: Answer, flow: Flow) {
        let flow = self.call_if_asked(flow, Caller::Answer(answer));
        self.end_statement(flow);
    }

    fn call_if_asked(&mut self, flow: Flow, caller: Caller) -> Flow {
        match flow {
            Err(Stop::Call) => self.begin_call(caller),
            _ => flow,
        }
    }

    /// Makes the call for which an evaluation has just stopped with [`Stop::Call`].
    fn begin_call(&mut self, caller: Caller) -> Flow {
        let basic = &mut self.basic;
        let (address, call) = basic.suspend(caller)?;
        basic.display().catch_up();
        frame::lay(basic, &call);
        basic.push_call(call);
        basic.host.survey.call(&basic.hw.memory, address);
        basic.note_changes_in_own_areas();
        let cpu = &mut basic.hw.cpu;
        cpu.set_pair(Pair::BC, address);
        cpu.set_pair(Pair::DE, basic.hw.memory.word(STKEND));
        cpu.set_pair(Pair::HL, STACK_BC);
        cpu.set(Register::A, address as u8);
        cpu.set_f(0);
        cpu.set_zero(true);
        cpu.set_pc(address);
        self.last_place = address;
        Ok(())
    }

    /// Runs the machine code up to the time `until`, and if it returns, the rest of the BASIC that
    /// called it.
    pub(crate) fn run_call(&mut self, until: u64) -> Flow {
        self.follow_cassette();
        let flow = self.run_machine_code(until);
        self.basic.forget_variables();
        let flow = flow.and_then(|()| {
            self.basic.attribute_time(Engine::InterpretedBasic);
            let (mut caller, returned) = self.end_call();
            let flow = returned.and_then(|returned| match &mut caller {
                Caller::Line(line) => self.basic.resume_line(line, returned),
                Caller::Answer(answer) => self.basic.resume_answer(answer, returned),
                _ => Err(self.basic.abandon_line()),
            });
            // The ROM tests for BREAK after every line, but only machine code can have raised the sync.
            if flow != Err(Stop::Call) {
                self.basic.hw.lower_sync_in_rom(0);
            }
            self.call_if_asked(flow, caller)
        });
        self.basic.abandon_line_on_fault(flow);
        flow
    }

    /// Takes the result of the innermost call through any VALs, up to the text of its caller.
    fn end_call(&mut self) -> (Caller, Outcome<Returned>) {
        let basic = &mut self.basic;
        let Some(mut call) = basic.pop_call() else {
            return (Caller::Nobody, Err(Stop::Abandoned));
        };
        basic.host.observer.back_in_line(&basic.hw.memory);
        basic.find_line_stack();
        let has_frame = frame::lift(basic);
        match (&mut call.caller, call.suspension.point.site) {
            (Caller::Line(line), Site::Usr(ordinal)) if has_frame => {
                basic.note_detour(line, ordinal);
            }
            (&mut (Caller::Routine(Entered { stack, .. }) | Caller::Calculator { stack }), _) => {
                basic.hw.cpu.set_pair(Pair::SP, stack);
            }
            _ => {}
        }
        let result = basic.pop_number();
        (call.caller, basic.resume_vals(call.suspension, result))
    }
}
