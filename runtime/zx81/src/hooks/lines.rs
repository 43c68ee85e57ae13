//! Runs the hooks on lines and subroutines. A line that is hooked, or is returned to, is interpreted.

use super::{Installed, Item, Part, has_failed, line, room};
use crate::basic::{Activity, Basic, Destination, Flow, Letter, Stop, TextTarget};
use crate::host::outline;
use crate::variables::VariableName;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Literals, NumericPlace, Statement};
use recomp81_basic::system::{D_FILE, ERR_NR, NXTLIN, PROGRAM};
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::{Activation, Original, Point};
use std::collections::{HashMap, HashSet};

/// The hooked lines of a tape.
pub struct LineHooks {
    /// The length of each. A line of another length has been retyped, and is no longer the one that
    /// the hook was written for.
    lengths: HashMap<u16, usize>,
    /// The number and the length of every line, by which a LOAD of the same program is known.
    outline: Vec<(u16, usize)>,
}

impl LineHooks {
    pub fn new(hooks: &mut Installed, basic: &mut Basic, tape: &Tape) -> Self {
        for own in tape.lines() {
            let statement = syntax::line(own.text, Literals::Stored).tree.statement;
            for (Item(part), keeping) in hooks.kept_items() {
                if may_make_or_delete(&statement, part) {
                    basic.untranslate(own.number);
                    // DIM deletes an array and makes it again, with no moment between.
                    if let Statement::Dim(..) | Statement::DimText(..) = statement {
                        keeping.despite(line(own.number));
                    }
                }
            }
        }
        let hooked = HashSet::<_>::from_iter(hooks.points().filter_map(Point::line));
        let (outline, mut lengths) = (Vec::from_iter(outline(tape.program())), HashMap::new());
        for &(number, length) in outline.iter().filter(|own| hooked.contains(&own.0)) {
            basic.untranslate(number);
            lengths.entry(number).or_insert(length);
        }
        Self { lengths, outline }
    }

    /// Says that a person has answered an INPUT. No kept value takes the place of that.
    pub fn answered(hooks: &mut Installed, destination: &Destination) {
        hooks.adopt(|Item(part)| match (part, destination) {
            (Part::Variable(own), Destination::Variable(name)) => {
                own.name() == VariableName::Number(name.replace(' ', ""))
            }
            (Part::Variable(own), &Destination::Text(TextTarget::Whole { letter, .. })) => {
                matches!(own.name(), VariableName::Text(own) if Letter::new(own) == letter)
            }
            _ => false,
        });
    }

    /// Interprets the next line, with any hooks that are before it or in its place.
    pub fn run_line(&self, hooks: &mut Installed, basic: &mut Basic) -> Flow {
        self.settle(hooks, basic);
        // A line that is not about to start would meet its hooks twice.
        if basic.hw.clock.is_due() {
            return Err(Stop::Due);
        }
        let number = basic.next_line_number().unwrap_or_default();
        let address = basic.hw.memory.word(NXTLIN);
        let length = usize::from(basic.hw.memory.word(address.wrapping_add(2)));
        let is_hooked = self.lengths.get(&number) == Some(&length);
        let mut replaced = None;
        for point in [Point::Subroutine(number), Point::Line(number)] {
            if is_hooked && replaced.is_none() && hooks.has(point) {
                let original = enter(hooks, basic, point);
                replaced = (original == Original::IsReplaced).then_some(point);
            }
        }
        if has_failed(basic) {
            return Err(Stop::Waiting);
        }
        match replaced {
            None => basic.interpret_next_line()?,
            Some(Point::Line(_)) => basic.skip_line(number)?,
            Some(_) => basic.skip_line(number).and_then(|()| basic.ret())?,
        }
        self.settle(hooks, basic);
        match has_failed(basic) {
            true => Err(Stop::Waiting),
            false => Ok(()),
        }
    }

    /// Runs the hooks after whatever has just finished. It follows each step of the dispatcher.
    pub fn settle(&self, hooks: &mut Installed, basic: &mut Basic) {
        if basic.take_replacement() {
            let program = basic
                .hw
                .memory
                .between(PROGRAM, basic.hw.memory.word(D_FILE));
            let is_own_part = basic.host.cassette.is_at_own_part();
            hooks.replace_program(is_own_part && outline(program).eq(self.outline.iter().copied()));
        }
        let stack = basic.line_stack();
        let is_over = |open: &Activation| open.stack.is_some_and(|own| own <= stack);
        let report = basic.hw.memory.byte(ERR_NR);
        let has_finished = report >= 0x80 || report == Fault::Stop as u8;
        match basic.activity() {
            Activity::Running if !room::is_between_lines(basic) => return,
            Activity::Running if has_finished => {
                hooks.abandon(|open| open.point.address().is_some());
                hooks.leave(basic, is_over);
            }
            Activity::Running | Activity::Ended(_) => {
                hooks.abandon(|open| open.point.address().is_some() || is_over(open));
            }
            _ => {}
        }
        hooks.reconcile(basic);
    }
}

fn enter(hooks: &mut Installed, basic: &mut Basic, point: Point) -> Original {
    let stack = basic.line_stack();
    let (returns_to, stack, returns) = match point {
        Point::Line(number) => {
            let line = basic.parsed_line(basic.hw.memory.word(NXTLIN));
            let is_call = matches!(line.tree.statement, Statement::Gosub(_));
            (number + 1, stack, is_call)
        }
        _ => (basic.return_line(), stack.wrapping_add(2), true),
    };
    if returns {
        basic.untranslate_landing(returns_to);
    }
    let activation = Activation {
        point,
        returns_to,
        stack: Some(stack),
        caller: None,
    };
    hooks.enter(basic, activation)
}

fn may_make_or_delete(statement: &Statement, kept: &Part) -> bool {
    use Statement::*;
    match (statement, kept) {
        (New | Load(_), _) | (Run(_) | Clear, Part::Variable(_)) => true,
        // An element's array is there already.
        (Let(NumericPlace::Element(..), _) | Input(NumericPlace::Element(..)), _) => false,
        (_, Part::Variable(variable)) => VariableName::set_by(statement) == Some(variable.name()),
        (_, Part::Bytes(_)) => false,
    }
}
