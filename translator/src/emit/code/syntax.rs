//! What the shared emitter needs to know of a processor.

use super::operands::Operands;
use crate::analysis::code::calls::Work;
use crate::analysis::code::{Instruction, Step};
use proc_macro2::TokenStream;

/// How an instruction uses a word that may be an address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mention {
    Code,
    Data,
}

/// How a processor's instructions are written in Rust.
pub trait Syntax: Instruction {
    /// What generated code calls its module, and the processor.
    const MODULE: &str;
    const CPU: &str;
    /// What a reader needs to know of it, for the module's opening comment.
    const LEGEND: &[&str];
    /// The names in its prelude that are in capitals.
    const RESERVED: &[&str];

    /// Whether its runtime can run a [group](crate::analysis::code::group) of routines.
    const HAS_GROUPS: bool = false;

    /// The method that carries it out.
    fn method(&self) -> &'static str;

    fn arguments(&self, operands: &mut Operands) -> Vec<TokenStream>;

    /// Whether that method gives a `Flow`.
    fn can_exit(&self) -> bool;

    /// The word among its operands.
    fn mention(&self) -> Option<(u16, Mention)>;

    /// Whether a block's last instruction is a branch that no host could predict, and the `skipped`
    /// instructions can be run and taken back.
    fn can_predicate(_block: &[Step<Self>], _skipped: &[Step<Self>]) -> bool {
        false
    }

    /// Where a routine keeps its registers, if not in the usual place.
    fn layout(_work: &Work<Self>) -> Option<TokenStream> {
        None
    }
}
