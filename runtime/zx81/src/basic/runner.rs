//! How a translated function starts its lines, and how it is entered part of the way through.
//!
//! To resume at line 30, the dispatcher calls the function that holds it. Lines 10 and 20 are then
//! *passed over*: they do nothing, and their conditions answer so as to lead towards line 30. From
//! there on, each line checks that NXTLIN points to it, and if not leaves for the dispatcher. So the
//! Rust's own jumps only predict where control goes, and a POKEd program still runs rightly.

mod statement;

use super::expression::{Condition, Dimensioned, Expression, Numeric, Place, Subscripts};
use super::expression::{Target, Term, Variable};
use super::output::PrintItems;
use super::{Basic, Flow, Outcome, Speculation, Stop};
use statement::{For, Gosub, Goto, GotoIf, If, Let, Next, Poke, Rem, Return, Statement};

/// Not in a web page, whose size matters more than its speed.
const SPECULATES: bool = !cfg!(target_family = "wasm");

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
        LazyLine(self, Some(number))
    }

    /// The lines of a FOR and of its NEXT.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lines(&mut self, first: u16, last: u16) -> LazyLoop<'_, 'a> {
        LazyLoop(self, first, last)
    }

    /// For the statement after THEN, in a line that has been started.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn then(&mut self) -> LazyLine<'_, 'a> {
        LazyLine(self, None)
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

    /// Whether a line is to run, and is not passed over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reaches(&mut self, number: u16) -> Outcome<bool> {
        if self.resume > number {
            return Ok(false);
        }
        self.resume = 0;
        match self.basic.is_next_to_run(number) {
            true => Ok(true),
            false => Err(Stop::Unwind),
        }
    }

    /// Runs a statement that has been reached, and that `starts` its line or else follows a THEN.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run<S: Statement>(&mut self, starts: Option<u16>, statement: S) -> Outcome<S::Value> {
        if !SPECULATES {
            return execute_out_of_line(self.basic, (starts, statement));
        }
        if !S::CAN_SPECULATE {
            return execute(self.basic, (starts, statement));
        }
        match statement.speculate(Speculation::new(self.basic, starts)) {
            Some(value) => Ok(value),
            None if S::ENDS_LINE => Err(execute_and_leave(self.basic, (starts, statement))),
            None => execute_out_of_line(self.basic, (starts, statement)),
        }
    }
}

/// Makes ready for a statement to be run in the general way.
#[cfg_attr(not(debug_assertions), inline(always))]
fn begin(basic: &mut Basic, starts: Option<u16>) -> Flow {
    basic.write_back();
    starts.map_or(Ok(()), |number| basic.start_translated(number))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn execute<S: Statement>(
    basic: &mut Basic,
    (starts, statement): (Option<u16>, S),
) -> Outcome<S::Value> {
    begin(basic, starts)?;
    statement.execute(basic)
}

/// There is one copy for each type of statement. The tuple keeps the operands out of memory until
/// they are passed here.
#[cold]
#[inline(never)]
fn execute_out_of_line<S: Statement>(
    basic: &mut Basic,
    line: (Option<u16>, S),
) -> Outcome<S::Value> {
    execute(basic, line)
}

/// With no way back from here, the compiler can keep more in registers from line to line.
#[cold]
#[inline(never)]
fn execute_and_leave<S: Statement>(basic: &mut Basic, line: (Option<u16>, S)) -> Stop {
    execute(basic, line).err().unwrap_or(Stop::Unwind)
}

/// A line that its statement starts, unless the function is resuming beyond it. With no number, it
/// is the rest of one that has been started. A statement that is passed over gives `()` or `false`.
#[must_use]
pub struct LazyLine<'r, 'a>(&'r mut Runner<'a>, Option<u16>);

/// Each is the method of [`Basic`] with that name.
macro_rules! general_statements {
    ($($name:ident($($operand:ident: $type:ty),*);)*) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name(mut self, $($operand: $type),*) -> Flow {
            if !self.is_reached()? {
                return Ok(());
            }
            begin(self.0.basic, self.1)?;
            self.0.basic.$name($($operand),*)
        }
    )*};
}

impl LazyLine<'_, '_> {
    general_statements! {
        dim(array: impl Dimensioned, sizes: impl Subscripts);
        input(place: impl Place);
        run(line: impl Numeric);
        cont();
        stop();
        erase();
        clear();
        print(items: impl PrintItems);
        println(items: impl PrintItems);
        newline();
        lprint(items: impl PrintItems);
        lprintln(items: impl PrintItems);
        list(from: impl Numeric);
        llist(from: impl Numeric);
        copy();
        cls();
        scroll();
        plot(x: impl Numeric, y: impl Numeric);
        unplot(x: impl Numeric, y: impl Numeric);
        rand(seed: impl Numeric);
        pause(frames: impl Numeric);
        fast();
        slow();
        interpret();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_reached(&mut self) -> Outcome<bool> {
        match self.1 {
            Some(number) => self.0.reaches(number),
            None => Ok(true),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn perform<S: Statement<Value: Default>>(&mut self, statement: S) -> Outcome<S::Value> {
        match self.is_reached()? {
            true => self.0.run(self.1, statement),
            false => Ok(Default::default()),
        }
    }

    /// A REM does nothing, but takes time.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rem(mut self) -> Flow {
        self.perform(Rem())
    }

    /// LET.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn set<P: Place>(mut self, place: P, value: impl Expression<Value = P::Value>) -> Flow {
        self.perform(Let(place, value))
    }

    /// IF, up to its last THEN.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn test(mut self, condition: impl Condition) -> Outcome<bool> {
        self.perform(If(condition))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn poke(mut self, address: impl Numeric, value: impl Numeric) -> Flow {
        self.perform(Poke(address, value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_to(self, variable: Variable, start: impl Numeric, limit: impl Numeric) -> Flow {
        self.for_step(variable, start, limit, 1)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_step(
        mut self,
        variable: Variable,
        start: impl Numeric,
        limit: impl Numeric,
        step: impl Numeric,
    ) -> Flow {
        self.perform(For(variable, start, limit, step)).map(drop)
    }

    /// Says whether the loop goes round again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next(mut self, variable: Variable) -> Outcome<bool> {
        self.perform(Next(variable))
    }

    /// The same for `IF … THEN NEXT`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next_if(mut self, condition: impl Condition, variable: Variable) -> Outcome<bool> {
        Ok(self.perform(If(condition))? && self.0.run(None, Next(variable))?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn goto_computed(mut self, line: impl Numeric) -> Flow {
        self.perform(Goto(line))
    }

    /// A GOTO to another function, by way of the dispatcher, so that the stack does not grow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn goto_in(self, line: impl Numeric, _: Region) -> Flow {
        self.goto_computed(line)
    }

    /// A GOTO within the function, whose Rust then makes the same jump.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn goto(mut self, line: impl Target) -> Flow {
        match self.is_reached()? {
            true => self.0.run(self.1, Goto(line)),
            false if Some(line.number()) > self.1 => Ok(()),
            // To go round again would get no nearer to the line that is wanted.
            false => Err(Stop::Unwind),
        }
    }

    /// `IF … THEN GOTO` within the function. Says whether the jump is taken. One that is passed over
    /// is taken if that leads towards the line to resume at.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn goto_if(mut self, condition: impl Condition, line: impl Target) -> Outcome<bool> {
        match self.is_reached()? {
            true => self.0.run(self.1, GotoIf(condition, line)),
            false => Ok(Some(line.number()) > self.1 && self.0.resuming_from(line.number())),
        }
    }

    /// Calls `subroutine`, which leaves for the dispatcher if a POKE has sent the GOSUB elsewhere.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn gosub(self, line: impl Numeric, subroutine: Region) -> Flow {
        self.call(line, Some(subroutine))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn gosub_computed(self, line: impl Numeric) -> Flow {
        self.call(line, None)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn call(mut self, line: impl Numeric, expected: Option<Region>) -> Flow {
        match self.perform(Gosub(line))? {
            Some(gosub) => self.0.basic.run_subroutine(gosub, expected),
            None => Ok(()),
        }
    }

    /// RETURN.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn ret(mut self) -> Flow {
        self.perform(Return())
    }
}

/// A FOR and its NEXT, as the condition of a `while`.
#[must_use]
pub struct LazyLoop<'r, 'a>(&'r mut Runner<'a>, u16, u16);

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

    /// Runs whichever of the FOR and the NEXT is due, and says whether the lines between are to run.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_step(
        self,
        variable: Variable,
        start: impl Numeric,
        limit: impl Numeric,
        step: impl Term<Read: Numeric>,
    ) -> Outcome<bool> {
        let Self(runner, first, last) = self;
        if runner.basic.is_next_to_run(last) {
            runner.resume = 0;
            return runner.run(Some(last), Next(variable));
        }
        if runner.reaches(first)? {
            return runner.run(Some(first), For(variable, start, limit, step.read()));
        }
        if runner.resume > last {
            return Ok(false);
        }
        // Resuming only goes forwards. To be back here means that the body lacks the line.
        match runner.basic.entered_loop.replace(first) < Some(first) {
            true => Ok(true),
            false => Err(Stop::Unwind),
        }
    }
}
