//! Runs the hooks on lines and subroutines. A line that is hooked, or is returned to, is interpreted.

use super::{Installed, Item, Part, has_failed, room};
use crate::basic::{Activity, Basic, Flow, Stop};
use crate::variables::VariableName;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Literals, NumericPlace, Statement};
use recomp81_basic::system::{ERR_NR, NXTLIN};
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::{Activation, Original, Point};
use std::collections::{HashMap, HashSet};

/// The hooked lines of a tape.
pub struct LineHooks {
    /// The length of each. A line of another length is no longer the one that the hook was written
    /// for: it has been retyped, or another program has been loaded.
    lengths: HashMap<u16, usize>,
}

impl LineHooks {
    pub fn new(hooks: &Installed, basic: &mut Basic, tape: &Tape) -> Self {
        let hooked = HashSet::<_>::from_iter(hooks.points().filter_map(Point::line));
        let kept = hooks.kept_items().filter_map(|Item(part)| match part {
            Part::Variable(variable) => Some(variable.name()),
            Part::Bytes(_) => None,
        });
        let kept = Vec::from_iter(kept);
        let mut lengths = HashMap::new();
        for line in tape.lines() {
            if hooked.contains(&line.number) {
                lengths.entry(line.number).or_insert(line.text.len());
            }
            let statement = syntax::line(line.text, Literals::Stored).tree.statement;
            let touches = |name| may_make_or_delete(&statement, name);
            if hooked.contains(&line.number) || kept.iter().any(touches) {
                basic.untranslate(line.number);
            }
        }
        Self { lengths }
    }

    /// Interprets the next line, with any hooks that are before it or in its place.
    pub fn run_line(&self, hooks: &mut Installed, basic: &mut Basic) -> Flow {
        Self::settle(hooks, basic);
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
        Self::settle(hooks, basic);
        match has_failed(basic) {
            true => Err(Stop::Waiting),
            false => Ok(()),
        }
    }

    /// Runs the hooks after whatever has just finished. It follows each step of the dispatcher.
    pub fn settle(hooks: &mut Installed, basic: &mut Basic) {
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

fn may_make_or_delete(statement: &Statement, name: &VariableName) -> bool {
    use {NumericPlace::Variable, Statement::*, VariableName as Name};
    match (statement, name) {
        (Run(_) | Clear | New | Load(_), _) => true,
        (Let(Variable(own), _) | Input(Variable(own)), Name::Number(name)) => {
            own.replace(' ', "") == *name
        }
        (For { variable, .. }, Name::Number(name)) => name.chars().eq([*variable]),
        (LetText(place, _) | InputText(place), Name::Text(letter)) => place.letter == *letter,
        (DimText(own, _), Name::Text(letter)) | (Dim(own, _), Name::Array(letter)) => own == letter,
        _ => false,
    }
}
