//! How a translated function starts its lines, and how it is entered part of the way through.
//!
//! To resume at line 30, the dispatcher calls the function that holds it. Lines 10 and 20 are then
//! *passed over*: they do nothing, and their conditions answer so as to lead towards line 30. From
//! there on, each line checks that NXTLIN points to it, and if not leaves for the dispatcher. So the
//! Rust's own jumps only predict where control goes, and a POKEd program still runs rightly.

use super::expression::{Condition, Dimensioned, Expression, Numeric, Place, Subscripts};
use super::expression::{Target, Term, Variable};
use super::output::PrintItems;
use super::{Basic, Flow, Outcome, Stop};
use recomp81_basic::system::NXTLIN;

/// Translated code for a run of lines with rising numbers, which it can enter at any of them.
pub type Region = fn(Runner) -> Flow;

/// What a translated function runs its lines with. It is passed by value, to stay in registers.
pub struct Runner<'a> {
    basic: &'a mut Basic,
    /// Lines with lower numbers are passed over. It is 0 once a line has been reached.
    resume: u16,
}

impl<'a> Runner<'a> {
    #[inline(always)]
    pub(super) fn new(basic: &'a mut Basic, resume: u16) -> Self {
        basic.entered_loop = None;
        Self { basic, resume }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn line(&mut self, number: u16) -> LazyLine<'_, 'a> {
        LazyLine(self, number)
    }

    /// The lines of a FOR and of its NEXT.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lines(&mut self, first: u16, last: u16) -> LazyLoop<'_, 'a> {
        LazyLoop(self, first, last)
    }

    /// For the statement after THEN, in a line that has been started.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn then(&mut self) -> &mut Basic {
        self.basic
    }

    /// Whether the function is resuming at this line or beyond.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn resuming_from(&self, number: u16) -> bool {
        self.resume >= number
    }

    /// Names the function that has the next line. The dispatcher goes there, so the stack does not grow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn continue_in(&self, _: Region) -> Flow {
        Ok(())
    }

    /// Starts a line, unless it is passed over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn start(&mut self, number: u16) -> Outcome<bool> {
        if self.basic.is_next_to_run(number) {
            self.resume = 0;
            self.basic.start_translated(number)?;
            return Ok(true);
        }
        match self.resume > number {
            true => Ok(false),
            false => Err(Stop::Unwind),
        }
    }

    /// Starts whichever of a loop's FOR and NEXT is due.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn start_turn(&mut self, first: u16, last: u16) -> Outcome<Turn> {
        if self.basic.is_next_to_run(last) {
            self.start(last)?;
            return Ok(Turn::Next);
        }
        if self.start(first)? {
            return Ok(Turn::For);
        }
        if self.resume > last {
            return Ok(Turn::PassedOver { is_inside: false });
        }
        // Resuming only goes forwards. To be back here means that the body lacks the line.
        match self.basic.entered_loop.replace(first) < Some(first) {
            true => Ok(Turn::PassedOver { is_inside: true }),
            false => Err(Stop::Unwind),
        }
    }
}

/// A line that its statement starts, unless the function is resuming beyond it.
#[must_use]
pub struct LazyLine<'r, 'a>(&'r mut Runner<'a>, u16);

/// Each is the method of [`Basic`] with that name. One that is passed over gives `()` or `false`.
macro_rules! statements {
    ($($name:ident $(<$place:ident>)? ($($operand:ident: $type:ty),*) -> $value:ty;)*) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name $(<$place: Place>)? (self, $($operand: $type),*) -> Outcome<$value> {
            match self.0.start(self.1) {
                Ok(true) => self.0.basic.$name($($operand),*),
                Ok(false) => Ok(Default::default()),
                Err(stop) => Err(stop),
            }
        }
    )*};
}

impl LazyLine<'_, '_> {
    statements! {
        test(condition: impl Condition) -> bool;
        set<P>(place: P, value: impl Expression<Value = P::Value>) -> ();
        dim(array: impl Dimensioned, sizes: impl Subscripts) -> ();
        input(place: impl Place) -> ();
        for_to(variable: Variable, start: impl Numeric, limit: impl Numeric) -> ();
        for_step(variable: Variable, start: impl Numeric, limit: impl Numeric, step: impl Numeric) -> ();
        next(variable: Variable) -> bool;
        goto_in(line: impl Numeric, region: Region) -> ();
        goto_computed(line: impl Numeric) -> ();
        gosub(line: impl Numeric, subroutine: Region) -> ();
        gosub_computed(line: impl Numeric) -> ();
        ret() -> ();
        run(line: impl Numeric) -> ();
        cont() -> ();
        stop() -> ();
        erase() -> ();
        clear() -> ();
        print(items: impl PrintItems) -> ();
        println(items: impl PrintItems) -> ();
        newline() -> ();
        lprint(items: impl PrintItems) -> ();
        lprintln(items: impl PrintItems) -> ();
        list(from: impl Numeric) -> ();
        llist(from: impl Numeric) -> ();
        copy() -> ();
        cls() -> ();
        scroll() -> ();
        plot(x: impl Numeric, y: impl Numeric) -> ();
        unplot(x: impl Numeric, y: impl Numeric) -> ();
        poke(address: impl Numeric, value: impl Numeric) -> ();
        rand(seed: impl Numeric) -> ();
        pause(frames: impl Numeric) -> ();
        fast() -> ();
        slow() -> ();
        interpret() -> ();
    }

    /// A REM does nothing, but takes time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rem(self) -> Flow {
        self.0.start(self.1).map(drop)
    }

    /// A GOTO within the function, whose Rust then makes the same jump.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn goto(self, line: impl Target) -> Flow {
        match self.0.start(self.1)? {
            true => self.0.basic.goto_computed(line),
            false if line.number() > self.1 => Ok(()),
            // To go round again would get no nearer to the line that is wanted.
            false => Err(Stop::Unwind),
        }
    }

    /// `IF … THEN GOTO` within the function. Says whether the jump is taken. One that is passed over
    /// is taken if that leads towards the line to resume at.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn goto_if(self, condition: impl Condition, line: impl Target) -> Outcome<bool> {
        let Self(runner, number) = self;
        if !runner.start(number)? {
            return Ok(number < line.number() && runner.resuming_from(line.number()));
        }
        if !runner.basic.test(condition)? {
            return Ok(false);
        }
        runner.basic.goto_computed(line)?;
        Ok(true)
    }

    /// `IF … THEN NEXT`. Says whether the loop goes round again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next_if(self, condition: impl Condition, variable: Variable) -> Outcome<bool> {
        let Self(runner, number) = self;
        Ok(runner.line(number).test(condition)? && runner.basic.next(variable)?)
    }
}

/// A FOR and its NEXT, as the condition of a `while`.
#[must_use]
pub struct LazyLoop<'r, 'a>(&'r mut Runner<'a>, u16, u16);

enum Turn {
    For,
    Next,
    PassedOver { is_inside: bool },
}

impl LazyLoop<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_to(
        self,
        variable: Variable,
        start: impl Numeric,
        limit: impl Numeric,
    ) -> Outcome<bool> {
        self.for_step(variable, start, limit, 1)
    }

    /// Runs the FOR or the NEXT, and says whether the lines between them are to run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_step(
        self,
        variable: Variable,
        start: impl Numeric,
        limit: impl Numeric,
        step: impl Term<Read: Numeric>,
    ) -> Outcome<bool> {
        let Self(runner, first, last) = self;
        match runner.start_turn(first, last)? {
            Turn::Next => runner.basic.next(variable),
            Turn::For => {
                let body = runner.basic.hw.memory.word(NXTLIN);
                runner.basic.for_step(variable, start, limit, step.read())?;
                Ok(runner.basic.hw.memory.word(NXTLIN) == body)
            }
            Turn::PassedOver { is_inside } => Ok(is_inside),
        }
    }
}
