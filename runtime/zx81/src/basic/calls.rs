//! The USRs that have not returned, and the BASIC that waits for each.

use super::{Activity, Answer, Basic, CallingLine, Flow, Returned, Site, Stop, Suspension};
use crate::flags::IS_NUMERIC;
use recomp81_basic::system::FLAGS;

/// How many calls may be inside one another, through BASIC that machine code has the ROM evaluate.
pub(crate) const DEEPEST_NESTING: usize = 256;

/// A USR that has not returned.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub caller: Caller,
    pub suspension: Suspension,
}

/// Who gets the value of the text that a USR is in.
#[derive(Clone, Debug)]
pub(crate) enum Caller {
    Line(CallingLine),
    Answer(Answer),
    /// A routine of the ROM that was reading BASIC for machine code. It is run again.
    Routine(Entered),
    /// The calculator's literal for VAL. The address of the next literal is at `stack`.
    Calculator {
        stack: u16,
    },
    /// The code is an error handler, and its line is over.
    Nobody,
}

/// All that a routine which reads BASIC takes from the machine as it starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entered {
    pub address: u16,
    pub stack: u16,
    pub bc: u16,
    pub ch_add: u16,
    pub flags: u8,
}

impl Call {
    /// The line and the ordinal of the USR, if that stands in the line's own text.
    pub fn site_in_line(&self) -> Option<(&CallingLine, u16)> {
        match (&self.caller, self.suspension.point.site) {
            (Caller::Line(line), Site::Usr(ordinal)) => Some((line, ordinal)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Calls {
    /// Outermost first.
    stack: Vec<Call>,
    returned: Option<Returned>,
}

impl From<Vec<Call>> for Calls {
    fn from(stack: Vec<Call>) -> Self {
        let returned = None;
        Self { stack, returned }
    }
}

impl Basic {
    pub(crate) fn calls(&self) -> &[Call] {
        &self.calls.stack
    }

    #[inline]
    pub(crate) fn is_in_call(&self) -> bool {
        !self.calls.stack.is_empty()
    }

    pub(crate) fn push_call(&mut self, call: Call) {
        self.calls.stack.push(call);
    }

    pub(crate) fn pop_call(&mut self) -> Option<Call> {
        self.calls.stack.pop()
    }

    /// What a routine is to go on from, while it is run again after a USR in the text that it reads.
    pub(crate) fn returned(&mut self) -> &mut Option<Returned> {
        &mut self.calls.returned
    }

    /// The address of the line that waits for machine code, if one does.
    pub(crate) fn calling_address(&mut self) -> Option<&mut u16> {
        match &mut self.calls.stack.first_mut()?.caller {
            Caller::Line(line) => Some(&mut line.address),
            _ => None,
        }
    }

    /// Ends the machine code and drops the rest of the line that called it.
    pub(crate) fn abandon_line(&mut self) -> Stop {
        self.calls.stack.clear();
        self.select_screen();
        self.set_last_value_numeric(true);
        self.clear_calculator();
        Stop::Abandoned
    }

    pub(crate) fn abandon_line_on_fault(&mut self, flow: Flow) {
        if let Err(Stop::Fault(_)) = flow {
            self.abandon_line();
        }
    }

    /// Abandons the calling line, and has the statement at `address` run as the next.
    pub(crate) fn run_text_as_line(&mut self, address: u16) -> Stop {
        self.activity = Activity::Entering(address);
        self.abandon_line()
    }

    pub(crate) fn set_last_value_numeric(&mut self, is_numeric: bool) {
        self.hw.memory.set_bits(FLAGS, IS_NUMERIC, is_numeric);
    }
}
