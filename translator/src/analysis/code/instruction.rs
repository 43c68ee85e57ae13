//! What the shared analysis needs to know of an instruction.

use recomp81_engine::Control;
use std::ops::Range;

/// A decoded instruction.
pub trait Instruction: Copy {
    fn address(&self) -> u16;

    fn codes(&self) -> &[u8];

    /// Which of its bytes are operands.
    fn operand_offsets(&self) -> Range<usize>;

    fn flow(&self) -> Control;

    /// Where it jumps or calls.
    fn destination(&self) -> Option<u16>;

    /// Whether it pushes a word that a return could take.
    fn is_push(&self) -> bool {
        false
    }

    /// Whether control that it sends away is expected back at the next instruction.
    fn comes_back(&self) -> bool {
        self.flow().is_call()
    }

    /// Whether the next instruction may follow it, at once or in the end.
    fn can_go_on(&self) -> bool {
        let leaves = matches!(
            self.flow(),
            Control::Jump | Control::Return | Control::ComputedJump
        );
        !leaves || self.comes_back()
    }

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
pub struct Step<I> {
    pub decoded: I,
    pub patch: Patch,
    /// Where a switch of the program counter is believed to go.
    pub switches_to: Option<u16>,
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

    /// The same for a jump alone.
    pub fn jump(&self) -> Option<u16> {
        self.target().filter(|_| !self.is_call())
    }

    /// The addresses of its bytes.
    pub fn bytes(&self) -> Range<usize> {
        let start = usize::from(self.decoded.address());
        start..start + self.decoded.codes().len()
    }

    pub fn is_call(&self) -> bool {
        self.decoded.flow().is_call()
    }
}
