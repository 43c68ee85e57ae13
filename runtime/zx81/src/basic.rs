//! BASIC's statements and data. Translated code and the interpreter both run on these.
//!
//! This is the one owner of the caches of lines and variables. It never runs machine code: a USR
//! stops with [`Stop::Call`], and the code is run from outside.

mod activity;
mod arrays;
mod calculator_stack;
mod calling_line;
mod calls;
mod editor;
pub(crate) mod expression;
mod flow;
mod functions;
mod input;
mod interpreter;
mod layout;
mod output;
mod peek;
mod program;
mod remainder;
mod room;
mod runner;
mod scratch;
mod speculation;
mod stack;
mod start;
mod statements;
mod stop;
mod strings;
mod suspension;
mod tape;
mod val;
mod variables;

pub(crate) use activity::{Activity, Progress};
pub use arrays::Cursor;
pub(crate) use arrays::Reference;
pub(crate) use calling_line::CallingLine;
pub(crate) use calls::{Call, Caller, DEEPEST_NESTING, Entered};
pub(crate) use input::Answer;
pub use input::Destination;
pub(crate) use interpreter::InSource;
pub(crate) use output::Position;
pub use output::{COMMA, at, tab};
pub(crate) use remainder::{Cut, Remainder, Returned};
pub use runner::{Region, Runner};
pub(crate) use scratch::LONGEST_COMMAND;
pub use speculation::{IndexCursor, Speculation};
pub use stop::{Flow, Outcome, Stop};
pub use strings::{Bounds, Text, TextTarget};
pub use suspension::Operand;
pub(crate) use suspension::{Point, Site, SuspendedVal, Suspension};
pub(crate) use val::DEEPEST_VAL;
pub(crate) use variables::kind;
pub use variables::{Letter, Name};

use crate::display::{Display, Driver};
use crate::host::{Engine, HostSide};
use calls::Calls;
use layout::StaleCode;
use peek::LastPeek;
use program::Program;
use recomp81_basic::cost::{Charge, Cost, Meter};
use recomp81_basic::tape::Tape;
use recomp81_sinclair::Hardware;
use scratch::Scratch;
use suspension::Unwinding;
use val::ValCache;
use variables::Variables;

/// The machine as BASIC has it. Its public methods are the statements, which generated code reaches
/// through a [`Runner`].
pub struct Basic {
    pub(crate) hw: Hardware,
    pub(crate) host: HostSide,
    display: Display,
    activity: Activity,

    // Caches of what is in memory.
    program: Program,
    variables: Variables,
    val_cache: ValCache,
    stale_code: StaleCode,

    /// Whether NEW or LOAD has run since anyone asked.
    is_replaced: bool,

    // The running line.
    scratch: Scratch,
    /// What it costs for each of its conditions that holds.
    cost_when_true: u32,
    last_peek: LastPeek,
    unwinding: Unwinding,
    calls: Calls,
    /// BASIC's stack pointer, while ERR_SP points to the address of a handler instead.
    stack_apart: Option<u16>,

    /// The FOR of the last loop that a translated function has gone into on its way to resume.
    entered_loop: Option<u16>,

    // What bounds the host's own stack.
    gosub_depth: u8,
    val_depth: usize,
}

impl Basic {
    /// `regions` are the translation of `tape`, if there is one.
    #[inline(never)]
    pub(crate) fn new(
        hw: Box<Hardware>,
        host: HostSide,
        tape: &Tape,
        regions: Option<&[(u16, Region)]>,
    ) -> Box<Self> {
        Box::new(Self {
            hw: *hw,
            host,
            display: Display::default(),
            activity: Activity::Running,
            program: Program::new(tape, regions),
            variables: Variables::default(),
            val_cache: ValCache::default(),
            stale_code: StaleCode::default(),
            is_replaced: false,
            scratch: Scratch::default(),
            cost_when_true: 0,
            last_peek: LastPeek::default(),
            unwinding: Unwinding::default(),
            calls: Calls::default(),
            stack_apart: None,
            entered_loop: None,
            gosub_depth: 0,
            val_depth: 0,
        })
    }

    #[inline]
    pub(crate) fn display(&mut self) -> Driver<'_> {
        self.display.on(&mut self.hw, &mut self.host.observer)
    }

    #[inline]
    pub(crate) fn display_state(&self) -> &Display {
        &self.display
    }

    #[inline(always)]
    pub(crate) fn meter(&mut self) -> &mut Meter {
        self.hw.clock.work_mut()
    }

    #[inline(always)]
    pub(crate) fn charge(&mut self, cost: Cost) {
        self.meter().charge(cost);
    }

    #[inline(always)]
    pub(crate) fn charge_each(&mut self, cost: Cost, count: usize) {
        self.meter().charge_each(cost, count);
    }

    #[inline]
    pub(crate) fn attribute_time(&mut self, engine: Engine) {
        self.host.accounts.switch_to(engine, &self.hw.clock);
    }
}
