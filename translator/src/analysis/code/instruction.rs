//! What the shared analysis needs to know of an instruction.

use recomp81_engine::Control;
use std::ops::Range;

/// A decoded instruction.
pub trait Instruction: Copy {
    /// What its processor's analysis finds out about it.
    type Note: Clone + std::fmt::Debug;

    fn address(&self) -> u16;

    fn codes(&self) -> &[u8];

    /// Which of its bytes are operands.
    fn operand_offsets(&self) -> Range<usize>;

    fn flow(&self) -> Control;

    /// Where it jumps or calls.
    fn destination(&self) -> Option<u16>;

    fn following(&self) -> u16 {
        self.address().wrapping_add(self.codes().len() as u16)
    }

    fn operand_addresses(self) -> impl Iterator<Item = u16> {
        self.operand_offsets()
            .map(move |offset| self.address().wrapping_add(offset as u16))
    }
}

/// An instruction, with what has been found out about it.
#[derive(Clone, Debug)]
pub struct Step<I: Instruction> {
    pub decoded: I,
    pub patch: Patch,
    pub note: I::Note,
}

/// What the program is known to change in an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    None,
    /// It stays native, and reads its operands from memory.
    Operand,
    /// It is a block of its own, which is interpreted while it differs.
    Opcode,
}

impl<I: Instruction> Step<I> {
    /// Where it jumps or calls, unless that is patched.
    pub fn target(&self) -> Option<u16> {
        self.decoded
            .destination()
            .filter(|_| self.patch != Patch::Operand)
    }
}
