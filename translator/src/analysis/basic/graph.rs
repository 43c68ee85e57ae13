//! The control-flow graph: a node for each line, with where control can go from it.
//!
//! The graph only shapes the code. Every line checks at run time that it is the next to run, so a
//! jump that goes somewhere else, because a line was poked, is slower but still right.

use super::constant::Constants;
use super::translatable::why_interpreted;
use recomp81_basic::syntax::{Letter, Line, Numeric, Statement};
use recomp81_basic::tape::Tape;

pub struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
}

pub struct Node<'a> {
    pub number: u16,
    /// The line's text.
    pub codes: &'a [u8],
    /// `None` for a line that is left to the interpreter.
    pub line: Option<Line>,
    pub transfer: Transfer,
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
    pub fn is_conditional(&self) -> bool {
        self.line
            .as_ref()
            .is_some_and(|line| !line.conditions.is_empty())
    }

    pub fn is_remark(&self) -> bool {
        !self.is_conditional()
            && self
                .line
                .as_ref()
                .is_some_and(|line| line.statement == Statement::Rem)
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
}

impl<'a> Graph<'a> {
    pub fn of(tape: &'a Tape) -> Self {
        let nodes = tape.translatable_lines().map(|(line, parsed)| Node {
            number: line.number,
            codes: line.text,
            line: why_interpreted(&parsed).is_none().then_some(parsed.tree),
            transfer: Transfer::None,
        });
        let mut graph = Self {
            nodes: nodes.collect(),
        };
        for index in 0..graph.nodes.len() {
            graph.nodes[index].transfer = graph.transfer(index);
        }
        graph
    }

    fn transfer(&self, index: usize) -> Transfer {
        let node = &self.nodes[index];
        let landing = |line: &Numeric| {
            self.landing(
                Constants::default()
                    .value(line, node.codes)?
                    .to_word()
                    .ok()?,
            )
        };
        match node.line.as_ref().map(|line| &line.statement) {
            Some(Statement::Goto(line)) => landing(line).map_or(Transfer::Leave, Transfer::Jump),
            Some(Statement::Gosub(line)) => Transfer::Call(landing(line)),
            Some(Statement::Next(letter)) => self
                .loop_head(*letter, index)
                .map_or(Transfer::None, Transfer::Repeat),
            Some(Statement::Return) => Transfer::Return,
            Some(Statement::Run(_) | Statement::Cont | Statement::Stop | Statement::New) => {
                Transfer::Leave
            }
            _ => Transfer::None,
        }
    }

    fn landing(&self, number: u16) -> Option<usize> {
        self.nodes.iter().position(|node| node.number >= number)
    }

    /// The node after the nearest FOR before the NEXT at `next`.
    fn loop_head(&self, letter: Letter, next: usize) -> Option<usize> {
        let begins_loop = |line: &Line| matches!(line.statement, Statement::For { variable, .. } if variable == letter);
        Some(
            self.nodes[..next]
                .iter()
                .rposition(|node| node.line.as_ref().is_some_and(begins_loop))?
                + 1,
        )
    }
}
