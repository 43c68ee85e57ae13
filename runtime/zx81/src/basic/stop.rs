//! The ways in which control leaves a statement for the dispatcher.

use recomp81_basic::report::Fault;

/// The end of a statement or a region. `Ok` goes on at the next line.
pub type Flow = Outcome<()>;
pub type Outcome<T> = Result<T, Stop>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Fault(Fault),
    /// A USR has been reached, and what is unfinished around it has been noted.
    Call,
    /// The deadline has come: for the host's time, the line limit, a key or the display.
    Due,
    /// Translated code does not have the next line, or a subroutine is too deep for the host's stack.
    Unwind,
    /// The activity has changed: to an INPUT, a PAUSE or an end.
    Waiting,
    /// A system variable has been POKEd, which may ask for a report or for another line.
    Poked,
    /// LOAD or NEW has replaced the program.
    Replaced,
    /// Machine code has dropped the rest of the line that called it.
    Abandoned,
}

impl From<Fault> for Stop {
    #[inline(always)]
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
