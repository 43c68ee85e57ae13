//! The part of a step's time that is the same whenever it runs, and so is charged with its line.

use super::{Binary, Measure, Statement, Unary};
use crate::cost::Cost;

impl Statement {
    pub(super) fn fixed_cost(&self) -> Option<Cost> {
        Some(match self {
            Self::Rem | Self::Nonsense => return None,
            Self::Let(..) | Self::Input(_) => Cost::Let,
            Self::LetText(..) | Self::InputText(_) => Cost::LetText,
            Self::Dim(..) | Self::DimText(..) => Cost::Dim,
            Self::For { .. } => Cost::For,
            Self::Next(_) => Cost::Next,
            Self::Goto(_) | Self::Run(_) => Cost::Goto,
            Self::Gosub(_) => Cost::Gosub,
            Self::Return => Cost::Return,
            Self::Print(..) => Cost::Print,
            Self::Plot(..) | Self::Unplot(..) => Cost::Plot,
            Self::Poke(..) => Cost::Poke,
            Self::Rand(_) | Self::Pause(_) | Self::List(..) | Self::Save(_) | Self::Load(_) => {
                Cost::Command
            }
            Self::Cont
            | Self::Stop
            | Self::New
            | Self::Clear
            | Self::Copy
            | Self::Cls
            | Self::Scroll
            | Self::Fast
            | Self::Slow => return None,
        })
    }
}

impl Unary {
    pub(super) fn fixed_cost(self) -> Option<Cost> {
        match self {
            Self::Not | Self::Sgn => Some(Cost::Sign),
            Self::Peek | Self::Usr => Some(Cost::Peek),
            _ => None,
        }
    }
}

impl Binary {
    pub(super) fn fixed_cost(self) -> Option<Cost> {
        use crate::number::Relation::{AtLeast, Less};
        match self {
            Self::Compare(Less | AtLeast) => Some(Cost::ReversedComparison),
            Self::Compare(_) => Some(Cost::Comparison),
            _ => None,
        }
    }
}

impl Measure {
    pub(super) fn fixed_cost(self) -> Cost {
        match self {
            Self::Code | Self::Len => Cost::Length,
            Self::Val => Cost::Val,
        }
    }
}
