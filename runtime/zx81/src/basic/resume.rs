//! Going on with a line whose USR was interrupted, or has moved CH_ADD.
//!
//! What the line had done is gone from the host's stack by then, but its waiting operands are on the
//! calculator stack. So its tree is rewritten, with values in the place of all that has been worked
//! out, and the interpreter runs what is left.

use super::Destination;
use crate::dispatch::Flow;
use crate::expression::Expression;
use crate::machine::Zx81;
use crate::machine_code::{Call, Stackable};
use recomp81_basic::number::Number;
use recomp81_basic::syntax::{
    Line, Numeric, NumericPlace, Parsed, PrintItem, Statement, Textual, Unary,
};

impl Zx81 {
    pub(crate) fn can_resume(&mut self, call: Call) -> bool {
        call.is_in_line
            && remainder(&self.line_as_read(call.line), call, Number::ZERO, || {
                Number::ZERO
            })
            .is_some()
    }

    /// Whether the code has written over its caller, as a game that takes all the memory does. There
    /// is then nothing on the host's stack worth keeping.
    pub(crate) fn has_lost_its_line(&mut self, call: Call) -> bool {
        call.is_in_line && self.line_as_read(call.line).calls.len() <= call.ordinal.into()
    }

    pub(crate) fn resume_line(&mut self, call: Call, result: Number) -> Flow {
        let parsed = self.line_as_read(call.line);
        let Some((tree, is_in_statement)) =
            remainder(&parsed, call, result, || Number::pop(self, true))
        else {
            // The machine code has rewritten its own caller.
            return self.abandon_line();
        };
        let rest = Parsed {
            tree,
            ..Parsed::clone(&parsed)
        };
        // Finding a LET's place again would take time, and might call RND.
        match (
            &rest.tree.statement,
            self.assigning.clone().filter(|_| is_in_statement),
        ) {
            (
                Statement::Let(NumericPlace::Element(..), value),
                Some(Destination::Element(offset)),
            ) => {
                let value = self.in_line(call.line, &rest, value).evaluate(self)?;
                self.memory.set_number(self.variable_address(offset), value);
                Ok(())
            }
            (Statement::LetText(_, value), Some(Destination::Text(target))) => {
                let value = self.in_line(call.line, &rest, value).evaluate(self)?;
                self.store_text(target, value)
            }
            _ => self.execute_line(call.line, &rest),
        }
    }
}

/// What is left of a line after `call`, and whether that was past its conditions. There is none for
/// a USR among subscripts or in a FOR, or with a string waiting: the host's stack alone holds those.
fn remainder(
    parsed: &Parsed<Line>,
    call: Call,
    result: Number,
    pop: impl FnMut() -> Number,
) -> Option<(Line, bool)> {
    let mut line = parsed.tree.clone();
    let mut rewriter = Rewriter {
        wanted: call.ordinal.into(),
        seen: 0,
        result,
        pop,
        is_possible: true,
    };
    let mut finished = None;
    for (index, condition) in line.conditions.iter_mut().enumerate() {
        finished = finished.or(rewriter.numeric(condition).then_some(index));
    }
    let is_in_statement = rewriter.statement(&mut line.statement);
    line.conditions
        .drain(..finished.or(is_in_statement.then_some(line.conditions.len()))?);
    (rewriter.is_possible && rewriter.seen == parsed.calls.len()).then_some((line, is_in_statement))
}

/// Each method says whether the call is in its part of the tree.
struct Rewriter<F> {
    /// The calls are counted in the order in which they are made.
    wanted: usize,
    seen: usize,
    result: Number,
    pop: F,
    is_possible: bool,
}

impl<F: FnMut() -> Number> Rewriter<F> {
    fn statement(&mut self, statement: &mut Statement) -> bool {
        use Statement::*;
        match statement {
            Let(_, number) | Goto(number) | Gosub(number) | Pause(number) => self.numeric(number),
            Run(Some(number)) | Rand(Some(number)) | List(_, Some(number)) => self.numeric(number),
            LetText(_, text) | Save(text) | Load(text) => self.textual(text),
            Plot(left, right) | Unplot(left, right) | Poke(left, right) => self.pair(left, right),
            Print(_, items) => {
                let found: Vec<bool> = items.iter_mut().map(|item| self.print_item(item)).collect();
                found
                    .iter()
                    .position(|&is_here| is_here)
                    .map(|done| items.drain(..done))
                    .is_some()
            }
            _ => false,
        }
    }

    fn print_item(&mut self, item: &mut PrintItem) -> bool {
        match item {
            PrintItem::Number(number) | PrintItem::Tab(number) => self.numeric(number),
            PrintItem::Text(text) => self.textual(text),
            PrintItem::At(row, column) => self.pair(row, column),
            PrintItem::Comma | PrintItem::Newline => false,
        }
    }

    fn pair(&mut self, left: &mut Numeric, right: &mut Numeric) -> bool {
        let (is_left, is_right) = (self.numeric(left), self.numeric(right));
        if is_right {
            *left = Numeric::Literal((self.pop)());
        }
        is_left || is_right
    }

    fn numeric(&mut self, number: &mut Numeric) -> bool {
        match number {
            Numeric::Unary(Unary::Usr, operand) => {
                let (is_inside, is_this) = (self.numeric(operand), self.seen == self.wanted);
                self.seen += 1;
                if is_this {
                    *number = Numeric::Literal(self.result);
                }
                is_inside || is_this
            }
            Numeric::Unary(_, operand) => self.numeric(operand),
            Numeric::Binary(_, left, right) => self.pair(left, right),
            Numeric::Measure(_, text) => self.textual(text),
            Numeric::CompareTexts(_, left, right) => self.texts(left, |this| this.textual(right)),
            _ => false,
        }
    }

    fn textual(&mut self, text: &mut Textual) -> bool {
        match text {
            Textual::Chr(number) | Textual::Str(number) => self.numeric(number),
            Textual::Join(left, right) => self.texts(left, |this| this.textual(right)),
            Textual::And(left, right) => self.texts(left, |this| this.numeric(right)),
            _ => false,
        }
    }

    fn texts(&mut self, left: &mut Textual, right: impl FnOnce(&mut Self) -> bool) -> bool {
        let (is_left, is_right) = (self.textual(left), right(self));
        self.is_possible &= !is_right;
        is_left || is_right
    }
}
