//! Chooses the branches that are made with no branch of the host's.

use crate::analysis::code::{Patch, Step};
use recomp81_z80::Condition::{Carry, NoCarry};
use recomp81_z80::Operation::*;
use recomp81_z80::{Decoded, Operand, Pair};

/// About as many as cost what a wrong prediction does.
const MOST_SKIPPED: usize = 16;

pub fn suits(block: &[Step<Decoded>], skipped: &[Step<Decoded>]) -> bool {
    let [.., before, branch] = block else {
        return false;
    };
    let (before, branch) = (before.decoded.instruction, branch.decoded.instruction);
    // These are how arithmetic takes its operands a bit at a time.
    let gives_a_bit = matches!(
        before.operation,
        Rlca | Rrca | Rla | Rra | Rlc | Rrc | Rl | Rr | Sla | Sra | Srl | AddPair | AdcHl | SbcHl
    );
    let tests_it = matches!(branch.operands[0], Operand::Condition(Carry | NoCarry));
    gives_a_bit && tests_it && skipped.len() <= MOST_SKIPPED && skipped.iter().all(uses_only_locals)
}

/// Only then can it be taken back. IX and IY do not count, as they may stay in the machine.
fn uses_only_locals(step: &Step<Decoded>) -> bool {
    let instruction = step.decoded.instruction;
    let is_local = |pair| !matches!(pair, Pair::IX | Pair::IY);
    let has_local_operands = instruction.operands.iter().all(|operand| match *operand {
        Operand::Register(register) => is_local(register.pair()),
        Operand::Pair(pair) => is_local(pair),
        Operand::None | Operand::Byte | Operand::Word | Operand::Number(_) => true,
        _ => false,
    });
    let is_arithmetic = matches!(
        instruction.operation,
        Ld | Add
            | Adc
            | Sub
            | Sbc
            | And
            | Xor
            | Or
            | Inc
            | Dec
            | IncPair
            | DecPair
            | AddPair
            | AdcHl
            | SbcHl
            | Set
            | Res
            | Cpl
            | Neg
            | Scf
            | ExDeHl
    );
    step.patch == Patch::None && is_arithmetic && has_local_operands
}
