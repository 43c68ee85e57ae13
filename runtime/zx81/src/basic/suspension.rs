//! Suspending BASIC for a USR.
//!
//! Machine code may run for hours, and the host needs control for every frame. So it never runs
//! under the evaluation that calls it. That unwinds with [`Stop::Call`], and each level notes here
//! what it would lose. [`super::remainder`] takes it up again when the code has returned.

use super::arrays::Reference;
use super::{Basic, Call, Caller, DEEPEST_NESTING, Destination, Flow, Outcome, Stop, Text};
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;

/// A USR or a VAL in some text. Each kind is counted from 0, in the order of evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Usr(u16),
    Val(u16),
}

/// How far the evaluation of one text has come.
#[derive(Clone, Debug)]
pub(crate) struct Point {
    pub site: Site,
    /// The place that a LET has found. Finding it again would take time, and might call RND.
    pub assigning: Option<Destination>,
    /// The variables that have the site among their subscripts, innermost first.
    pub references: Vec<Reference>,
}

/// A VAL whose string has stopped at `site`.
#[derive(Clone, Debug)]
pub(crate) struct SuspendedVal {
    pub codes: Vec<u8>,
    pub site: Site,
    pub references: Vec<Reference>,
}

/// An evaluation that waits for machine code. Its finished operands are on the calculator stack.
#[derive(Clone, Debug)]
pub(crate) struct Suspension {
    /// In the outermost text.
    pub point: Point,
    /// Innermost first.
    pub vals: Vec<SuspendedVal>,
}

impl Suspension {
    pub const fn at(site: Site) -> Self {
        Self {
            point: Point {
                site,
                assigning: None,
                references: Vec::new(),
            },
            vals: Vec::new(),
        }
    }
}

/// A value that has been worked out, and not yet used.
#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Number(Number),
    Text(Text),
}

impl From<Number> for Operand {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<Text> for Operand {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

/// A subscript.
impl From<u16> for Operand {
    fn from(index: u16) -> Self {
        Self::Number(index.into())
    }
}

/// What has been noted since the last [`Stop::Call`] was raised.
pub(crate) struct Unwinding {
    address: u16,
    pub(super) suspension: Suspension,
    /// Innermost first.
    operands: Vec<Operand>,
    /// The references that the remainder of a text has yet to take up, innermost first.
    resumed: Vec<Reference>,
}

impl Default for Unwinding {
    fn default() -> Self {
        Self {
            address: 0,
            suspension: Suspension::at(Site::Usr(0)),
            operands: Vec::new(),
            resumed: Vec::new(),
        }
    }
}

impl Basic {
    pub(super) fn usr(&mut self, address: Number) -> Outcome<Number> {
        self.unwinding.address = address.to_word()?;
        self.unwinding.suspension = Suspension::at(self.scratch.passed().pass_usr());
        self.unwinding.operands.clear();
        Err(Stop::Call)
    }

    /// Passes on the `outcome` of a later operand, and keeps `earlier` if that is a call. `may_call`
    /// is a constant, so that an expression with no USR or VAL compiles to nothing here.
    #[inline(always)]
    pub(crate) fn keep_for<T>(
        &mut self,
        may_call: bool,
        earlier: impl Into<Operand>,
        outcome: Outcome<T>,
    ) -> Outcome<T> {
        if may_call && matches!(outcome, Err(Stop::Call)) {
            self.keep(earlier.into());
        }
        outcome
    }

    #[cold]
    pub(crate) fn keep(&mut self, operand: Operand) {
        self.unwinding.operands.push(operand);
    }

    #[cold]
    pub(crate) fn keep_destination(&mut self, destination: Destination) {
        self.unwinding.suspension.point.assigning = Some(destination);
    }

    /// Passes on how a variable's subscripts were `fed`, and keeps its `reference` if they call.
    #[inline(always)]
    pub(super) fn keep_reference_for(
        &mut self,
        may_call: bool,
        reference: Reference,
        fed: Flow,
    ) -> Flow {
        if may_call && matches!(fed, Err(Stop::Call)) {
            self.keep_reference(reference);
        }
        fed
    }

    #[cold]
    fn keep_reference(&mut self, reference: Reference) {
        self.unwinding.suspension.point.references.push(reference);
    }

    /// Does `work` on the remainder of a text. All that came before the call has become literals
    /// there, so the first variables that it looks for are those of `references`, outermost first.
    pub(super) fn with_references<T>(
        &mut self,
        references: &[Reference],
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        references.clone_into(&mut self.unwinding.resumed);
        let outcome = work(self);
        self.unwinding.resumed.clear();
        outcome
    }

    /// What was kept of the variable that is about to be looked for, if anything.
    #[inline(always)]
    pub(super) fn resumed_reference(&mut self, may_call: bool) -> Option<Reference> {
        may_call.then(|| self.unwinding.resumed.pop())?
    }

    /// Ends an unwinding: puts the operands on the calculator stack, where the real machine has
    /// them too, and gives the address to call.
    pub(crate) fn suspend(&mut self, caller: Caller) -> Outcome<(u16, Call)> {
        if self.calls().len() == DEEPEST_NESTING {
            return Err(Fault::OutOfMemory.into());
        }
        let line = match &caller {
            Caller::Line(line) => Some(line),
            _ => None,
        };
        if let Some(line) = line {
            self.expose_command(line);
        }
        while let Some(operand) = self.unwinding.operands.pop() {
            match (operand, line) {
                (Operand::Number(number), _) => self.push_number(number)?,
                (Operand::Text(text), Some(line)) => self.push_text_of(line, text)?,
                (Operand::Text(text), None) => self.push_text(text)?,
            }
        }
        self.scratch.drop_strings();
        let fresh = Suspension::at(Site::Usr(0));
        let suspension = std::mem::replace(&mut self.unwinding.suspension, fresh);
        Ok((self.unwinding.address, Call { caller, suspension }))
    }
}

/// How many USRs and VALs the evaluation of a text has passed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SitesPassed {
    usrs: u16,
    vals: u16,
}

impl SitesPassed {
    pub fn pass_usr(&mut self) -> Site {
        let ordinal = self.usrs;
        self.usrs = ordinal.saturating_add(1);
        Site::Usr(ordinal)
    }

    #[inline]
    pub fn pass_val(&mut self) -> Site {
        let ordinal = self.vals;
        self.vals = ordinal.saturating_add(1);
        Site::Val(ordinal)
    }
}
