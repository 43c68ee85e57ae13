//! A Z80 instruction as a call on the processor.

mod predication;
mod registers;

use crate::analysis::code::Step;
use crate::analysis::code::calls::Work;
use crate::emit::code::{Mention, Operands, Syntax};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use recomp81_z80::{Control, Decoded, Operand, Operation};
use std::fmt::Debug;

impl Syntax for Decoded {
    const MODULE: &str = "z80";
    const CPU: &str = "z";
    const LEGEND: &[&str] = &[
        "`at(HL)` is `(hl)`. What follows `Cpu`, the kinds of `call`, and `predicated` affect only speed.",
    ];
    const HAS_GROUPS: bool = true;
    const RESERVED: &[&str] = &[
        "A",
        "B",
        "C",
        "D",
        "E",
        "H",
        "L",
        "N",
        "AF",
        "BC",
        "DE",
        "HL",
        "SP",
        "IX",
        "IXH",
        "IXL",
        "IY",
        "IYH",
        "IYL",
        "IN_LOCALS",
        "IN_PLACE",
        "RECURSIVE",
        "WORD_BC",
        "WORD_DE",
        "WORD_HL",
        "WORD_IX",
        "WORD_IY",
    ];

    fn method(&self) -> &'static str {
        self.instruction.operation.method()
    }

    fn arguments(&self, operands: &mut Operands) -> Vec<TokenStream> {
        Vec::from_iter((0..2).filter_map(|index| operand(self, index, operands)))
    }

    fn can_exit(&self) -> bool {
        use Operation::{Cpd, Cpi, Ei, OutA, OutC, OutZero, Outd, Outi};
        let operation = self.instruction.operation;
        matches!(
            operation,
            Cpi | Cpd | Ei | OutA | OutC | OutZero | Outi | Outd
        ) || self.instruction.writes_memory()
            || self.control() != Control::Next
    }

    fn mention(&self) -> Option<(u16, Mention)> {
        let is_word = |kind: &Operand| matches!(kind, Operand::Word | Operand::AtWord);
        let data = || {
            let index = self.instruction.operands.iter().position(is_word)?;
            Some((self.value(index) as u16, Mention::Data))
        };
        let code = self.target().map(|target| (target, Mention::Code));
        code.or_else(data)
    }

    fn can_predicate(block: &[Step<Self>], skipped: &[Step<Self>]) -> bool {
        predication::suits(block, skipped)
    }

    fn layout(work: &Work<Self>) -> Option<TokenStream> {
        registers::choose(work)
    }
}

/// The runtime's name for a register or a condition is that of its variant.
fn named(variant: impl Debug) -> TokenStream {
    format_ident!("{}", format!("{variant:?}")).into_token_stream()
}

fn operand(decoded: &Decoded, index: usize, operands: &mut Operands) -> Option<TokenStream> {
    let value = decoded.value(index);
    Some(match decoded.instruction.operands[index] {
        Operand::None => return None,
        Operand::Register(register) => named(register),
        Operand::Pair(pair) => named(pair),
        Operand::Condition(condition) => named(condition),
        Operand::Number(_) if decoded.target().is_some() => operands.restart(value as u16),
        Operand::Number(number) => operands.small(number),
        Operand::Byte => operands.byte(value as u8),
        Operand::Word if decoded.target().is_none() => operands.word(value as u16),
        Operand::Word | Operand::Relative => operands.target(value as u16),
        Operand::AtWord => {
            let address = operands.word(value as u16);
            quote!(at(#address))
        }
        Operand::AtPair(pair) => {
            let pair = named(pair);
            quote!(at(#pair))
        }
        Operand::Indexed(pair, copy) => {
            let (pair, copy) = (named(pair), copy.map(named).into_iter());
            let displacement = operands.displacement(value as i8);
            quote!(indexed(#pair, #displacement) #(.and(#copy))*)
        }
    })
}
