//! The control-flow graph: a node for each line, with where control can go from it.
//!
//! The graph only shapes the code. Every line checks at run time that it is the next to run, so a
//! jump that goes somewhere else, because a line was poked, is slower but still right.

use super::constant::Constants;
use super::remark::Remark;
use super::translatable::why_interpreted;
use recomp81_basic::syntax::{Line, Numeric, Statement};
use recomp81_basic::system::PROGRAM;
use recomp81_basic::tape::{LINE_HEADER, Tape};
use std::collections::HashMap;
use std::ops::Range;

pub struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
}

pub struct Node<'a> {
    pub number: u16,
    /// The line's text, and its address.
    pub codes: &'a [u8],
    pub address: usize,
    /// Where the digits of each literal are in the text.
    pub digits: Vec<Range<usize>>,
    /// `None` for a line that is left to the interpreter.
    pub line: Option<Line>,
    /// What it holds, if it is a REM and no more.
    pub remark: Option<Remark>,
    /// The operand of its GOTO or GOSUB, if that is a constant. No line need have the number.
    pub target_number: Option<u16>,
    pub transfer: Transfer,
    /// The first and the last of the nodes that jump here or call here.
    sources: Option<[usize; 2]>,
}

/// What a line's statement does to the flow of control. A target is an index into the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    None,
    Jump(usize),
    /// NEXT, which goes back to this node or carries on.
    Repeat(usize),
    /// GOSUB, to this node if that is known.
    Call(Option<usize>),
    Return,
    /// A computed jump, or the end of the program.
    Leave,
}

impl Node<'_> {
    pub fn statement(&self) -> Option<&Statement> {
        self.line.as_ref().map(|line| &line.statement)
    }

    pub fn is_conditional(&self) -> bool {
        (self.line.as_ref()).is_some_and(|line| !line.conditions.is_empty())
    }

    /// Whether it is a REM of text.
    pub fn is_comment(&self) -> bool {
        matches!(self.remark, Some(Remark::Text(_)))
    }

    pub fn words(&self) -> Option<&str> {
        self.remark.as_ref()?.words()
    }

    pub fn falls_through(&self) -> bool {
        self.is_conditional()
            || !matches!(
                self.transfer,
                Transfer::Jump(_) | Transfer::Return | Transfer::Leave
            )
    }

    /// Where this line's GOTO or NEXT goes.
    pub fn target(&self) -> Option<usize> {
        match self.transfer {
            Transfer::Jump(target) | Transfer::Repeat(target) => Some(target),
            _ => None,
        }
    }

    pub fn is_target(&self) -> bool {
        self.sources.is_some()
    }

    pub fn is_entered_from_outside(&self, lines: &Range<usize>) -> bool {
        self.sources
            .iter()
            .flatten()
            .any(|from| !lines.contains(from))
    }

    pub fn has_computed_jump(&self) -> bool {
        matches!(self.statement(), Some(Statement::Goto(_))) && self.target_number.is_none()
    }

    pub fn has_literal_target(&self) -> bool {
        use {Numeric::Literal, Statement::*};
        matches!(self.statement(), Some(Goto(Literal(_)) | Gosub(Literal(_))))
    }
}

impl<'a> Graph<'a> {
    pub fn of(tape: &'a Tape) -> Self {
        let constants = Constants::settled(tape);
        let nodes = tape.translatable_lines().map(|(line, parsed)| {
            let is_native = why_interpreted(&parsed).is_none();
            let tree = &parsed.tree;
            let is_remark = tree.conditions.is_empty() && tree.statement == Statement::Rem;
            let target = match &tree.statement {
                Statement::Goto(to) | Statement::Gosub(to) if is_native => {
                    constants.value(to, line.text)
                }
                _ => None,
            };
            Node {
                target_number: target.and_then(|number| number.to_word().ok()),
                number: line.number,
                codes: line.text,
                address: usize::from(PROGRAM) + line.offset + LINE_HEADER,
                digits: parsed.digits,
                line: is_native.then_some(parsed.tree),
                remark: is_remark.then(|| Remark::of(line.text)),
                transfer: Transfer::None,
                sources: None,
            }
        });
        let mut nodes = Vec::from_iter(nodes);
        // A jump lands at the first line whose number is high enough, even if they are out of order.
        let highest = Vec::from_iter(nodes.iter().scan(0, |highest, node| {
            *highest = node.number.max(*highest);
            Some(*highest)
        }));
        let mut loop_heads = HashMap::new();
        for (index, node) in nodes.iter_mut().enumerate() {
            let landing = (node.target_number)
                .map(|number| highest.partition_point(|&so_far| so_far < number))
                .filter(|&landing| landing < highest.len());
            node.transfer = match node.statement() {
                Some(Statement::Goto(_)) => landing.map_or(Transfer::Leave, Transfer::Jump),
                Some(Statement::Gosub(_)) => Transfer::Call(landing),
                Some(Statement::For { variable, .. }) => {
                    loop_heads.insert(*variable, Transfer::Repeat(index + 1));
                    Transfer::None
                }
                Some(Statement::Next(variable)) => {
                    *loop_heads.get(variable).unwrap_or(&Transfer::None)
                }
                Some(Statement::Return) => Transfer::Return,
                Some(Statement::Run(_) | Statement::Cont | Statement::Stop | Statement::New) => {
                    Transfer::Leave
                }
                _ => Transfer::None,
            };
        }
        for from in 0..nodes.len() {
            if let Transfer::Jump(to) | Transfer::Repeat(to) | Transfer::Call(Some(to)) =
                nodes[from].transfer
            {
                nodes[to].sources.get_or_insert([from; 2])[1] = from;
            }
        }
        Self { nodes }
    }

    /// For each of `lines`, whether control can get there from the first without leaving them.
    pub fn reachable(&self, lines: Range<usize>) -> Vec<bool> {
        let (mut reached, mut waiting) = (vec![false; lines.len()], vec![lines.start]);
        while let Some(index) = waiting.pop() {
            if !lines.contains(&index) || std::mem::replace(&mut reached[index - lines.start], true)
            {
                continue;
            }
            let node = &self.nodes[index];
            waiting.extend(node.falls_through().then_some(index + 1));
            waiting.extend(node.target());
            if node.has_computed_jump() {
                waiting.extend(index..lines.end);
            }
        }
        reached
    }
}
